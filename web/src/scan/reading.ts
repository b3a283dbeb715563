/** What was read, as a person mends it. */
import type { Scan } from "#wasm/scan.js";
import { fromLine, toLine } from "../board/alphabet";
import { puzzleOf } from "../engine/puzzle";
import type { LinkedPuzzle } from "../puzzle/link";

export interface ReadCell {
  /** 0 when empty. */
  digit: number;
  isGiven: boolean;
  isDoubtful: boolean;
}

export function cellsRead({ puzzle, placed, doubtful }: Scan): ReadCell[] {
  return fromLine(puzzle).map((given, cell) => ({
    digit: given || (placed.find((it) => it.cell === cell)?.digit ?? 0),
    // A digit that was missed is taken for a given, unless the player has been writing.
    isGiven: given > 0 || placed.length === 0,
    isDoubtful: doubtful.includes(cell),
  }));
}

export const doubtsIn = (cells: readonly ReadCell[]) =>
  cells.flatMap(({ isDoubtful }, cell) => (isDoubtful ? [cell] : []));

/** The next cell in doubt after `cell`, going round to the first. */
export function doubtAfter(cells: readonly ReadCell[], cell: number): number | undefined {
  const others = doubtsIn(cells).filter((other) => other !== cell);
  return others.find((other) => other > cell) ?? others[0];
}

/** The position to play. The rules say only that the boxes are tall, or that there are none. */
export function positionRead(
  { alphabet, rules, drawings }: Scan,
  cells: readonly ReadCell[],
): LinkedPuzzle {
  const puzzle = toLine(cells.map(({ digit, isGiven }) => (isGiven ? digit : 0)));
  const placed = cells.flatMap(({ digit, isGiven }, cell) =>
    digit && !isGiven ? [{ cell, digit }] : [],
  );
  // Mending may make the digits whole, or undo that, so the engine is told of any drawings.
  const unread = drawings ? ["drawings"] : undefined;
  return { ...puzzleOf({ puzzle, rules, unread }), placed, alphabet };
}
