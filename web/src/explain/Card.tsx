import type { ReactNode } from "react";
import { useText } from "../i18n";
import { StepCard } from "../replay/StepCard";
import { LAST } from "../replay/timeline";
import type { OnPoint } from "../step/Prose";
import { usePhone } from "../ui/usePhone";
import { Ending } from "./Ending";
import { Intro } from "./Intro";
import type { Session } from "./session";
import { useQuestion } from "./Why";

interface CardProps {
  session: Session;
  onPoint: OnPoint;
  /** The row of actions under the words. */
  children?: ReactNode;
}

/** The replay's card, with what Explain says before the first step and after the last. */
export function Card({ session, onPoint, children }: CardProps) {
  const [text, replayText] = [useText("explain"), useText("replay")];
  const { moment, replay, run, link } = session;
  const opening = link.solver === "logic" ? text.welcome : replayText.solvers[link.solver];
  const isBeyondEnd = run.end === "done" && link.step > run.length && link.step !== LAST;
  return (
    <StepCard
      timeline={session}
      replay={replay}
      opening={useQuestion(session) ?? opening}
      isNarrow={usePhone()}
      onPoint={onPoint}
      actions={children}
    >
      {!moment.step && <Intro session={session} />}
      {isBeyondEnd && (
        <p className="prose note">{text.beyondEnd({ step: link.step, length: run.length })}</p>
      )}
      {(replay.isAtEnd || (!moment.step && run.end === "stopped")) && <Ending session={session} />}
    </StepCard>
  );
}
