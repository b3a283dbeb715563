import { useText } from "../i18n";
import { isSingle } from "../replay/path";
import { Button } from "../ui/Button";
import type { Session } from "./session";

/** The short path at a glance: its key moves, each a press away. */
export function Summary({ session: { steps, replay } }: { session: Session }) {
  const text = useText("explain");
  const keyMoves = steps.flatMap((step, at) => (isSingle(step) ? [] : { step, number: at + 1 }));
  return (
    <>
      <p className="prose summary">{text.keyMoves({ count: keyMoves.length })}</p>
      {keyMoves.length > 0 && (
        <ol className="key-moves">
          {keyMoves.map(({ step, number }) => (
            <li key={number}>
              <Button
                label={text.keyMove({ step: number, name: step.name })}
                onClick={() => replay.go(number)}
              >
                <span className="note">{number}</span> {step.name}
              </Button>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
