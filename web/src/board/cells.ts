import type { Candidate, Layout } from "#wasm";
import { fromLine } from "./alphabet";
import { range } from "./geometry";

export type Origin = "given" | "deduced" | "guessed" | "player";

/** What the board shows in one cell. */
export interface CellView {
  /** From 1; 0 when empty. */
  digit: number;
  origin: Origin;
  /** Pencil marks: bit 0 is the digit 1. */
  marks: number;
  /** A player's corner marks, and the cell's colours, in the same form. */
  corners?: number;
  colours?: number;
  /** The colour of each pencil mark that has one. */
  tints?: Record<number, number>;
}

/** A puzzle in the line form, with the moves made since. */
export interface Position {
  puzzle: string;
  placed?: Candidate[];
  eliminated?: Candidate[];
}

export const bitOf = (digit: number) => 1 << (digit - 1);

export const isAmong = (list: readonly Candidate[], { cell, digit }: Candidate) =>
  list.some((it) => it.cell === cell && it.digit === digit);

const DIGITS = range(16).map((at) => at + 1);

export const digitsIn = (marks: number) => DIGITS.filter((digit) => marks & bitOf(digit));

/** The board after some moves. Cells that do not change are shared with the board before. */
export function afterMoves(
  { peers }: Layout,
  before: readonly CellView[],
  place: readonly Candidate[] = [],
  eliminate: readonly Candidate[] = [],
  origin: Origin = "deduced",
): CellView[] {
  const cells = [...before];
  const strike = (cell: number, digit: number) => {
    const view = cells[cell];
    if (view && view.marks & bitOf(digit)) {
      cells[cell] = { ...view, marks: view.marks & ~bitOf(digit) };
    }
  };
  for (const { cell, digit } of place) {
    cells[cell] = { digit, origin, marks: 0 };
    for (const peer of peers[cell] ?? []) strike(peer, digit);
  }
  for (const { cell, digit } of eliminate) strike(cell, digit);
  return cells;
}

/** A position with every candidate that is left as a pencil mark. */
export function positionCells(
  layout: Layout,
  { puzzle, placed, eliminated }: Position,
): CellView[] {
  const marks = (1 << layout.size) - 1;
  const open = range(puzzle.length).map((): CellView => ({ digit: 0, origin: "deduced", marks }));
  const givens = fromLine(puzzle).flatMap((digit, cell) => (digit ? [{ cell, digit }] : []));
  return afterMoves(layout, afterMoves(layout, open, givens, [], "given"), placed, eliminated);
}

/** The position that a board shows, taking its pencil marks for all the candidates left. */
export function positionOf(layout: Layout, puzzle: string, cells: readonly CellView[]): Position {
  const placed = cells.flatMap(({ digit, origin }, cell) =>
    digit && origin !== "given" ? [{ cell, digit }] : [],
  );
  const eliminated = positionCells(layout, { puzzle, placed }).flatMap(({ marks }, cell) =>
    digitsIn(marks & ~(cells[cell]?.marks ?? 0)).map((digit) => ({ cell, digit })),
  );
  return { puzzle, placed, eliminated };
}
