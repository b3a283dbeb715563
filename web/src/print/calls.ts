import {
  DistinctStream,
  generate,
  type Language,
  type Level,
  rateBriefly,
  type Step,
  StepStream,
  solve,
  type Verdict,
} from "#wasm";
import { afterMoves, type CellView, positionCells } from "../board/cells";
import { nextOf } from "../engine/planning";
import { layoutOf, puzzleOf } from "../engine/puzzle";
import type { Grade } from "../puzzle/difficulty";
import type { LinkedPuzzle } from "../puzzle/link";
import type { Recipe, Share } from "./batch";

export interface Listed extends LinkedPuzzle {
  /** The level that a variant was made for. A book keeps it, though a later release may grade otherwise. */
  level?: Level;
}

/** A puzzle of a worksheet. */
export interface Exercise extends Listed {
  verdict: Verdict;
  /** The solution that was found, which a setter's only ever checks. */
  answer: string | undefined;
  difficulty?: Grade;
}

function exerciseOf(listed: Listed): Exercise {
  const { verdict, solution } = solve(listed);
  const stated = listed.level && { level: listed.level };
  const difficulty = verdict !== "unique" ? undefined : (stated ?? rateBriefly(listed));
  return { ...listed, verdict, answer: solution ?? undefined, difficulty };
}

export function* listedExercises(list: Listed[]) {
  for (const listed of list) yield exerciseOf(listed);
}

/** Up to its share of each level: a small board may have no more. */
export function* newExercises({ size, seed, symmetry, variant, edition }: Recipe, shares: Share[]) {
  const distinct = new DistinctStream({});
  if (edition === 2) distinct.letSolutionsRepeat();
  try {
    for (const { level, share } of shares) {
      const options = { size, seed, symmetry, level, variant };
      distinct.goOnWith({ ...options, needsLevel: !variant });
      for (let index = 0; index < share; index++) {
        const made = edition === 1 ? generate({ ...options, index }) : distinct.advance();
        if (!made) break;
        yield { ...exerciseOf(puzzleOf(made)), level: variant && level };
      }
    }
  } finally {
    distinct.free();
  }
}

export interface Working {
  steps: {
    name: string;
    text: string;
    frames: { text: string; depth: number }[];
  }[];
  /** The hardest step that needs pencil marks, with the board before it. */
  hardest?: Pick<Step, "name" | "drawing"> & { number: number; cells: CellView[] };
  isComplete: boolean;
}

function* work(linked: LinkedPuzzle, lang: Language): Generator<undefined, Working> {
  const stream = new StepStream(linked, { lang, path: "short" });
  const working: Omit<Working, "isComplete"> = { steps: [] };
  const layout = layoutOf(linked);
  let [cells, highest] = [positionCells(layout, linked), 0];
  try {
    for (;;) {
      const next = yield* nextOf(stream);
      if ("ending" in next) return { ...working, isComplete: next.ending.result !== "partial" };
      const { name, text, frames = [], rating = 0, drawing, place, eliminate } = next.step;
      working.steps.push({
        name,
        text,
        frames: frames.map(({ text, depth }) => ({ text, depth })),
      });
      if (eliminate && rating > highest) {
        highest = rating;
        working.hardest = { name, drawing, cells, number: working.steps.length };
      }
      cells = afterMoves(layout, cells, place, eliminate);
      yield;
    }
  } finally {
    stream.free();
  }
}

export function* workings(puzzles: LinkedPuzzle[], lang: Language) {
  for (const linked of puzzles) yield yield* work(linked, lang);
}
