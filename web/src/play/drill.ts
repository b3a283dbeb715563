/** Practice of one technique: the moves that it gives at the start of a game. */
import type { Step } from "#wasm";
import { bitOf } from "../board/cells";
import { applyStep } from "./moves";
import { candidates, claimsOf, type Sheet } from "./sheet";

type Conclusion = Pick<Step, "place" | "eliminate">;

export interface Drill {
  /** The technique's name. */
  name: string;
  /** The move that Hint teaches. */
  answer: Step;
  /** Any of these finishes it. */
  moves: Conclusion[];
  solution: number[];
}

const hasSameDigits = (one: Sheet, other: Sheet) => one.digits.join() === other.digits.join();

/** Other candidates may be struck out on the way, but any other digit leaves the drill behind. */
export function progressOf({ moves, solution }: Drill, start: Sheet, now: Sheet) {
  const left = candidates(now);
  const isMade = (move: Conclusion) =>
    (move.eliminate ?? []).every(({ cell, digit }) => !((left[cell] ?? 0) & bitOf(digit))) &&
    hasSameDigits(applyStep(start, { place: move.place }), now);
  const isRight = claimsOf(now).eliminated.every(({ cell, digit }) => solution[cell] !== digit);
  if (isRight && moves.some(isMade)) return "done";
  return hasSameDigits(start, now) ? "open" : "left";
}
