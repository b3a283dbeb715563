import {
  course,
  generate,
  type Language,
  levels,
  puzzleNeeding,
  rateBriefly,
  ruleChoices,
  type Sense,
  type Setup,
  solve,
  type Weighed,
  weigh,
  withSenses,
} from "#wasm";
import { drawnBoardOf, isPartlyRead, type Puzzle, puzzleOf } from "../engine/puzzle";
import type { LinkedPuzzle } from "./link";
import type { Order } from "./order";

/** The generator may give up on a rare level, and then the seed's next puzzle is tried. */
const ATTEMPTS = 5;

export const courseIn = (lang: Language) => course(lang);

export const needing = (technique: string, seed: number) =>
  puzzleOf(puzzleNeeding(technique, seed).trace);

export function* make(order: Order, seed: number): Generator<undefined, Puzzle> {
  const { size, kind, variant, technique } = order;
  if (technique) return needing(technique, seed);
  if (typeof kind === "number") return puzzleOf(generate({ size, seed, fill: kind }));
  const choice = variant ? { variant } : { needsLevel: true };
  const symmetry = "rotational";
  for (let index = 0; ; index++) {
    try {
      return puzzleOf(generate({ size, seed, index, level: kind, symmetry, ...choice }));
    } catch (error) {
      if (index + 1 === ATTEMPTS || error instanceof WebAssembly.RuntimeError) throw error;
    }
    yield;
  }
}

export const levelsOf = (sizes: readonly number[]) => sizes.map((size) => levels(size));

export const ratingOf = (setup: Setup) => rateBriefly(setup);

export const verdictOf = (setup: Setup) => solve(setup).verdict;

const apart = (found: Weighed) => ({
  puzzle: puzzleOf(found),
  words: found.words,
  senses: found.senses,
});

/** A puzzle with its preface brought up to date, what was not read in words, and what its drawings mean. */
export const weighed = (holder: Puzzle, lang: Language, asRead = false) =>
  apart(weigh(puzzleOf(holder), lang, asRead));

/** The same once some groups of drawings have other meanings, with its verdict. */
export function reread(holder: Puzzle, senses: [number, Sense][], lang: Language) {
  const found = apart(withSenses(puzzleOf(holder), senses, lang));
  return {
    ...found,
    verdict: isPartlyRead(found.puzzle) ? ("unknown" as const) : verdictOf(found.puzzle),
  };
}

export const choicesOf = (holder: Puzzle, lang: Language) =>
  ruleChoices({ ...drawnBoardOf(holder), disobeyed: holder.disobeyed }, lang);

/** A puzzle's clues are its givens, unless it takes its candidates too to fix one solution. */
export function cluesOf(start: LinkedPuzzle) {
  const [puzzle, { eliminated = [] }] = [puzzleOf(start), start];
  const verdict = verdictOf(puzzle);
  const isSukaku =
    verdict === "multiple" &&
    eliminated.length > 0 &&
    verdictOf({ ...puzzle, eliminated }) === "unique";
  return isSukaku
    ? { clues: { ...puzzle, eliminated }, verdict: "unique" as const }
    : { clues: puzzle, verdict };
}
