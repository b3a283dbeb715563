import {
  type Alphabet,
  breaches,
  type Language,
  type Layout,
  layout,
  type Preface,
  type Rules,
} from "#wasm";
import { CLASSIC_LAYOUTS } from "#wasm/whydoku_layouts.js";

/** What makes a puzzle the one that it is. Positions, games and exercises all extend it. */
export interface Puzzle extends Preface {
  /** The givens, in the line form. */
  puzzle: string;
  /** Absent where rows, columns and the usual boxes are all the rules. */
  rules?: Rules;
}

export const isFilled = (value: unknown) =>
  value instanceof Object ? Object.keys(value).length > 0 : Boolean(value);

/** What its source says around a puzzle. A title or a solution alone belongs to a list, not a setter. */
export function prefaceOf(holder: Preface): Preface | undefined {
  const { unread, title, author, ruleset, solution, disobeyed, asRead, artwork } = holder;
  if (![unread, author, ruleset, asRead, artwork].some(isFilled)) return undefined;
  const fields = { unread, title, author, ruleset, solution, disobeyed, asRead, artwork };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => isFilled(value)));
}

/** The givens and the rules as read, which are all that a board needs. */
const boardOf = ({ puzzle, rules }: Puzzle): Puzzle =>
  isFilled(rules) ? { puzzle, rules } : { puzzle };

/** The board with its setter's drawings. Taken as read, the engine does not stop to weigh it. */
export const drawnBoardOf = (holder: Puzzle): Puzzle =>
  isFilled(holder.artwork)
    ? { ...boardOf(holder), artwork: holder.artwork, asRead: true }
    : boardOf(holder);

/** The puzzle alone, out of anything that holds one. */
export const puzzleOf = (holder: Puzzle): Puzzle => ({ ...boardOf(holder), ...prefaceOf(holder) });

/** Whether its source holds something that could be a rule, and was not understood. */
export const isPartlyRead = ({ unread }: Preface) => isFilled(unread);

/** Equal for two puzzles only if they are the same one. */
export const puzzleKey = (holder: Puzzle) => JSON.stringify(puzzleOf(holder));

/** The sizes of the classic boards. */
export const SIZES = CLASSIC_LAYOUTS.map(({ size }) => size);

/** The side of a board with this many cells, or 0 if no board has them. */
export function sideOf(cellCount: number): number {
  const side = Math.sqrt(cellCount);
  return Number.isInteger(side) && side >= 4 && side <= 16 ? side : 0;
}

function classicLayout(holder: Puzzle) {
  const size = sideOf(holder.puzzle.length);
  return boardOf(holder).rules ? undefined : CLASSIC_LAYOUTS.find((it) => it.size === size);
}

export const isClassic = (holder: Puzzle) =>
  classicLayout(holder) !== undefined && !isPartlyRead(holder);

/** The engine will not take some rules. */
export class RefusedRules extends Error {
  /** Why not, without naming the clue at fault as the message does. */
  readonly reason: string;

  constructor(refusal: Error) {
    super(refusal.message);
    this.reason = "reason" in refusal ? String(refusal.reason) : refusal.message;
  }
}

/** Suspends the component that calls it until the page's own thread has the engine. */
export let awaitEngine = () => {};

/** The page's own thread needs the engine only for variants. `wait` suspends until it is there. */
export function whileEngineIsAbsent(wait: () => void) {
  awaitEngine = wait;
}

/** As many as a book has puzzles. */
const MOST_KEPT = 400;
const kept = new Map<string, Layout>();

/**
 * A puzzle's size, houses, peers and clues. The classic ones are taken from the engine as it is
 * built. A variant's are asked of it, so the first suspends the component that wants it.
 */
export function layoutOf(holder: Puzzle, language?: Language): Layout {
  const classic = classicLayout(holder);
  if (classic && !isFilled(holder.artwork)) return classic;
  const blank = { ...drawnBoardOf(holder), puzzle: ".".repeat(holder.puzzle.length) };
  const key = `${language} ${puzzleKey(blank)}`;
  const known = kept.get(key);
  if (known) return known;
  awaitEngine();
  if (kept.size >= MOST_KEPT) kept.clear();
  try {
    const made = layout(blank, language);
    kept.set(key, made);
    return made;
  } catch (error) {
    throw error instanceof Error ? new RefusedRules(error) : error;
  }
}

/** The clues and rules of a variant that a board's digits break. Its layout must have been asked for. */
export const breachesOn = (board: Puzzle & { alphabet?: Alphabet }, language?: Language) =>
  classicLayout(board) ? [] : breaches({ ...boardOf(board), alphabet: board.alphabet }, language);
