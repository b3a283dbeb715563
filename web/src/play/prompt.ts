import type { Alphabet } from "#wasm";
import { symbolOf } from "../board/alphabet";
import type { TextOf } from "../i18n";
import { isLine } from "./modes";
import type { Pen } from "./usePen";

/** What to press next, in the modes that take two keys. */
export function nextPress({ mode, begun }: Pen, text: TextOf<"play">, alphabet: Alphabet) {
  const symbol = begun && symbolOf(begun.digit, alphabet);
  if (mode === "tint") return symbol ? text.tintColour({ symbol }) : text.tintDigit;
  if (isLine(mode)) return symbol ? text.lineEnd({ symbol }) : text.lineStart;
  return undefined;
}

/** How to write, as the pen now is. */
export function promptOf(pen: Pen, text: TextOf<"play">, alphabet: Alphabet): string {
  const next = nextPress(pen, text, alphabet);
  if (next) return next;
  if (pen.isGathering) return text.choosing;
  if (pen.isDigitFirst) return text.howToDigitFirst;
  if (pen.mode === "corner") return text.cornersOn;
  if (pen.mode === "colour") return text.coloursOn;
  if (pen.mode === "centre") return pen.hasTools ? text.centresOn : text.notesOn;
  return text.howTo;
}
