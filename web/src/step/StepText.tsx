import { type CSSProperties, useLayoutEffect, useRef } from "react";
import type { Frame, Span, Step } from "#wasm";
import { useOverflow } from "../ui/useOverflow";
import { splitConclusion } from "./conclusion";
import { openFrames } from "./frames";
import { type OnPoint, Prose } from "./Prose";
import { useWholeFrames } from "./useWholeFrames";

interface StepTextProps {
  step: Step;
  /** 0, the default, for the overview. */
  frame?: number;
  onPoint?: OnPoint;
}

/** How many frames before the current one can be scrolled back to. */
const RECENT = 10;

/** Where the words do not fit, the reasons scroll and the conclusion stays. */
function Overview({ spans, onPoint }: { spans: readonly Span[]; onPoint?: OnPoint }) {
  const box = useRef<HTMLDivElement>(null);
  const [reasons, conclusion] = splitConclusion(spans);
  useLayoutEffect(() => void box.current?.scrollTo({ top: 0 }), [spans]);
  return (
    <>
      <div ref={box} className="scrolls step-reasons" tabIndex={useOverflow(box) ? 0 : undefined}>
        {reasons.length > 0 && <Prose spans={reasons} onPoint={onPoint} />}
      </div>
      <div className="step-conclusion">
        <Prose spans={conclusion} onPoint={onPoint} />
      </div>
    </>
  );
}

const indentOf = ({ depth, supposes }: Frame) =>
  ({ "--depth": Math.max(0, supposes ? depth - 1 : depth) }) as CSSProperties;

/**
 * A step's explanation, for a column of flexible boxes. The frame being told has a box of its own,
 * so that nothing can cover it; the open suppositions and the last few inferences share the room
 * above. Screen readers get only the new frame: they have heard the others.
 */
export function StepText({ step, frame = 0, onPoint }: StepTextProps) {
  const box = useRef<HTMLDivElement>(null);
  useWholeFrames(box);
  const frames = step.frames ?? [];
  const current = frames[frame - 1];
  if (!current) return <Overview spans={step.spans} onPoint={onPoint} />;
  const open = openFrames(frames, frame).filter((at) => at < frame - 1 && frames[at]?.supposes);
  const past = frames.slice(0, frame - 1).map((earlier, at) => {
    const isOpen = open.includes(at);
    if (!isOpen && at < frame - 1 - RECENT) return null;
    return (
      <div key={at} className="frame" style={indentOf(earlier)} data-supposes={isOpen}>
        <Prose spans={earlier.spans} onPoint={onPoint} />
      </div>
    );
  });
  const style = { "--open": open.length } as CSSProperties;
  return (
    <>
      <div
        key={frame}
        ref={box}
        className="frames-past"
        style={style}
        tabIndex={-1}
        aria-hidden="true"
      >
        <div>{past}</div>
      </div>
      <div className="frame" style={indentOf(current)} aria-current="true">
        <Prose spans={current.spans} onPoint={onPoint} />
      </div>
    </>
  );
}
