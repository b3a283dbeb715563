import { hints, type Language, type Step, StepStream, solve, techniquesUnder } from "#wasm";
import { fromLine } from "../board/alphabet";
import { nextOf, PLANNING_SLICE } from "../engine/planning";
import { puzzleOf } from "../engine/puzzle";
import type { LinkedPuzzle } from "../puzzle/link";
import type { Game } from "../storage/games";
import type { Drill } from "./drill";
import { review } from "./review";
import type { Claims } from "./sheet";

export const check = (game: Game) =>
  review(game, (claims) => solve({ ...puzzleOf(game), ...claims }));

/** `null` if the puzzle's rules have no such technique, and nothing if it gives no move here. */
export function drillOf(start: LinkedPuzzle, id: string, lang: Language): Drill | null | undefined {
  const entry = techniquesUnder(start, lang).find((technique) => technique.id === id);
  if (!entry) return null;
  const [answer] = hints(start, { technique: id, mostPerTechnique: 1, lang }).steps;
  if (!answer) return undefined;
  const steps = [answer, ...hints(start, { technique: id }).steps];
  const moves = steps.map(({ place, eliminate }) => ({ place, eliminate }));
  return { name: entry.name, answer, moves, solution: fromLine(solve(start).solution ?? "") };
}

export type NextMove =
  | { kind: "step"; step: Step }
  /** Logic found nothing. The cell holds `digit` in one solution, and `other` in another if given. */
  | { kind: "stuck"; cell: number; digit: number; other?: number }
  /** The rules that were read gave nothing. */
  | { kind: "unread" };

/** A variant's short path waits for the whole solution. A hint waits only this long for it. */
const VARIANT_PATIENCE_MS = 1000;

/** The next step of the short path from a correct, unfinished position. */
export function* nextMove(
  position: LinkedPuzzle & Claims,
  lang: Language,
): Generator<undefined, NextMove> {
  const stream = new StepStream(position, { lang, path: "short" });
  try {
    const deadline = performance.now() + VARIANT_PATIENCE_MS;
    while (position.rules && !stream.prepare(PLANNING_SLICE)) {
      const draft = performance.now() > deadline && stream.draft();
      if (draft) return { kind: "step", step: draft };
      yield;
    }
    const next = yield* nextOf(stream);
    return "step" in next ? { kind: "step", step: next.step } : wayOn(position);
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
