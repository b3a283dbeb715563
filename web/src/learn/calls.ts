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
  solve,
  techniquesUnder,
} from "#wasm";
import { symbolOf } from "../board/alphabet";
import { isAmong } from "../board/cells";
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

/** A move with its proof. Where the position `wasLost` before it, the move is not to blame. */
export function proved(position: Setup, move: Move, lang: Language) {
  const judgement = judged(position, move, { lang, trace: true });
  const wasLost = judgement.verdict === "wrong" && solve(position).verdict === "none";
  return { ...judgement, wasLost };
}

/** Moves that a player made at once, and the candidates that the pencil marks then showed as gone. */
export interface Look {
  position: Setup;
  moves: Move[];
  shown: Candidate[];
}

/** For each move. One that takes more to prove was not seen at a look. */
const REVIEW_BUDGET = 5_000_000;

/**
 * The techniques that a look shows: the one that gives each of its moves in one step. Earlier steps
 * could as well be luck, unless the pencil marks show all that they rule out.
 */
function shownBy({ position, moves: [move, ...others], shown }: Look): string[] {
  if (!move) return [];
  const budget = REVIEW_BUDGET;
  const { verdict, technique, trace } = judged(position, move, { budget, trace: shown.length > 0 });
  if (!technique) return [];
  if (verdict === "next") {
    const isAlike = (other: Move) => {
      const found = judged(position, other, { budget, technique });
      return found.verdict === "next" && found.technique === technique;
    };
    return others.every(isAlike) ? [technique] : [];
  }
  const isShown = ({ place, eliminate = [] }: Step) =>
    !place && eliminate.every((gone) => isAmong(shown, gone));
  const steps = others.length === 0 ? (trace?.steps ?? []) : [];
  return steps.slice(0, -1).every(isShown) ? steps.map((step) => step.technique) : [];
}

export function* techniquesOf(looks: Look[]) {
  const used = new Set<string>();
  for (const look of looks) {
    for (const technique of shownBy(look)) used.add(technique);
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
