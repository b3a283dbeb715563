/** Changes to one clue, as edits of the draft. */
import { type ClueDraft, type ClueFault, type Language, redraw } from "#wasm";
import { cluesOn, toolsFor, totalField } from "../clues/tools";
import { isFilled, SIZES, sideOf } from "../engine/puzzle";
import type { Draft, Edit } from "./draft";

/** The edit that forgets a tool's unfinished clue. */
export function withoutUnfinished({ unfinished }: Draft, key: string) {
  const { [key]: _, ...others } = unfinished;
  return { unfinished: others };
}

function redrawn(draft: Draft, clue: ClueDraft, removes: boolean, language: Language) {
  const { puzzle, rules, artwork } = draft;
  const solution = draft.solution || draft.brokenSolution;
  const result = redraw({ puzzle, rules, artwork, solution }, clue, removes, language);
  if ("reason" in result)
    return { fault: result, edit: { unfinished: { ...draft.unfinished, [clue.key]: clue } } };
  const edit: Edit = { rules: result.rules, ...withoutUnfinished(draft, clue.key) };
  if (JSON.stringify(result.artwork) !== JSON.stringify(artwork)) edit.artwork = result.artwork;
  if (solution) {
    edit.solution = result.keepsSolution ? solution : "";
    edit.brokenSolution = result.keepsSolution ? "" : solution;
  }
  // A link holds a board of an unusual size only beside some rules.
  if (!isFilled(result.rules) && !SIZES.includes(sideOf(puzzle.length))) edit.asRead = true;
  return { edit };
}

/** Adds a clue, or changes the one with its index. One that the engine refuses is kept unfinished. */
export const withClue = (
  draft: Draft,
  clue: ClueDraft,
  language: Language,
): { edit: Edit; fault?: ClueFault } => redrawn(draft, clue, false, language);

/** Takes a clue out, with what its setter drew for it. */
export const withoutClue = (draft: Draft, key: string, index: number, language: Language): Edit =>
  redrawn(draft, { key, index, parts: [], entries: {} }, true, language).edit;

export function withTotal(
  draft: Draft,
  { rule, index, total }: { rule: string; index: number; total: number },
  language: Language,
): Edit {
  const clue = cluesOn(draft).find((it) => it.key === rule && it.index === index);
  const tool = toolsFor(draft, language).find(({ key }) => key === rule);
  const field = tool && totalField(tool);
  if (!clue || !field) return {};
  const entries = { ...clue.entries, [field.key]: String(total) };
  return withClue(draft, { ...clue, entries }, language).edit;
}
