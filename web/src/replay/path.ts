import type { Step } from "#wasm";
import { range } from "../board/geometry";
import type { PathRow } from "./timeline";

type ListedStep = Pick<Step, "summary" | "rating" | "place" | "bookkeeping"> & {
  technique?: string;
};

/** Singles are the placements rated no higher than this, but for those that a clue makes. */
const HARDEST_SINGLE = 2.3;

export const isSingle = ({ place, rating = 0, technique }: ListedStep) =>
  Boolean(place) && rating <= HARDEST_SINGLE && technique !== "clue-limit";

/** The first step of the highest rating, from 1; none when all are alike. */
export function hardestStep(ratings: readonly number[]): number | undefined {
  const highest = Math.max(...ratings);
  const isEven = ratings.every((rating) => rating === highest);
  return isEven ? undefined : ratings.indexOf(highest) + 1;
}

/** Runs of singles and bookkeeping fold into one row; the run that holds the current step also lists its own. */
export function foldPath(
  steps: readonly ListedStep[],
  current: number,
  hardest?: number,
): PathRow[] {
  const rows: PathRow[] = [];
  const folds = (at: number) => {
    const step = steps[at - 1];
    return step !== undefined && at !== hardest && (isSingle(step) || step.bookkeeping);
  };
  const rowOf = (at: number, isNested?: boolean): PathRow => {
    return { first: at, last: at, kind: "step", summary: steps[at - 1]?.summary, isNested };
  };
  for (let first = 1, last = 1; first <= steps.length; first = ++last) {
    while (folds(first) && folds(last + 1)) last++;
    const kind = steps.slice(first - 1, last).every(isSingle) ? "singles" : "routine";
    rows.push(first === last ? rowOf(first) : { first, last, kind });
    if (first < last && first <= current && current <= last) {
      rows.push(...range(last - first + 1).map((offset) => rowOf(first + offset, true)));
    }
  }
  return rows;
}

/** The steps of a search that follow step `from`, between rows for all those outside the window. */
export function windowPath(from: number, summaries: readonly string[], length: number): PathRow[] {
  const rows = summaries.slice(0, length - from).map((summary, offset): PathRow => {
    return { first: from + offset + 1, last: from + offset + 1, kind: "step", summary };
  });
  const end = from + rows.length;
  if (from > 0) rows.unshift({ first: 1, last: from, kind: "earlier" });
  if (end < length) rows.push({ first: end + 1, last: length, kind: "later" });
  return rows;
}
