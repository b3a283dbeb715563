/**
 * What pencil marks say if they are complete: centre marks, that a cell holds one of them; corner
 * marks, that a box has the digit in one of them. Only the player knows whether they are.
 */
import type { Candidate, Layout } from "#wasm";
import { bitOf } from "../board/cells";
import { range } from "../board/geometry";
import { candidates, emptyAmong, listed, pencilled, type Sheet, unmarked } from "./sheet";

/** The centre marks of one cell, or the corner marks of one digit in one box. */
export interface Reading {
  cells: number[];
  corner?: { digit: number; box: number };
  /** The candidates that they leave out. */
  gone: Candidate[];
}

function ofCentres(sheet: Sheet): Reading[] {
  const missing = unmarked(sheet);
  return [...new Set(missing.map(({ cell }) => cell))].map((cell) => ({
    cells: [cell],
    gone: missing.filter((it) => it.cell === cell),
  }));
}

/** Players also put a digit's places along a cage or a line in the corners. */
const followClue = ({ legend }: Layout, inBox: number[], outside: number[]) =>
  legend?.clues.some(({ cells }) =>
    [inBox, outside].every((marked) => marked.some((cell) => cells.includes(cell))),
  );

function ofCorners(sheet: Sheet): Reading[] {
  const { layout, jottings } = sheet;
  const [possible, marks] = [candidates(sheet), pencilled(sheet)];
  const boxes = layout.houses.filter(({ house }) => house === "box");
  return range(layout.size).flatMap((at) => {
    const digit = at + 1;
    const has = (mask = 0) => mask & bitOf(digit);
    const written = jottings.flatMap(({ corners }, cell) => (has(corners) ? cell : []));
    return boxes.flatMap(({ index: box, cells: all }): Reading[] => {
      const inBox = written.filter((cell) => all.includes(cell));
      const outside = written.filter((cell) => !all.includes(cell));
      // One mark alone is a note in passing, or half of a pair along a row.
      if (inBox.length < 2 || followClue(layout, inBox, outside)) return [];
      const able = emptyAmong(sheet, all).filter((cell) => has(possible[cell]));
      const cells = able.filter((cell) => has(marks[cell]));
      const gone = able.filter((cell) => !has(marks[cell])).map((cell) => ({ cell, digit }));
      return cells.length > 0 ? [{ cells, corner: { digit, box }, gone }] : [];
    });
  });
}

/** The marks that leave something out. Under automatic candidates, centre marks are out of sight. */
export const readingsOf = (sheet: Sheet, hasOwnNotes: boolean) =>
  [...(hasOwnNotes ? ofCentres(sheet) : []), ...ofCorners(sheet)].filter(
    (it) => it.gone.length > 0,
  );

/** What a hint need not rule out again: that, and what a box's corner marks all point at. */
export function shownAsGone(sheet: Sheet, hasOwnNotes: boolean): Candidate[] {
  const leftOut = readingsOf(sheet, hasOwnNotes).flatMap(({ gone }) => gone);
  if (!hasOwnNotes) return leftOut;
  const [marks, { peers }] = [pencilled(sheet), sheet.layout];
  const pointedAt = marks.map(() => 0);
  for (const { cells, corner } of ofCorners(sheet)) {
    for (const peer of peers[cells[0] ?? 0] ?? []) {
      const seesAll = corner && cells.every((cell) => peers[peer]?.includes(cell));
      if (seesAll) pointedAt[peer] = (pointedAt[peer] ?? 0) | bitOf(corner.digit);
    }
  }
  return [...leftOut, ...listed(pointedAt.map((mask, cell) => mask & ~(marks[cell] ?? 0)))];
}
