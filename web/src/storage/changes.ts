/** What a move does to one cell, as games and links store it. Sets are masks, with bit 0 for 1. */
import { type Puzzle, sideOf } from "../engine/puzzle";

export const SYMBOLS = "123456789ABCDEFG";
export const COLOUR_COUNT = 9;

/** From a digit of the cell that stores it to a later candidate. */
export type PencilLine = [digit: number, toCell: number, toDigit: number, kind: "strong" | "weak"];

/** What a player has added to a cell besides its digit and its centre marks. No part is empty. */
export interface Jotting {
  corners?: number;
  colours?: number;
  /** The colour of each candidate that has one. */
  tints?: Record<number, number>;
  lines?: PencilLine[];
}

/** A cell's new state: its digit (0 for none), its centre marks and its struck-out candidates. */
export type Change = [cell: number, digit: number, notes: number, struck: number, more?: Jotting];

const isBelow = (value: number, limit: number) => value >>> 0 === value && value < limit;
const isUpTo = (value: number, most: number) => value > 0 && isBelow(value, most + 1);

function isJotting(jotting: Jotting, size: number): boolean {
  if (!(jotting instanceof Object)) return false;
  const { corners = 0, colours = 0, tints = {}, lines = [] } = jotting;
  const isLine = (line: PencilLine) =>
    Array.isArray(line) &&
    isUpTo(line[0], size) &&
    isBelow(line[1], size * size) &&
    isUpTo(line[2], size) &&
    ["strong", "weak"].includes(line[3]);
  return (
    isBelow(corners, 1 << size) &&
    isBelow(colours, 1 << COLOUR_COUNT) &&
    tints instanceof Object &&
    Object.entries(tints).every(([at, it]) => isUpTo(+at, size) && isUpTo(it, COLOUR_COUNT)) &&
    Array.isArray(lines) &&
    lines.every(isLine)
  );
}

/** A full store holds some hundred thousand changes: a schema for each would stall the page. */
export function isMove({ puzzle, artwork }: Puzzle, move: unknown): move is Change[] {
  const hasFog = artwork !== undefined && "fog" in artwork;
  const size = sideOf(puzzle.length);
  const fits = (change: Change) =>
    Array.isArray(change) &&
    isBelow(change[0], puzzle.length) &&
    isBelow(change[1], size + 1) &&
    // A given can be coloured, and keeps its digit. Under fog, a player may write over it unawares.
    (hasFog || puzzle[change[0]] === "." || puzzle[change[0]] === SYMBOLS[change[1] - 1]) &&
    isBelow(change[2], 1 << size) &&
    isBelow(change[3], 1 << size) &&
    (change[4] === undefined || isJotting(change[4], size));
  return Array.isArray(move) && move.every(fits);
}
