import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { flushSync } from "react-dom";
import { puzzleOf } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { usePuzzle } from "../puzzle/usePuzzle";
import { amendRoute, currentRoute, useRoute } from "../route/route";
import { oneOf, type Recipe, readRecipe } from "./batch";
import type { Exercise, Listed } from "./calls";
import { ORDERS } from "./order";
import { pack, unpack } from "./packing";
import { migrated } from "./released";
import { useWorksheet } from "./useWorksheet";

/** Why a link's puzzles cannot be shown. */
export type Loss = "recipeIsOutdated" | "listIsElsewhere" | "linkIsDamaged";

export type Book = ReturnType<typeof useBook>;

const ORDER_OF_EDITION = { 1: "given", 2: "graded", 3: "graded", 4: "rising" } as const;

const asListed = (made: Exercise): Listed => ({ ...puzzleOf(made), level: made.level });

/** The link's worksheet. Once a recipe's puzzles are made, they take its place in the link. */
export function useBook(works: boolean) {
  const [route, open] = [useRoute(), usePuzzle()];
  const { puzzles } = route;
  // The field that was written here stands for its recipe, so that nothing is made twice.
  const [written, setWritten] = useState<{ field: string; recipe: Recipe; count: number }>();
  const ours = written?.field === puzzles ? written : undefined;
  const asked = readRecipe(route);
  const recipe = ours?.recipe ?? (asked && migrated(asked));
  const field = ours ? undefined : puzzles;
  const carried = useAnswer(field ?? null, () => unpack(field ?? ""));

  let loss: Loss | undefined;
  if (carried.error !== undefined) loss = "linkIsDamaged";
  else if (asked && !recipe) loss = "recipeIsOutdated";
  else if (route.list && !asked && puzzles === undefined) loss = "listIsElsewhere";

  const single = loss || recipe || puzzles !== undefined ? undefined : open;
  const list = useMemo(() => carried.value ?? (single ? [single] : []), [carried.value, single]);
  const order = recipe
    ? ORDER_OF_EDITION[recipe.edition]
    : oneOf("order", route.order ?? "given", ORDERS);
  const isGraded = order !== "given";
  const sheet = useWorksheet(recipe ?? list, { order, works });

  const count = sheet.exercises.length;
  const isUnwritten = Boolean(recipe) && sheet.hasEnded && count > 0 && count !== ours?.count;
  const write = useEffectEvent(async (signal: AbortSignal) => {
    const field = await pack(sheet.exercises.map(asListed));
    const now = currentRoute();
    if (signal.aborted || now.seed !== route.seed || now.puzzles !== puzzles) return;
    if (!field || !recipe) return;
    flushSync(() => setWritten({ field, recipe, count }));
    amendRoute({
      seed: undefined,
      edition: undefined,
      order: isGraded ? order : undefined,
      puzzles: field,
    });
  });
  useEffect(() => {
    if (!isUnwritten) return;
    const controller = new AbortController();
    void write(controller.signal);
    return () => controller.abort();
  }, [isUnwritten]);

  const isUnpacking = field !== undefined && !carried.value && !loss;
  return {
    ...sheet,
    list,
    loss,
    isGraded,
    isSingle: Boolean(single),
    isBusy: isUnpacking || isUnwritten,
  };
}
