/** Whether a puzzle with a preface is whole depends on its givens and rules, so the engine is asked. */
import { useEffect, useMemo } from "react";
import type { Language } from "#wasm";
import { type Puzzle, prefaceOf, puzzleKey, puzzleOf } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { useLanguage } from "../i18n";
import { amendRoute, currentRoute, navigate, useRoute } from "../route/route";
import type * as calls from "./calls";
import { call } from "./engine";
import { BrokenLink, type LinkedPuzzle, puzzleFields, readPuzzle } from "./link";
import { rulesField } from "./rules";

export type Weighed = ReturnType<typeof calls.weighed>;

interface Weighing {
  answer: Promise<Weighed>;
  value?: Weighed;
  waiting: number;
  controller: AbortController;
}

const MOST_KEPT = 8;
/** Weighing may take seconds, so the link, the note and the dialog all share one. */
const weighings = new Map<string, Weighing>();
const keyOf = (puzzle: Puzzle, language: Language) => language + puzzleKey(puzzle);

function begin(puzzle: Puzzle, language: Language): Weighing {
  const controller = new AbortController();
  const options = { signal: controller.signal, lane: "count" };
  const answer = call("weighed", [puzzle, language], options).then((value) => {
    weighing.value = value;
    // The link is about to be mended to this.
    weighings.set(keyOf(value.puzzle, language), weighing);
    return value;
  });
  const weighing: Weighing = { answer, waiting: 0, controller };
  for (const key of [...weighings.keys()].slice(0, -MOST_KEPT)) weighings.delete(key);
  return weighing;
}

/** A weighing is cancelled once nobody waits for it. */
function join(puzzle: Puzzle, language: Language, signal: AbortSignal) {
  const key = keyOf(puzzle, language);
  const weighing = weighings.get(key) ?? begin(puzzle, language);
  weighings.set(key, weighing);
  weighing.waiting++;
  signal.addEventListener("abort", () => {
    if (--weighing.waiting > 0 || weighing.value) return;
    weighing.controller.abort();
    weighings.delete(key);
  });
  return weighing.answer;
}

/** The puzzle as it now stands, and what of it is unread, in words. Nothing, until that is known. */
export function useWeighed(holder: Puzzle | undefined): Weighed | undefined {
  const language = useLanguage();
  const puzzle = holder && puzzleOf(holder);
  const key = puzzle && prefaceOf(puzzle) ? keyOf(puzzle, language) : null;
  const { value, error } = useAnswer(
    key,
    async (signal) => puzzle && join(puzzle, language, signal),
  );
  // What the engine refuses is reported by the view that asks it next.
  if (!key || error) return puzzle && { puzzle, words: [], senses: [] };
  return value ?? weighings.get(key)?.value;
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

/** Opens a position again, in the same view, as one of the puzzle now read another way. */
export function reopen({ alphabet, placed, eliminated, pencil }: LinkedPuzzle, puzzle: Puzzle) {
  const { view, path } = currentRoute();
  navigate({ view, path, ...puzzleFields({ ...puzzle, alphabet, placed, eliminated, pencil }) });
}

/** Takes the rules that were read for all the rules. */
export async function takeAsRead(position: LinkedPuzzle, language: Language) {
  const { rules } = currentRoute();
  const { puzzle } = await call("weighed", [position, language, true]);
  if (currentRoute().rules === rules) reopen(position, puzzle);
}
