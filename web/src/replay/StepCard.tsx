import type { ReactNode } from "react";
import { useText } from "../i18n";
import { frameCount } from "../step/frames";
import type { OnPoint } from "../step/Prose";
import { StepWords } from "../step/StepWords";
import { Progress } from "../ui/Progress";
import type { Timeline } from "./timeline";
import type { Replay } from "./useReplay";
import "./replay.css";

interface StepCardProps {
  timeline: Timeline;
  replay: Replay;
  /** The heading at the start, where there is no step to name. */
  opening: string;
  /** Counts the steps in fewer words. */
  isNarrow: boolean;
  onPoint: OnPoint;
  /** The row under the words. Without it, the heading says which part of an argument this is. */
  actions?: ReactNode;
  /** What is said after the step's own words. */
  children?: ReactNode;
}

/** The current step, in words. */
export function StepCard(props: StepCardProps) {
  const { timeline, replay } = props;
  const { moment, run } = timeline;
  const text = useText("replay");
  const frames = frameCount(moment.step);
  const stepOf = props.isNarrow ? text.stepOfShort : text.stepOf;
  return (
    <section className="card step-card" part="card" data-framed={frames > 0}>
      <div className="step-head">
        <h2 part="heading" aria-live="polite">
          {moment.step?.name ?? props.opening}
        </h2>
        {!props.actions && replay.frame > 0 && (
          <span className="note part">{text.partShort({ frame: replay.frame, frames })}</span>
        )}
        <span className="note counter">
          {moment.at > 0
            ? stepOf({ at: moment.at, length: Math.max(moment.at, run.length) })
            : run.length > 0 && text.steps({ count: run.length })}
          {run.end !== "done" && run.length + moment.at > 0 && "…"}
        </span>
      </div>
      <StepWords
        label={text.explanation}
        step={moment.step}
        frame={replay.frame}
        onPoint={props.onPoint}
      >
        {frames > 0 && replay.frame === 0 && (
          <p className="prose note">{text.inferences({ count: frames })}</p>
        )}
        {props.children}
      </StepWords>
      {(replay.isWaiting || props.actions) && (
        <div className="step-foot">
          {replay.isWaiting ? (
            <Progress onCancel={run.stop}>{text.looking({ found: run.length })}</Progress>
          ) : (
            props.actions
          )}
        </div>
      )}
    </section>
  );
}
