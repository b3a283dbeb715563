import { useText } from "../i18n";
import { isSingle } from "../replay/path";
import type { Session } from "./session";

/** The short path at a glance: the few steps that carry it, each a press away. */
export function Summary({ session: { steps, ideas, replay } }: { session: Session }) {
  const text = useText("explain");
  const count = steps.filter((step) => !isSingle(step)).length;
  const isSelection = ideas.length > 0 && ideas.length < count;
  const total = text.keyMoves({ count });
  return (
    <>
      <p className="prose summary">{isSelection ? text.ideas : total}</p>
      {ideas.length > 0 && (
        <ol className="ideas">
          {ideas.map((idea) => (
            <li key={idea.step}>
              <button type="button" className="list-row" onClick={() => replay.go(idea.step + 1)}>
                <span className="note">{idea.step + 1}</span> <span>{idea.text}</span>
              </button>
            </li>
          ))}
        </ol>
      )}
      {isSelection && <p className="prose note">{total}</p>}
    </>
  );
}
