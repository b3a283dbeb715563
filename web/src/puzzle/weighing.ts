/** Whether a puzzle with a preface is whole depends on its givens and rules, so the engine is asked. */
import { useEffect, useMemo } from "react";
import type { Language } from "#wasm";
import { type Puzzle, prefaceOf, puzzleOf } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { useLanguage } from "../i18n";
import { amendRoute, currentRoute, navigate, useRoute } from "../route/route";
import { call } from "./engine";
import { BrokenLink, type LinkedPuzzle, puzzleFields, readPuzzle } from "./link";
import { rulesField } from "./rules";

/** The puzzle as it now stands, and what of it is unread, in words. Nothing, until that is known. */
export function useWeighed(holder: Puzzle | undefined) {
  const language = useLanguage();
  const puzzle = holder && puzzleOf(holder);
  const isInDoubt = puzzle && prefaceOf(puzzle);
  const { value, error } = useAnswer(isInDoubt ? [puzzle, language] : null, async (signal) =>
    puzzle ? call("weighed", [puzzle, language], { signal, lane: "count" }) : undefined,
  );
  // What the engine refuses is reported by the view that asks it next.
  return puzzle && (!isInDoubt || error) ? { puzzle, words: [] } : value;
}

/** Mends a link whose puzzle was edited after it was read. Enter keeps its own puzzle, as typed. */
export function useWeighedLink() {
  const { view, puzzle, rules } = useRoute();
  const linked = useMemo(() => {
    try {
      return view === "enter" ? undefined : readPuzzle({ puzzle, rules });
    } catch (error) {
      if (error instanceof BrokenLink) return undefined;
      throw error;
    }
  }, [view, puzzle, rules]);
  const weighed = useWeighed(linked)?.puzzle;
  const isStale = linked && weighed && String(weighed.unread) !== String(linked.unread);
  useEffect(() => {
    if (isStale) amendRoute({ rules: rulesField(weighed) });
  });
}

/** Opens a position again, in the same view, with the rules that were read as all its rules. */
export async function takeAsRead(position: LinkedPuzzle, language: Language) {
  const route = currentRoute();
  const { puzzle } = await call("weighed", [position, language, true]);
  if (currentRoute().rules !== route.rules) return;
  const { alphabet, placed, eliminated, pencil } = position;
  const fields = puzzleFields({ ...puzzle, alphabet, placed, eliminated, pencil });
  navigate({ view: route.view, path: route.path, ...fields });
}
