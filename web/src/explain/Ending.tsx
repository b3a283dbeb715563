import { isClassic } from "../engine/puzzle";
import { useText } from "../i18n";
import { AsReadButton } from "../puzzle/Unread";
import { Button } from "../ui/Button";
import { FindFault } from "./Intro";
import { openAt, positionAt, type Session } from "./session";

function kindOf({ run: { value: ending }, link }: Session) {
  if (!ending) return "stopped";
  if (ending.result !== "partial") return ending.result;
  if (link.solver !== "logic") return "hopeless";
  if (ending.stop === "variant") return "stuck";
  return ending.stop === undefined || ending.stop === "hints" ? "budget" : ending.stop;
}

/** How the steps end, and the ways on from there. */
export function Ending({ session }: { session: Session }) {
  const text = useText("explain");
  const { run, link, moment } = session;
  const kind = kindOf(session);
  // An answer to Why? that needs no step has said all there is to say.
  if (session.answer && run.length === 0) return null;
  // The dead end has said so itself.
  if (kind === "none") return <FindFault linked={session.linked} />;
  if (kind === "unread" && run.length === 0 && !session.linked.solution) return null;
  const canGuess =
    link.solver === "logic" && isClassic(session.linked) && !["solved", "slice"].includes(kind);
  const guess = () => openAt(positionAt(session, moment.after), { solver: "stack", step: "1" });
  return (
    <div className="ending" data-kind={kind}>
      <p>{run.error ? text.failed({ cause: run.error }) : text.endings[kind]}</p>
      {kind === "unread" && moment.step && <AsReadButton position={session.linked} />}
      {(canGuess || !run.value) && (
        <div className="actions">
          {!run.value && <Button onClick={run.resume}>{text.resume}</Button>}
          {canGuess && <Button onClick={guess}>{text.guessOn}</Button>}
        </div>
      )}
    </div>
  );
}
