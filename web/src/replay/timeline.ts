import type { Ending, Layout, Step } from "#wasm";
import { afterMoves, type CellView } from "../board/cells";

/** A place in a replay. Step 0 is the start; frame 0 is a step's overview. */
export interface Place {
  step: number;
  frame: number;
}

/** The step that stands for the last one, while it is still being looked for. */
export const LAST = Number.POSITIVE_INFINITY;

/** A solver's work on a puzzle, so far. */
export interface Run {
  /** Absent while it runs. */
  end?: "done" | "stopped" | "failed";
  /** How the steps end, once it is done. */
  value?: Ending;
  error?: string;
  /** How many steps are known. */
  length: number;
  /** Absent where the reader has no say in it. */
  stop?(): void;
  /** Goes on after a stop or a failure. */
  resume(): void;
}

/** One step, with the board on either side of it. At step 0 there is none, and they are equal. */
export interface Moment {
  at: number;
  step?: Step;
  before: readonly CellView[];
  after: readonly CellView[];
}

/** A row of the list of steps: one step, or several from `first` to `last`. */
export interface PathRow {
  first: number;
  last: number;
  kind: "step" | "singles" | "routine" | "earlier" | "later";
  summary?: string;
  /** Whether it is one of a run that is unfolded. */
  isNested?: boolean;
}

/** What a replay needs of any solver. */
export interface Timeline {
  run: Run;
  /** The step asked for, or the nearest that is known. */
  moment: Moment;
  rows: PathRow[];
  /** Each step's rating; empty for a search. */
  ratings: number[];
  hardest?: number;
  /** The sentence that answers Why?, before its steps do. */
  answer?: string;
}

/** Step `at` of `steps`, which begin on the board `start`. */
export function momentAt(
  layout: Layout,
  start: readonly CellView[],
  steps: readonly Step[],
  at: number,
): Moment {
  const step = steps[at - 1];
  const earlier = steps.slice(0, Math.max(0, at - 1));
  const before = afterMoves(
    layout,
    start,
    earlier.flatMap(({ place = [] }) => place),
    earlier.flatMap(({ eliminate = [] }) => eliminate),
  );
  return { at, step, before, after: afterMoves(layout, before, step?.place, step?.eliminate) };
}
