/** What the player can do to digits and centre marks. Each move returns a new position. */

import type { Candidate, Step } from "#wasm";
import { bitOf } from "../board/cells";
import { allowed, type Claims, candidates, edit, emptyAmong, type Sheet } from "./sheet";

const openAmong = ({ givens }: Sheet, cells: readonly number[]) =>
  cells.filter((cell) => !givens[cell]);

/** Writes a digit and rubs it out of the pencil marks that it sees. */
function place(sheet: Sheet, { cell, digit }: Candidate): Sheet {
  const others = ~bitOf(digit);
  const tidy = edit(sheet, sheet.layout.peers[cell] ?? [], ({ notes, corners }) => ({
    notes: notes & others,
    corners: corners & others,
  }));
  return edit(tidy, openAmong(sheet, [cell]), () => ({ digit }));
}

export const eraseDigits = (sheet: Sheet, cells: readonly number[]) =>
  edit(sheet, openAmong(sheet, cells), () => ({ digit: 0 }));

/** Writes `digit` in one cell or several, or takes it out if they all have it. Givens stay. */
export function toggleDigit(sheet: Sheet, cells: number | readonly number[], digit: number): Sheet {
  const open = openAmong(sheet, [cells].flat());
  if (open.every((cell) => sheet.digits[cell] === digit)) return eraseDigits(sheet, open);
  return open.reduce((now, cell) => place(now, { cell, digit }), sheet);
}

export const addNote = (sheet: Sheet, cells: readonly number[], digit: number) =>
  edit(sheet, emptyAmong(sheet, cells), ({ notes, struck }) => ({
    notes: notes | bitOf(digit),
    struck: struck & ~bitOf(digit),
  }));

/**
 * Pencils `digit` into the empty ones of `cells`, or rubs it out if they all have it. Rubbing out
 * strikes the candidate only where the marks were complete, and some remain.
 */
export function toggleNote(sheet: Sheet, cells: readonly number[], digit: number): Sheet {
  const bit = bitOf(digit);
  const empty = emptyAmong(sheet, cells);
  if (empty.some((cell) => !((sheet.notes[cell] ?? 0) & bit))) return addNote(sheet, empty, digit);
  const possible = candidates(sheet);
  return edit(sheet, empty, ({ notes, struck, corners }, cell) => {
    // A strike is seen only among pencil marks, so it goes with the last of them.
    if (notes === bit) return { notes: 0, struck: 0 };
    const here = possible[cell] ?? 0;
    const gone = (here & ~notes) === 0 ? here & bit : 0;
    return { notes: notes & ~bit, struck: struck | gone, corners: corners & ~gone };
  });
}

/**
 * With automatic candidates: strikes `digit` out of `cells`, or puts it back if none has it. The
 * cell's other candidates are pencilled in, so that the strike still shows once they are off.
 */
export function toggleCandidate(sheet: Sheet, cells: readonly number[], digit: number) {
  const bit = bitOf(digit);
  const legal = allowed(sheet);
  const able = cells.filter((cell) => (legal[cell] ?? 0) & bit);
  const chosen = able.map((cell) => ({ cell, digit }));
  const isShown = able.some((cell) => !((sheet.struck[cell] ?? 0) & bit));
  return isShown ? strike(fillNotes(sheet, able), chosen) : restore(sheet, chosen);
}

/** For each cell, the digits that a list has for it. */
export function masksOf({ digits }: Sheet, list: readonly Candidate[]): number[] {
  const masks = digits.map(() => 0);
  for (const { cell, digit } of list) masks[cell] = (masks[cell] ?? 0) | bitOf(digit);
  return masks;
}

const cellsIn = (sheet: Sheet, list: readonly Candidate[]) =>
  openAmong(sheet, [...new Set(list.map(({ cell }) => cell))]);

export function strike(sheet: Sheet, gone: readonly Candidate[]): Sheet {
  const masks = masksOf(sheet, gone);
  return edit(sheet, cellsIn(sheet, gone), ({ notes, struck, corners }, cell) => {
    const bits = masks[cell] ?? 0;
    return { notes: notes & ~bits, struck: struck | bits, corners: corners & ~bits };
  });
}

function restore(sheet: Sheet, back: readonly Candidate[]): Sheet {
  const masks = masksOf(sheet, back);
  return edit(sheet, cellsIn(sheet, back), ({ notes, struck }, cell) => {
    const bits = masks[cell] ?? 0;
    return { notes: notes ? notes | bits : 0, struck: struck & ~bits };
  });
}

/** Pencils every candidate into `cells`, by default the whole board. */
export function fillNotes(
  sheet: Sheet,
  cells: readonly number[] = [...sheet.digits.keys()],
): Sheet {
  const possible = candidates(sheet);
  return edit(sheet, emptyAmong(sheet, cells), (_, cell) => ({ notes: possible[cell] ?? 0 }));
}

/** Makes a step's changes. A cell that loses a candidate gets its marks, or nothing would show. */
export function applyStep(sheet: Sheet, step: Pick<Step, "place" | "eliminate">): Sheet {
  const { place: placed = [], eliminate = [] } = step;
  const bare = eliminate.map(({ cell }) => cell).filter((cell) => !sheet.notes[cell]);
  return placed.reduce(place, strike(fillNotes(sheet, bare), eliminate));
}

/** Takes back the digits and strikes in `mistakes`, and keeps all else. */
export const retract = (sheet: Sheet, { placed, eliminated }: Claims) =>
  restore(eraseDigits(sheet, cellsIn(sheet, placed)), eliminated);
