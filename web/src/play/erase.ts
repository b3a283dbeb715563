import { linesWhere } from "./jottings";
import type { Mode } from "./modes";
import { eraseDigits } from "./moves";
import { type Contents, difference, edit, emptyAmong, type Sheet } from "./sheet";

type Eraser = (sheet: Sheet, cells: readonly number[]) => Sheet;

/** Marks under a digit are out of sight, and stay. */
const ofMarks =
  (blank: (contents: Contents) => Partial<Contents>): Eraser =>
  (sheet, cells) =>
    edit(sheet, emptyAmong(sheet, cells), blank);

const eraseLines: Eraser = (sheet, cells) => linesWhere(sheet, (cell) => !cells.includes(cell));

/** In the order that they are tried. */
const ERASERS: Record<Mode | "strikes", Eraser> = {
  digit: eraseDigits,
  centre: ofMarks(({ notes }) => (notes ? { notes: 0, struck: 0 } : {})),
  corner: ofMarks(() => ({ corners: 0 })),
  colour: (sheet, cells) => edit(sheet, cells, () => ({ colours: 0 })),
  tint: ofMarks(() => ({ tints: {} })),
  strong: eraseLines,
  weak: eraseLines,
  strikes: ofMarks(() => ({ struck: 0 })),
};

/** Takes one kind of thing out of `cells`: what `mode` writes, or else the first that they hold. */
export function erase(sheet: Sheet, cells: readonly number[], mode: Mode = "digit"): Sheet {
  for (const eraser of [ERASERS[mode], ...Object.values(ERASERS)]) {
    const after = eraser(sheet, cells);
    if (difference(sheet, after).length > 0) return after;
  }
  return sheet;
}
