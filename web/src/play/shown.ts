/** What the board shows of a position, and what is read off it. */
import type { Link } from "#wasm";
import { bitOf, type CellView } from "../board/cells";
import { range } from "../board/geometry";
import { lineOf } from "../board/useTracing";
import type { MarksShown } from "./hand";
import type { Mode } from "./modes";
import { candidates, type Sheet } from "./sheet";

/** Without `isColoured`, it leaves the colours to a hint. */
export function cellsOf(sheet: Sheet, shown: MarksShown, isColoured: boolean): CellView[] {
  const marks = shown === "own" ? sheet.notes : candidates(sheet);
  return sheet.digits.map((digit, cell) => {
    const { corners, colours, tints } = sheet.jottings[cell] ?? {};
    return {
      digit,
      origin: sheet.givens[cell] ? "given" : "player",
      marks: digit ? 0 : (marks[cell] ?? 0),
      ...(corners && !digit && shown !== "hint" && { corners }),
      ...(colours && isColoured && { colours }),
      ...(tints && !digit && isColoured && { tints }),
    };
  });
}

/** The lines between empty cells. */
export const linesOf = ({ jottings, digits }: Sheet): Link[] =>
  jottings.flatMap(({ lines = [] }, cell) =>
    lines
      .filter(([, toCell]) => !digits[cell] && !digits[toCell])
      .map(([digit, toCell, toDigit, kind]) =>
        lineOf({ cell, digit }, { cell: toCell, digit: toDigit }, kind),
      ),
  );

/** For each digit from 1, how many are still to be written. */
export const leftIn = (cells: readonly CellView[], size: number) =>
  range(size).map((at) => Math.max(0, size - cells.filter(({ digit }) => digit === at + 1).length));

/** What a cell holds of each kind, as a mask, in the order that a double click looks. */
const HELD: Partial<Record<Mode, (view: CellView) => number>> = {
  digit: ({ digit }) => (digit ? bitOf(digit) : 0),
  colour: ({ colours = 0 }) => colours,
  centre: ({ marks }) => marks,
  corner: ({ corners = 0 }) => corners,
};

/** What `mode` writes that all the selected cells have, of those that it can write in. */
export function sharedIn(cells: readonly CellView[], selection: readonly number[], mode: Mode) {
  const chosen = selection.flatMap((cell) => cells[cell] ?? []);
  const masks = chosen
    .filter(({ digit }) => mode === "colour" || !digit)
    .map(HELD[mode] ?? (() => 0));
  return masks.reduce((shared, mask) => shared & mask, masks[0] ?? 0);
}

/** The cells that have what `cell` has: of what `mode` writes, or else its digit, colours or marks. */
export function cellsLike(cells: readonly CellView[], cell: number, mode: Mode): number[] {
  const own = cells[cell];
  const heldBy = own && [HELD[mode], ...Object.values(HELD)].find((it) => it?.(own));
  if (!heldBy) return [cell];
  const isLike = (view: CellView) => (heldBy(view) & heldBy(own)) === heldBy(own);
  return [...cells.flatMap((view, at) => (at !== cell && isLike(view) ? at : [])), cell];
}
