/** What has been entered, as a list of edits, so that nothing typed is beyond Undo's reach. */

import * as v from "valibot";
import type { Alphabet, Candidate } from "#wasm";
import { fromLine, toLine } from "../board/alphabet";
import { cellName } from "../board/geometry";
import { isPartlyRead, prefaceOf, puzzleOf } from "../engine/puzzle";
import type { LinkedPuzzle } from "../puzzle/link";
import { AlphabetName, Line, PrefaceFields, RulesRecord } from "../storage/games";

/** How many characters of edits are kept. */
const HISTORY_LIMIT = 300_000;

const Candidates = v.array(v.object({ cell: v.number(), digit: v.number() }));
const UnfinishedClue = v.object({
  key: v.string(),
  index: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  parts: v.array(v.array(v.pipe(v.string(), v.regex(/^R\d\d?C\d\d?$/)))),
  entries: v.record(v.string(), v.string()),
});
const DraftFields = v.object({
  puzzle: Line,
  rules: RulesRecord,
  /** The clues that the engine would not take yet, by their tools. */
  unfinished: v.record(v.string(), UnfinishedClue),
  /** The setter's solution while the clues break it, in case they come to obey it again. */
  brokenSolution: v.union([Line, v.literal("")]),
  /** What the reader said of the text that it came from. */
  warning: v.string(),
  alphabet: AlphabetName,
  /** The rest of a position that was read from text. */
  placed: Candidates,
  eliminated: Candidates,
  ...PrefaceFields,
  /** What is in the text box. */
  text: v.string(),
});

/** Half-drawn regions were once kept as a number a cell, with -1 for none. */
function unfinishedOf(sketch: number[]): Draft["unfinished"] {
  const size = Math.sqrt(sketch.length);
  const cellsIn = (region: number) =>
    sketch.flatMap((it, cell) => (it === region ? cellName(size, cell).toUpperCase() : []));
  const parts = [...new Set(sketch)].filter((region) => region >= 0).map(cellsIn);
  return parts.length > 0 ? { regions: { key: "regions", parts, entries: {} } } : {};
}

const StoredEdit = v.pipe(
  v.partial(v.object({ ...DraftFields.entries, sketch: v.array(v.number()) })),
  v.transform(
    ({ sketch, ...edit }): Partial<Draft> =>
      sketch ? { ...edit, unfinished: unfinishedOf(sketch) } : edit,
  ),
);

export const DraftHistory = v.pipe(
  v.object({ edits: v.array(StoredEdit), cursor: v.pipe(v.number(), v.integer()) }),
  v.check(({ edits, cursor }) => cursor >= 0 && cursor <= edits.length),
);

export type Draft = v.InferOutput<typeof DraftFields>;
export type DraftHistory = v.InferOutput<typeof DraftHistory>;
export type Edit = DraftHistory["edits"][number];

export const NO_EDITS: DraftHistory = { edits: [], cursor: 0 };

/** A stored edit keeps no `undefined`, so it takes these to wipe a preface out. */
const NO_PREFACE = {
  unread: [],
  author: "",
  ruleset: "",
  solution: "",
  disobeyed: {},
  asRead: false,
  artwork: {},
};

/** The edit that replaces the whole board. */
export function boardOf(board: LinkedPuzzle & { warning?: string }) {
  const { puzzle, rules = {}, alphabet = "1-G", placed = [], eliminated = [], title = "" } = board;
  // What is unread can change with each edit, so its card says it afresh.
  const warning = isPartlyRead(board) ? "" : (board.warning ?? "");
  const preface = { ...NO_PREFACE, ...prefaceOf(board), title };
  const drawing = { unfinished: {}, brokenSolution: "" };
  return { puzzle, rules, alphabet, placed, eliminated, ...preface, warning, ...drawing };
}

export const blankBoard = (size: number, alphabet?: Alphabet) =>
  boardOf({ puzzle: ".".repeat(size * size), alphabet });

export const hasMoves = ({ placed = [], eliminated = [] }: LinkedPuzzle) =>
  placed.length + eliminated.length > 0;

export const isBlank = (draft: Draft) =>
  !/[^.]/.test(draft.puzzle) && !hasMoves(draft) && !puzzleOf(draft).rules && !prefaceOf(draft);

export function draftOf({ edits, cursor }: DraftHistory): Draft {
  return Object.assign({ ...blankBoard(9), text: "" }, ...edits.slice(0, cursor));
}

/** Records an edit. Typing on in the text box joins the edit before, unless it wipes text out. */
export function edited(history: DraftHistory, edit: Edit): DraftHistory {
  const draft = draftOf(history);
  if (JSON.stringify({ ...draft, ...edit }) === JSON.stringify(draft)) return history;
  const edits = history.edits.slice(0, history.cursor);
  const isTextOnly = (it: Edit | undefined) => it && Object.keys(it).join() === "text";
  const isKeystroke = Math.abs((edit.text?.length ?? 0) - draft.text.length) <= 1;
  const keepsText = isKeystroke && (edit.text?.length ?? 0) >= draft.text.length;
  if (keepsText && isTextOnly(edit) && isTextOnly(edits.at(-1))) edits.pop();
  return trimmed([...edits, edit]);
}

/** Folds the oldest edits into one until the rest fit. */
function trimmed(edits: Edit[]): DraftHistory {
  let first = edits.length - 1;
  for (let room = HISTORY_LIMIT; first > 0 && room > 0; first--) {
    room -= JSON.stringify(edits[first]).length;
  }
  const kept = [Object.assign({}, ...edits.slice(0, first + 1)), ...edits.slice(first + 1)];
  return { edits: kept, cursor: kept.length };
}

export function wound(history: DraftHistory, by: number): DraftHistory {
  return { ...history, cursor: Math.max(0, Math.min(history.cursor + by, history.edits.length)) };
}

/** The edit that writes some givens; the digit 0 clears its cell. */
export function withGivens(draft: Draft, givens: readonly Candidate[]): Edit {
  const digits = fromLine(draft.puzzle);
  for (const { cell, digit } of givens) digits[cell] = digit;
  const puzzle = toLine(digits);
  if (!hasMoves(draft)) return { puzzle };
  const isElsewhere = (move: Candidate) => givens.every(({ cell }) => cell !== move.cell);
  return {
    puzzle,
    placed: draft.placed.filter(isElsewhere),
    eliminated: draft.eliminated.filter(isElsewhere),
  };
}
