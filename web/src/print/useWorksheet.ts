import { useMemo } from "react";
import { connect } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { useStream } from "../engine/useStream";
import { useLanguage } from "../i18n";
import type * as puzzleCalls from "../puzzle/calls";
import { LEVELS } from "../puzzle/order";
import { type Recipe, shares } from "./batch";
import type * as calls from "./calls";
import type { Exercise, Listed, Working } from "./calls";
import { type BookOrder, inOrder } from "./order";

const call = connect<typeof calls>("print");
const puzzleCall = connect<typeof puzzleCalls>("puzzle");
const lane = "print";

export const useLevels = (size: number) =>
  useAnswer(size, () => puzzleCall("levelsOf", [[size]])).value?.[0] ?? LEVELS;

/** The puzzles of a recipe or a list, and then their workings. */
export function useWorksheet(
  source: Recipe | Listed[],
  { order, works }: { order: BookOrder; works: boolean },
) {
  const language = useLanguage();
  const total = Array.isArray(source) ? source.length : source.count;
  const made = useStream<Exercise>(total > 0 ? source : null, (options) =>
    Array.isArray(source)
      ? call("listedExercises", [source], { lane, ...options })
      : call("newExercises", [source, shares(source)], { lane, ...options }),
  );
  const exercises = useMemo(() => inOrder(made.items, order), [made.items, order]);
  const isWorking = works && made.end === "done" && exercises.length > 0;
  const worked = useStream<Working>(isWorking ? [exercises, language] : null, (options) =>
    call("workings", [exercises, language], { lane, ...options }),
  );
  const latest = isWorking
    ? ({ ...worked, task: "working", total: exercises.length } as const)
    : ({ ...made, task: "making", total } as const);
  const state = { ...latest, done: latest.items.length };
  return {
    exercises,
    /** In the order of the list, graded or not. */
    verdicts: made.items.map(({ verdict }) => verdict),
    hasEnded: made.end !== undefined,
    total,
    workings: worked.items,
    error: latest.error,
    progress: total > 0 && !latest.end ? state : undefined,
    stopped: latest.end === "stopped" ? state : undefined,
  };
}
