import { type Candidate, combinations, type Language, type Step, StepStream, solve } from "#wasm";
import { fromLine } from "../board/alphabet";
import { nextOf, PLANNING_SLICE } from "../engine/planning";
import { puzzleOf } from "../engine/puzzle";
import type { LinkedPuzzle } from "../puzzle/link";
import type { Game } from "../storage/games";
import type { Reading } from "./readings";
import { review } from "./review";
import type { Claims } from "./sheet";

export const check = (game: Game, readings: Reading[] = []) =>
  review(game, (claims) => solve({ ...puzzleOf(game), ...claims }), readings);

/** What is left for some cells, and which of its sets also fit without the candidates `unmarked`. */
export function sumsOf(position: LinkedPuzzle & Claims, cells: number[], unmarked: Candidate[]) {
  const without = (gone: Candidate[]) =>
    combinations(
      { ...position, eliminated: [...position.eliminated, ...gone] },
      Uint32Array.from(cells),
    );
  const found = without([]);
  return found && { ...found, marked: unmarked.length > 0 ? without(unmarked)?.sets : found.sets };
}

export type NextMove =
  /** It builds on `known`: eliminations that the position lacks, but the player's marks show. */
  | { kind: "step"; step: Step; known?: Candidate[] }
  /** Logic found nothing. The cell holds `digit` in one solution, and `other` in another if given. */
  | { kind: "stuck"; cell: number; digit: number; other?: number }
  /** The rules that were read gave nothing. */
  | { kind: "unread" };

/** A variant's short path waits for the whole solution. A hint waits only this long for it. */
const VARIANT_PATIENCE_MS = 1000;

/**
 * The next step of the short path from a correct, unfinished position. It passes over steps that
 * rule out only what is `shown`, so marks spare the player a hint, but never stand in for a proof.
 */
export function* nextMove(
  position: LinkedPuzzle & Claims,
  lang: Language,
  shown: Candidate[] = [],
): Generator<undefined, NextMove> {
  const gone = new Set(shown.map(({ cell, digit }) => `${cell} ${digit}`));
  const isOld = ({ place = [], eliminate = [] }: Step) =>
    place.length === 0 && eliminate.every(({ cell, digit }) => gone.has(`${cell} ${digit}`));
  let stream = new StepStream(position, { lang, path: "short" });
  try {
    const deadline = performance.now() + VARIANT_PATIENCE_MS;
    while (position.rules && !stream.prepare(PLANNING_SLICE)) {
      const draft = performance.now() > deadline && stream.draft();
      if (draft && !isOld(draft)) return { kind: "step", step: draft };
      if (draft) {
        // A draft has no second step, and the simplest path needs no plan.
        stream.free();
        stream = new StepStream(position, { lang, path: "simplest" });
      }
      yield;
    }
    for (const known: Candidate[] = []; ; yield) {
      const next = yield* nextOf(stream);
      if (!("step" in next)) return wayOn(position);
      if (!isOld(next.step)) return { kind: "step", step: next.step, known };
      known.push(...(next.step.eliminate ?? []));
    }
  } finally {
    stream.free();
  }
}

function wayOn(position: LinkedPuzzle & Claims): NextMove {
  const { puzzle, placed, eliminated } = position;
  const { verdict, solution } = solve(position);
  if (verdict === "unknown") return { kind: "unread" };
  const open = fromLine(solution ?? "")
    .map((digit, cell) => ({ cell, digit }))
    .filter(({ cell }) => puzzle[cell] === "." && !placed.some((it) => it.cell === cell));
  for (const candidate of verdict === "multiple" ? open : []) {
    const another = solve({ ...position, eliminated: [...eliminated, candidate] }).solution;
    if (another) return { kind: "stuck", ...candidate, other: fromLine(another)[candidate.cell] };
  }
  if (!open[0]) throw new Error("the position has no move left");
  return { kind: "stuck", ...open[0] };
}
