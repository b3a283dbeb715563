import { expect, test } from "vitest";
import { puzzleOf } from "../engine/puzzle";
import { type Draft, draftOf, NO_EDITS } from "./draft";
import { type Words, withWords } from "./words";

function typed(start: Partial<Draft>, words: Partial<Words>) {
  const draft = { ...draftOf(NO_EDITS), ...start };
  const edit = withWords(draft, { title: "", author: "", ruleset: "", ...words });
  const { puzzle: _, ...preface } = puzzleOf({ ...draft, ...edit });
  return preface;
}

test("a setter's own words cast no doubt, and a title alone is kept", () => {
  expect(typed({}, { ruleset: "Mine" })).toEqual({ ruleset: "Mine", asRead: true });
  expect(typed({}, { title: "Mine" })).toEqual({ title: "Mine", asRead: true });
  expect(typed({ title: "Mine", asRead: true }, {})).toEqual({});
});

test("typing vouches for nothing that came with a puzzle", () => {
  for (const start of [{ ruleset: "Theirs" }, { unread: ["lines"] }, { artwork: { motifs: [] } }])
    expect(typed(start, { title: "Mine", ruleset: "More" }).asRead).toBeUndefined();
});
