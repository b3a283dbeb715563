/** What the player can do with corner marks, colours and lines. */
import type { Candidate, LinkKind } from "#wasm";
import { bitOf } from "../board/cells";
import type { PencilLine } from "../storage/changes";
import { contentsOf, edit, emptyAmong, pencilled, type Sheet } from "./sheet";

/** Adds a member to a set of each cell, or takes it out if they all have it. */
function toggle(sheet: Sheet, cells: readonly number[], part: "corners" | "colours", bit: number) {
  const haveAll = cells.every((cell) => contentsOf(sheet, cell)[part] & bit);
  return edit(sheet, cells, (contents) => ({
    [part]: (contents[part] | bit) ^ (haveAll ? bit : 0),
  }));
}

export function toggleCorner(sheet: Sheet, cells: readonly number[], digit: number): Sheet {
  const empty = emptyAmong(sheet, cells);
  return edit(toggle(sheet, empty, "corners", bitOf(digit)), empty, ({ struck, corners }) => ({
    struck: struck & ~corners,
  }));
}

export const toggleColour = (sheet: Sheet, cells: readonly number[], colour: number) =>
  toggle(sheet, cells, "colours", bitOf(colour));

const tintsWhere = (tints: Record<number, number>, keeps: (digit: number) => unknown) =>
  Object.fromEntries(Object.entries(tints).filter(([digit]) => keeps(Number(digit))));

/** Colours `digit` in those of `cells` that have it pencilled, or clears it if it is that colour in all. */
export function toggleTint(sheet: Sheet, cells: readonly number[], digit: number, colour: number) {
  const marks = pencilled(sheet);
  const marked = emptyAmong(sheet, cells).filter((cell) => (marks[cell] ?? 0) & bitOf(digit));
  const haveAll = marked.every((cell) => contentsOf(sheet, cell).tints[digit] === colour);
  return edit(sheet, marked, ({ tints }) => ({
    tints: haveAll ? tintsWhere(tints, (other) => other !== digit) : { ...tints, [digit]: colour },
  }));
}

/** Joins two candidates, in place of any other line between them, or removes that very line. */
export function toggleLine(sheet: Sheet, one: Candidate, other: Candidate, kind: LinkKind): Sheet {
  const [from = one, to = other] = [one, other].sort(
    (a, b) => a.cell - b.cell || a.digit - b.digit,
  );
  const line: PencilLine = [from.digit, to.cell, to.digit, kind];
  return edit(sheet, [from.cell], ({ lines }) => {
    const old = lines.find((it) => it.slice(0, 3).join() === line.slice(0, 3).join());
    return { lines: [...lines.filter((it) => it !== old), ...(old?.[3] === kind ? [] : [line])] };
  });
}

/** Keeps the lines both of whose ends pass a test. */
export function linesWhere(sheet: Sheet, keeps: (cell: number, digit: number) => unknown): Sheet {
  const holders = sheet.jottings.flatMap(({ lines }, cell) => (lines ? cell : []));
  return edit(sheet, holders, ({ lines }, cell) => ({
    lines: lines.filter(([digit, toCell, toDigit]) => keeps(cell, digit) && keeps(toCell, toDigit)),
  }));
}

/** A pencil mark that goes takes its colour and its lines with it. */
export function withoutLooseEnds(sheet: Sheet): Sheet {
  const marks = pencilled(sheet);
  const isMarked = (cell: number, digit: number) => (marks[cell] ?? 0) & bitOf(digit);
  const tinted = sheet.jottings.flatMap(({ tints }, cell) => (tints ? cell : []));
  return edit(linesWhere(sheet, isMarked), tinted, ({ tints }, cell) => ({
    tints: tintsWhere(tints, (digit) => isMarked(cell, digit)),
  }));
}

export const clearColours = (sheet: Sheet) =>
  edit(sheet, [...sheet.digits.keys()], () => ({ colours: 0, tints: {}, lines: [] }));
