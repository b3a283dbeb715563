/**
 * A game under fog. Its sheet holds only the givens and the rules that are in sight, so nothing
 * that is worked out from the sheet can tell of the rest. A hidden given is an empty cell.
 */
import { inSight, type Layout, type Sight, solve } from "#wasm";
import { fromLine, toLine } from "../board/alphabet";
import { drawnBoardOf, isPartlyRead, layoutOf, type Puzzle, puzzleOf } from "../engine/puzzle";
import type { Sheet } from "./sheet";

/** A board's answers from the engine, since each move asks for several past positions. */
const kept = new WeakMap<Layout, { solutions: Map<string, string>; sights: Map<string, Sight> }>();

function remembered<Value>(answers: Map<string, Value>, key: string, ask: () => Value): Value {
  const value = answers.get(key) ?? ask();
  answers.set(key, value);
  return value;
}

/** The setter's solution, or else the only one. It is empty if neither is known. */
function solutionOf(puzzle: Puzzle): string {
  if (puzzle.solution || isPartlyRead(puzzle)) return puzzle.solution ?? "";
  const { verdict, solution } = solve(puzzleOf(puzzle));
  return verdict === "unique" ? (solution ?? "") : "";
}

/** What the player sees of a sheet as it was written. Where no digit is known to be right, any is. */
export function lifted(puzzle: Puzzle, sheet: Sheet): Sheet {
  if (!sheet.layout.legend?.fog) return sheet;
  const known = kept.get(sheet.layout) ?? { solutions: new Map(), sights: new Map() };
  kept.set(sheet.layout, known);
  const { solution: stored, unread } = puzzle;
  const key = String([puzzle.puzzle, stored, unread]);
  const solution = remembered(known.solutions, key, () => solutionOf(puzzle));
  const answers = fromLine(solution);
  const right = sheet.digits.flatMap((digit, cell) =>
    digit && !sheet.givens[cell] && digit === (answers[cell] || digit) ? [cell] : [],
  );
  const { fogged, rules } = remembered(known.sights, String(right), () =>
    inSight(drawnBoardOf(puzzle), right),
  );
  const givens = fromLine(puzzle.puzzle).map((digit, cell) => (fogged.includes(cell) ? 0 : digit));
  return {
    ...sheet,
    layout: layoutOf({ puzzle: puzzle.puzzle, rules }),
    rules: puzzleOf({ puzzle: puzzle.puzzle, rules }).rules,
    givens,
    digits: sheet.digits.map((digit, cell) => givens[cell] || digit),
    fog: { cells: fogged, written: sheet.digits, solution },
  };
}

export const isFogged = ({ fog }: Sheet) => Boolean(fog?.cells.length);

/** The puzzle as far as the player can know it. */
export const knownOf = (puzzle: Puzzle, sheet: Sheet): Puzzle =>
  isFogged(sheet)
    ? puzzleOf({ puzzle: toLine(sheet.givens), rules: sheet.rules, unread: puzzle.unread })
    : puzzleOf(puzzle);

/** The same for steps. They then assume nothing of the rest, as in any partly read puzzle. */
export const reasonedOf = (puzzle: Puzzle, sheet: Sheet): Puzzle =>
  isFogged(sheet)
    ? puzzleOf({ ...knownOf(puzzle, sheet), unread: ["fog"], solution: sheet.fog?.solution })
    : puzzleOf(puzzle);

/** A digit of the solution that would let the player go on: at the fog's edge, if one is missing there. */
export function digitAtEdge({ fog, digits, layout: { size } }: Sheet) {
  const isHidden = (cell: number) => fog?.cells.includes(cell);
  const isBeside = (a: number, b: number) =>
    Math.abs((a % size) - (b % size)) + Math.abs(Math.floor(a / size) - Math.floor(b / size)) === 1;
  const open = fromLine(fog?.solution ?? "").flatMap((digit, cell) =>
    digit && !digits[cell] ? [{ cell, digit }] : [],
  );
  const isAtEdge = (cell: number) => !isHidden(cell) && fog?.cells.some((it) => isBeside(it, cell));
  return open.find(({ cell }) => isAtEdge(cell)) ?? open[0];
}
