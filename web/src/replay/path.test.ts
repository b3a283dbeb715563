import { expect, test } from "vitest";
import { foldPath, hardestStep, isSingle, windowPath } from "./path";
import type { PathRow } from "./timeline";

const single = { summary: "single", rating: 1.2, place: [{ cell: 0, digit: 1 }] };
const fish = { summary: "fish", rating: 3.2 };
const spans = (rows: PathRow[]) => rows.map(({ kind, first, last }) => `${kind} ${first}-${last}`);

test("runs of singles fold, and the current one unfolds", () => {
  const steps = [single, single, fish, single, fish, single, single];
  const folded = ["singles 1-2", "step 3-3", "step 4-4", "step 5-5", "singles 6-7"];
  expect(spans(foldPath(steps, 3))).toEqual(folded);
  expect(spans(foldPath(steps, 7))).toEqual([...folded, "step 6-6", "step 7-7"]);
});

test("bookkeeping folds with the singles around it", () => {
  const note = { summary: "dot", rating: 2.3, bookkeeping: true };
  const steps = [note, note, fish, single, note, single, fish, note];
  const folded = ["routine 1-2", "step 3-3", "routine 4-6", "step 7-7", "step 8-8"];
  expect(spans(foldPath(steps, 0))).toEqual(folded);
});

test("the hardest step is the first of the highest rating, and is never folded", () => {
  expect([hardestStep([1.2, 2.3, 2.3]), hardestStep([1.2, 1.2]), hardestStep([])]).toEqual([
    2,
    undefined,
    undefined,
  ]);
  expect(spans(foldPath([single, single, single], 0, 3))).toEqual(["singles 1-2", "step 3-3"]);
});

test("a window of a search stands between the steps before and after it", () => {
  expect(spans(windowPath(50, ["a", "b"], 1e9))).toEqual([
    "earlier 1-50",
    "step 51-51",
    "step 52-52",
    "later 53-1000000000",
  ]);
});

test("a digit that a clue places is no single, though it is rated as one", () => {
  const placing = { summary: "", rating: 2.3, place: [{ cell: 0, digit: 1 }] };
  const steps = ["naked-single", "clue-limit"].map((technique) => ({ ...placing, technique }));
  expect(steps.map(isSingle)).toEqual([true, false]);
});
