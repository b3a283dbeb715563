/** What an element says besides its steps. */
import { useEffect } from "react";
import { paragraphIn, useLanguage, useText } from "../i18n";
import { FogNote } from "../step/FogNote";
import { SetterWords } from "../step/SetterWords";
import type { Loaded } from "./load";

interface ComplaintProps {
  faults: string[];
  onFault: (message: string) => void;
}

/** What is wrong with the host's attributes, for whoever wrote them. */
export function Complaint({ faults, onFault }: ComplaintProps) {
  const message = paragraphIn(useLanguage(), ...faults);
  useEffect(() => void (message && onFault(message)), [message, onFault]);
  return message && <Message>{message}</Message>;
}

export function Message({ children }: { children: string }) {
  return (
    <p className="message" part="message" role="alert">
      {children}
    </p>
  );
}

function useUnreadNote({ unread, solution }: Loaded["trace"]) {
  const { notice, tested, untested } = useText("replay").partlyRead;
  const language = useLanguage();
  return unread?.length ? paragraphIn(language, notice, solution ? tested : untested) : undefined;
}

function StatedRules({ layout }: Pick<Loaded, "layout">) {
  return layout.legend?.rules.map((rule) => (
    <p key={rule.key} className="prose note">
      {rule.text}
    </p>
  ));
}

/** The words for step 0. */
export function Opening({ trace, layout }: Loaded) {
  const [text, unread] = [useText("replay"), useUnreadNote(trace)];
  return (
    <>
      <p className="prose">{trace.why?.text ?? unread ?? text.solverNotes[trace.solver]}</p>
      <SetterWords of={trace} />
      <FogNote layout={layout} />
      <StatedRules layout={layout} />
    </>
  );
}

/** The rules and their setter, for a range that leaves out the start. */
export function FoldedRules({ trace, layout }: Loaded) {
  const [text, unread] = [useText("element"), useUnreadNote(trace)];
  const { title, author, ruleset } = trace;
  if (!unread && !title && !author && !ruleset && !layout.legend?.rules.length) return null;
  return (
    <details className="player-rules" part="rules">
      <summary>{text.rules}</summary>
      {unread && <p className="prose">{unread}</p>}
      <SetterWords of={trace} />
      <StatedRules layout={layout} />
    </details>
  );
}

/** Why the last step leaves the puzzle unsolved, where its reader expects a solution. */
export function Shortfall({ trace: { stop, hints, steps } }: Loaded) {
  const { shortfall } = useText("element");
  const isShort = stop === "multiple" || stop === "unread" || stop === "stuck" || stop === "budget";
  if (!isShort || hints || steps.length === 0) return null;
  return <p className="prose note">{shortfall[stop === "stuck" ? "budget" : stop]}</p>;
}
