import { paragraphIn, useLanguage, useText } from "../i18n";
import { Button } from "../ui/Button";
import type { LinkedPuzzle } from "./link";
import { takeAsRead, useWeighed } from "./weighing";

/** Says that a puzzle is only partly read, and names what was not. */
export function UnreadNote({ linked }: { linked: LinkedPuzzle }) {
  const [text, language] = [useText("puzzle"), useLanguage()];
  const words = useWeighed(linked)?.words ?? [];
  return (
    <p className="prose">
      {paragraphIn(
        language,
        text.partlyRead,
        words.length > 0 && text.notUnderstood({ things: words }),
      )}
    </p>
  );
}

export function AsReadButton({ position }: { position: LinkedPuzzle }) {
  const [text, language] = [useText("puzzle"), useLanguage()];
  return (
    <p className="prose">
      <Button onClick={() => takeAsRead(position, language)}>{text.takeAsRead}</Button>
    </p>
  );
}
