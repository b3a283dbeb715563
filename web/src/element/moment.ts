import type { Candidate, Layout, Trace } from "#wasm";
import { afterMoves, type CellView, positionCells } from "../board/cells";
import type { Moment } from "../replay/timeline";

/** Step `at` of any trace: a path, a list of alternatives, or a search that takes guesses back. */
export function momentIn(layout: Layout, trace: Trace, at: number): Moment {
  const marked = positionCells(layout, trace);
  const start = trace.solver === "brute-force" ? marked.map((it) => ({ ...it, marks: 0 })) : marked;
  const listsHints = trace.hints || trace.stop === "hints";
  const guesses: { board: CellView[]; guess?: Candidate[] }[] = [];
  let [before, after] = [start, start];
  for (const { technique, place, eliminate } of trace.steps.slice(0, at)) {
    before = listsHints ? start : after;
    const isGuess = technique === "guess";
    if (isGuess) guesses.push({ board: before, guess: place });
    const undone = technique === "backtrack" && guesses.pop();
    after = undone
      ? afterMoves(layout, undone.board, [], undone.guess)
      : afterMoves(layout, before, place, eliminate, isGuess ? "guessed" : "deduced");
  }
  return { at, step: trace.steps[at - 1], before, after };
}
