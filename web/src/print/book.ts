/** Which puzzles go on which page. */
import { layoutOf } from "../engine/puzzle";
import type { Exercise } from "./calls";
import { answersPerPage, inPages, type PageLayout } from "./layout";

export interface Numbered {
  exercise: Exercise;
  number: number;
}

export interface Leaf {
  kind: "puzzles" | "answers";
  /** The page's number in the book. */
  folio: number;
  perPage: number;
  items: Numbered[];
}

function runsOf(items: Numbered[], keyOf: (exercise: Exercise) => unknown): Numbered[][] {
  const runs: Numbered[][] = [];
  let last: string | undefined;
  for (const item of items) {
    const key = JSON.stringify(keyOf(item.exercise));
    if (key === last) runs.at(-1)?.push(item);
    else runs.push([item]);
    last = key;
  }
  return runs;
}

/** A page states one rule, so each kind of board starts a new one; in a graded book, each level. */
export function leavesOf(
  exercises: readonly Exercise[],
  layout: PageLayout,
  isGraded: boolean,
): Leaf[] {
  const numbered = exercises.map((exercise, at) => ({ exercise, number: at + 1 }));
  const sizeOf = (exercise: Exercise) => layoutOf(exercise).size;
  const paged = (kind: Leaf["kind"], run: Numbered[], perPage: number) =>
    inPages(run, perPage).map((items) => ({ kind, perPage, items }));
  const puzzles = runsOf(numbered, (it) => [
    sizeOf(it),
    it.alphabet ?? "1-G",
    layoutOf(it).legend?.rules,
    it.verdict === "unknown",
    [it.author, it.ruleset, Boolean(layoutOf(it).legend?.fog)],
    isGraded && it.difficulty?.level,
  ]).flatMap((run) => paged("puzzles", run, layout.perPage));
  const answers = runsOf(layout.hasAnswers ? numbered : [], sizeOf).flatMap((run) =>
    paged("answers", run, answersPerPage(run[0] ? sizeOf(run[0].exercise) : 0, layout.paper)),
  );
  const first = layout.hasCover ? 2 : 1;
  return [...puzzles, ...answers].map((leaf, at) => ({ ...leaf, folio: first + at }));
}
