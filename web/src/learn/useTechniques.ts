import { type Puzzle, puzzleOf } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { useLanguage } from "../i18n";
import type * as calls from "./calls";
import { call } from "./engine";

/** The techniques that hold under a puzzle's rules, simplest first. */
export function useTechniques(holder: Puzzle) {
  const asked: Parameters<typeof calls.catalogue> = [puzzleOf(holder), useLanguage()];
  return useAnswer(asked, (signal) => call("catalogue", asked, { signal })).value;
}
