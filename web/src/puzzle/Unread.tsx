import { Button } from "../ui/Button";
import type { LinkedPuzzle } from "./link";
import { usePuzzleText } from "./strings";
import { takeAsRead, useWeighed } from "./weighing";

/** Says that a puzzle is only partly read, and names what was not. */
export function UnreadNote({ linked }: { linked: LinkedPuzzle }) {
  const text = usePuzzleText();
  const words = useWeighed(linked)?.words ?? [];
  return (
    <p className="prose">
      {text.partlyRead} {words.length > 0 && text.notUnderstood(words)}
    </p>
  );
}

export function AsReadButton({ position }: { position: LinkedPuzzle }) {
  const text = usePuzzleText();
  return (
    <p className="prose">
      <Button onClick={() => takeAsRead(position)}>{text.takeAsRead}</Button>
    </p>
  );
}
