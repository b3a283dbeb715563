import type { Candidate, Layout } from "#wasm";
import { fromLine, toLine } from "../board/alphabet";
import { bitOf, digitsIn } from "../board/cells";
import { breachesOn, isPartlyRead, layoutOf, type Puzzle } from "../engine/puzzle";
import type { Change } from "../storage/games";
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
  /** Pencil marks as written. One that is missing may only be one not yet thought about. */
  notes: readonly number[];
  /** Candidates that the player has ruled out for certain. */
  struck: readonly number[];
}

export function blankSheet(puzzle: Puzzle): Sheet {
  const givens = fromLine(puzzle.puzzle);
  const none = givens.map(() => 0);
  return {
    layout: layoutOf(puzzle),
    rules: puzzle.rules,
    stored: isPartlyRead(puzzle) ? (puzzle.solution ? fromLine(puzzle.solution) : none) : undefined,
    givens,
    digits: givens,
    notes: none,
    struck: none,
  };
}

export function changed(sheet: Sheet, changes: readonly Change[]): Sheet {
  const [digits, notes, struck] = [[...sheet.digits], [...sheet.notes], [...sheet.struck]];
  for (const change of changes) {
    const [cell] = change;
    [, digits[cell], notes[cell], struck[cell]] = change;
  }
  return { ...sheet, digits, notes, struck };
}

export function stateOf({ digits, notes, struck }: Sheet, cell: number): Change {
  return [cell, digits[cell] ?? 0, notes[cell] ?? 0, struck[cell] ?? 0];
}

/** The move that turns `before` into `after`. */
export function difference(before: Sheet, after: Sheet): Change[] {
  return after.digits
    .map((_, cell) => stateOf(after, cell))
    .filter((state) => stateOf(before, state[0]).some((part, at) => part !== state[at]));
}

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

/** The candidates that are missing from cells with pencil marks. */
export function unmarked(sheet: Sheet): Candidate[] {
  const { notes } = sheet;
  return listed(candidates(sheet).map((mask, cell) => (notes[cell] ? mask & ~notes[cell] : 0)));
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
  if (emptyCount(sheet) > 0 || clashesIn(layout, digits).length > 0) return false;
  return breachesOn({ puzzle: toLine(digits), rules }).length === 0;
}

/** Whether a full board that is not solved may yet be right, for all that is known of its puzzle. */
export const isBeyondChecking = ({ digits, stored }: Sheet) =>
  stored?.every((digit, cell) => digit === 0 || digit === digits[cell]) ?? false;
