import { paragraphIn, useLanguage, useText } from "../i18n";
import { Button } from "../ui/Button";
import type { LinkedPuzzle } from "./link";
import { takeAsRead, useWeighed, type Weighed } from "./weighing";

/** Says that a puzzle is only partly read, and names what was not. */
export function UnreadWords({ weighed, more }: { weighed?: Weighed; more?: string | false }) {
  const [text, language] = [useText("puzzle"), useLanguage()];
  const hasProse = weighed?.puzzle.unread?.includes("ruleset");
  const things = [...(weighed?.words ?? []), ...(hasProse ? [text.unreadProse] : [])];
  const named = things.length > 0 && text.notUnderstood({ things });
  return <p className="prose">{paragraphIn(language, text.partlyRead, named, more)}</p>;
}

/** The same outside Rules, to which it points. */
export function UnreadNote({ linked }: { linked: LinkedPuzzle }) {
  const [text, weighed] = [useText("puzzle"), useWeighed(linked)];
  const more = weighed?.senses.includes("unread") && text.seeRules;
  return <UnreadWords weighed={weighed} more={more} />;
}

export function AsReadButton({ position }: { position: LinkedPuzzle }) {
  const [text, language] = [useText("puzzle"), useLanguage()];
  return (
    <p className="prose">
      <Button onClick={() => takeAsRead(position, language)}>{text.takeAsRead}</Button>
    </p>
  );
}
