import type { Candidate, Layout } from "#wasm";
import { fromLine, toLine } from "../board/alphabet";
import { bitOf, digitsIn } from "../board/cells";
import { breachesOn, isFilled, isPartlyRead, layoutOf, type Puzzle } from "../engine/puzzle";
import type { Change, Jotting } from "../storage/changes";
import { clashesIn } from "../writing/clashes";

/** What is on a player's board. Sets of digits are masks, with bit 0 for the digit 1. */
export interface Sheet {
  layout: Layout;
  rules: Puzzle["rules"];
  /** Only for a partly read puzzle, whose rules cannot judge: the setter's digits, 0 where none is stored. */
  stored?: readonly number[];
  givens: readonly number[];
  /** Givens and the player's digits; 0 for empty. */
  digits: readonly number[];
  /** Centre marks as written. One that is missing may only be one not yet thought about. */
  notes: readonly number[];
  /** Candidates that the player has ruled out for certain. */
  struck: readonly number[];
  /** Corner marks, colours and lines. They rule nothing out. */
  jottings: readonly Jotting[];
  /** In a puzzle with fog: the cells under it, the digits before any given came to light, and the solution. */
  fog?: { cells: readonly number[]; written: readonly number[]; solution: string };
}

const NOTHING: Jotting = {};

export function blankSheet(puzzle: Puzzle): Sheet {
  const layout = layoutOf(puzzle);
  const hidden = layout.legend?.fog;
  const givens = fromLine(puzzle.puzzle).map((it, cell) => (hidden?.includes(cell) ? 0 : it));
  const none = givens.map(() => 0);
  return {
    layout,
    rules: puzzle.rules,
    stored: isPartlyRead(puzzle) ? (puzzle.solution ? fromLine(puzzle.solution) : none) : undefined,
    givens,
    digits: givens,
    notes: none,
    struck: none,
    jottings: givens.map(() => NOTHING),
  };
}

export function changed(sheet: Sheet, changes: readonly Change[]): Sheet {
  const [digits, notes, struck] = [[...sheet.digits], [...sheet.notes], [...sheet.struck]];
  const jottings = [...sheet.jottings];
  for (const change of changes) {
    const [cell] = change;
    [, digits[cell], notes[cell], struck[cell], jottings[cell] = NOTHING] = change;
  }
  return { ...sheet, digits, notes, struck, jottings };
}

/** All that is in one cell. */
export interface Contents extends Required<Jotting> {
  digit: number;
  notes: number;
  struck: number;
}

export function contentsOf(sheet: Sheet, cell: number): Contents {
  const { corners = 0, colours = 0, tints = {}, lines = [] } = sheet.jottings[cell] ?? NOTHING;
  const [digit = 0, notes = 0, struck = 0] = [
    sheet.digits[cell],
    sheet.notes[cell],
    sheet.struck[cell],
  ];
  return { digit, notes, struck, corners, colours, tints, lines };
}

/** Equal contents make equal changes, and a cell with no jotting is stored as it always was. */
function changeTo(cell: number, { digit, notes, struck, ...jotting }: Contents): Change {
  const parts = Object.entries(jotting).filter(([, part]) => isFilled(part));
  if (parts.length === 0) return [cell, digit, notes, struck];
  return [cell, digit, notes, struck, Object.fromEntries(parts)];
}

/** Changes some parts of some cells. */
export function edit(
  sheet: Sheet,
  cells: readonly number[],
  change: (contents: Contents, cell: number) => Partial<Contents>,
): Sheet {
  const changes = cells.map((cell) => {
    const contents = contentsOf(sheet, cell);
    return changeTo(cell, { ...contents, ...change(contents, cell) });
  });
  return changed(sheet, changes);
}

/** The move that turns `before` into `after`. */
export function difference(before: Sheet, after: Sheet): Change[] {
  const stateOn = (sheet: Sheet, cell: number) => {
    const contents = contentsOf(sheet, cell);
    // A given that came out of the fog is no digit of the player's.
    const written = sheet.givens[cell] ? sheet.fog?.written[cell] : undefined;
    return changeTo(cell, { ...contents, digit: written ?? contents.digit });
  };
  return after.digits
    .map((_, cell) => stateOn(after, cell))
    .filter((state, cell) => JSON.stringify(state) !== JSON.stringify(stateOn(before, cell)));
}

export const emptyAmong = ({ digits }: Sheet, cells: readonly number[]) =>
  cells.filter((cell) => !digits[cell]);

/** For each cell, the digits pencilled in it as either kind of mark. */
export const pencilled = ({ notes, jottings }: Sheet) =>
  notes.map((marks, cell) => marks | (jottings[cell]?.corners ?? 0));

/** For each empty cell, the digits that no digit on the board rules out. */
export function allowed({
  layout: { size, peers },
  digits,
}: Pick<Sheet, "layout" | "digits">): number[] {
  const without = (mask: number, peer: number) =>
    digits[peer] ? mask & ~bitOf(digits[peer]) : mask;
  return digits.map((digit, cell) =>
    digit ? 0 : (peers[cell] ?? []).reduce(without, (1 << size) - 1),
  );
}

/** For each empty cell, the digits that are allowed and not struck out. */
export function candidates(sheet: Sheet): number[] {
  return allowed(sheet).map((mask, cell) => mask & ~(sheet.struck[cell] ?? 0));
}

/** The candidates that are missing from cells with centre marks. */
export function unmarked(sheet: Sheet): Candidate[] {
  const marks = pencilled(sheet);
  const missing = (mask: number, cell: number) =>
    sheet.notes[cell] ? mask & ~(marks[cell] ?? 0) : 0;
  return listed(candidates(sheet).map(missing));
}

export function listed(masks: readonly number[]): Candidate[] {
  return masks.flatMap((mask, cell) => digitsIn(mask).map((digit) => ({ cell, digit })));
}

/** What a position asserts beyond its givens, as the engine and links take it. */
export interface Claims {
  placed: Candidate[];
  eliminated: Candidate[];
}

export function claimsOf(sheet: Sheet): Claims {
  const { givens, digits, struck } = sheet;
  return {
    placed: digits.flatMap((digit, cell) => (digit && !givens[cell] ? [{ cell, digit }] : [])),
    eliminated: listed(allowed(sheet).map((mask, cell) => mask & (struck[cell] ?? 0))),
  };
}

export function emptyCount({ digits }: Pick<Sheet, "digits">): number {
  return digits.filter((digit) => digit === 0).length;
}

export function isSolved(sheet: Sheet): boolean {
  const { layout, digits, rules, stored } = sheet;
  if (stored) return digits.every((digit, cell) => digit > 0 && digit === stored[cell]);
  if (sheet.fog?.cells.length) return false;
  if (emptyCount(sheet) > 0 || clashesIn(layout, digits).length > 0) return false;
  return breachesOn({ puzzle: toLine(digits), rules }).length === 0;
}

/** Whether a full board that is not solved may yet be right, for all that is known of its puzzle. */
export const isBeyondChecking = ({ digits, stored }: Sheet) =>
  stored?.every((digit, cell) => digit === 0 || digit === digits[cell]) ?? false;
