import {
  type Candidate,
  type ExplainOptions,
  hints,
  type JudgeOptions,
  judge,
  type Language,
  lesson,
  type Setup,
  type Step,
  techniquesUnder,
} from "#wasm";
import { symbolOf } from "../board/alphabet";
import { cellName } from "../board/geometry";
import { sideOf } from "../engine/puzzle";

export const catalogue = (puzzle: Setup, language: Language) => techniquesUnder(puzzle, language);

export const lessonOn = (technique: string, language: Language) => lesson(technique, language);

/** A digit that a player writes, or a candidate that the player rules out. */
export interface Move extends Candidate {
  places: boolean;
}

export function judged(position: Setup, { cell, digit, places }: Move, options: JudgeOptions) {
  const name = cellName(sideOf(position.puzzle.length), cell);
  const move = name + (places ? "=" : "-") + symbolOf(digit, position.alphabet);
  return judge(position, move, { easiest: true, ...options });
}

/** A player sees a step and the digit that it leaves at once, and need not pencil the first. */
const MOST_IN_ONE_LOOK = 2;
/** For each move. One that takes more to prove was no such look. */
const REVIEW_BUDGET = 5_000_000;

/** The techniques that some moves rest on. */
export function* techniquesOf(moves: { position: Setup; move: Move }[]) {
  const used = new Set<string>();
  for (const { position, move } of moves) {
    const { technique, steps = 0 } = judged(position, move, { budget: REVIEW_BUDGET });
    if (technique && steps <= MOST_IN_ONE_LOOK) used.add(technique);
    yield;
  }
  return [...used];
}

/** The moves in a position: one list a technique, the simplest first. */
export function* movesIn(setup: Setup, options: ExplainOptions): Generator<Step[] | undefined> {
  const isLastResort = (id: string) => id.startsWith("nested-");
  const ids = techniquesUnder(setup)
    .map(({ id }) => id)
    .filter((id) => !options.without?.includes(id));
  let hasFound = false;
  for (const technique of [...ids.filter((id) => !isLastResort(id)), ...ids.filter(isLastResort)]) {
    // The last resort refutes nearly any wrong candidate, and slowly.
    if (hasFound && isLastResort(technique)) return;
    const { steps } = hints(setup, { ...options, technique });
    hasFound ||= steps.length > 0;
    yield steps.length > 0 ? steps : undefined;
  }
}
