/** A puzzle, and a position in it, as the fields of a link. */

import type { Alphabet, Candidate } from "#wasm";
import { digitOf, fromLine, isAlphabet, symbolOf, toLine } from "../board/alphabet";
import type { Position } from "../board/cells";
import { cellName, cellNamed, range } from "../board/geometry";
import { isPartlyRead, type Puzzle, puzzleOf, SIZES, sideOf } from "../engine/puzzle";
import type { Fields } from "../route/route";
import { readRules, rulesField } from "./rules";

export interface LinkedPuzzle extends Puzzle, Position {
  alphabet?: Alphabet;
  /** A player's marks, colours and lines, which only Play unpacks. */
  pencil?: string;
}

/** What is wrong with a link. */
export type Fault =
  | { kind: "missing" }
  | { kind: "rules" }
  | { kind: "classicOnly" | "partlyRead" }
  | { kind: "length"; cells: number }
  | { kind: "symbol"; symbol: string; at: number; size: number }
  | { kind: "field"; field: string; value: string };

export class BrokenLink extends Error {
  constructor(readonly fault: Fault) {
    super(`broken link: ${JSON.stringify(fault)}`);
  }
}

export const badField = (field: string, value: string) =>
  new BrokenLink({ kind: "field", field, value });

/** For a link that asks a teaching solver about a puzzle that is not known to be a classic. */
export const notClassic = (puzzle: Puzzle) =>
  new BrokenLink({ kind: isPartlyRead(puzzle) ? "partlyRead" : "classicOnly" });

/** Any other size needs regions. */
const BOXED_SIZES = [...SIZES, 8, 10];

function readLine(line: string, hasRules: boolean): string {
  const symbols = [...line];
  const size = sideOf(symbols.length);
  if (!(hasRules ? size : BOXED_SIZES.includes(size)))
    throw new BrokenLink({ kind: "length", cells: symbols.length });
  // Many lists write 0 for empty; above 9x9 it may be a digit, and a guess could open another puzzle.
  const isEmpty = (symbol: string) => symbol === "." || (symbol === "0" && size <= 9);
  const at = symbols.findIndex((symbol) => !isEmpty(symbol) && !digitOf(symbol, size));
  if (at >= 0) throw new BrokenLink({ kind: "symbol", symbol: symbols[at] ?? "", at, size });
  return toLine(fromLine(line));
}

/** `placed` is a line like the puzzle's, holding only the digits added to it. */
function readPlaced(text: string, puzzle: string, size: number): Candidate[] {
  if (text.length !== puzzle.length) throw badField("placed", text);
  return [...text].flatMap((symbol, cell) => {
    if (symbol === ".") return [];
    const digit = digitOf(symbol, size);
    if (!digit || puzzle[cell] !== ".") throw badField("placed", text);
    return [{ cell, digit }];
  });
}

/** A list of cells, each with some of its digits: `r4c5-58.r9c1-2`. */
export function readCandidates(field: string, text: string, size: number): Candidate[] {
  return text.split(".").flatMap((entry) => {
    const [, name = "", symbols = ""] = /^(\w+)-(\w+)$/.exec(entry) ?? [];
    const cell = cellNamed(size, name);
    const digits = [...symbols].map((symbol) => digitOf(symbol, size));
    if (cell === undefined || digits.includes(0)) throw badField(field, entry);
    return digits.map((digit) => ({ cell, digit }));
  });
}

/** The link's puzzle, if it has one. Throws a `BrokenLink`. */
export function readPuzzle({ alphabet, placed, eliminated, ...fields }: Fields) {
  if (fields.puzzle === undefined) return undefined;
  const rules = fields.rules === undefined ? undefined : readRules(fields.rules);
  if (fields.rules !== undefined && !rules) throw new BrokenLink({ kind: "rules" });
  const puzzle = readLine(fields.puzzle, Boolean(rules));
  const linked: LinkedPuzzle = puzzleOf({ ...rules, puzzle });
  if (alphabet !== undefined) {
    if (!isAlphabet(alphabet)) throw badField("alphabet", alphabet);
    linked.alphabet = alphabet;
  }
  const size = sideOf(linked.puzzle.length);
  if (placed) linked.placed = readPlaced(placed, linked.puzzle, size);
  if (eliminated) linked.eliminated = readCandidates("eliminated", eliminated, size);
  if (fields.pencil) linked.pencil = fields.pencil;
  return linked;
}

const symbolsAt = (list: Candidate[], cell: number) =>
  list.filter((candidate) => candidate.cell === cell).map(({ digit }) => symbolOf(digit));

export function candidatesField(list: Candidate[], size: number): string {
  const cells = [...new Set(list.map(({ cell }) => cell))].sort((a, b) => a - b);
  return cells.map((cell) => `${cellName(size, cell)}-${symbolsAt(list, cell).join("")}`).join(".");
}

export function puzzleFields(linked: LinkedPuzzle) {
  const { puzzle, alphabet, placed = [], eliminated = [] } = linked;
  const size = sideOf(puzzle.length);
  const added = range(puzzle.length).map(
    (cell) => (puzzle[cell] === "." && symbolsAt(placed, cell)[0]) || ".",
  );
  return {
    puzzle,
    rules: rulesField(linked),
    alphabet: alphabet === "1-G" ? undefined : alphabet,
    placed: placed.length > 0 ? added.join("") : undefined,
    eliminated: candidatesField(eliminated, size) || undefined,
    pencil: linked.pencil,
  } satisfies Fields;
}
