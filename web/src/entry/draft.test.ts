import * as v from "valibot";
import { expect, test } from "vitest";
import { Memory } from "../storage/fixtures/memory";
import { setting } from "../storage/setting";
import { blankBoard, DraftHistory, draftOf, edited, NO_EDITS, withGivens, wound } from "./draft";

const typed = (history: DraftHistory, cell: number, digit: number) =>
  edited(history, withGivens(draftOf(history), [{ cell, digit }]));

test("version 1 is read", () => {
  const history = setting("entry", DraftHistory, NO_EDITS, Memory.ofVersionOne().tab()).get();
  expect(draftOf(history)).toMatchObject({ alphabet: "A-P", text: "1.3..4" });
});

test("regions that an earlier release left half drawn are still there", () => {
  const sketch = [2, 2, 2, -1, 2, ...Array(11).fill(-1)];
  const history = v.parse(DraftHistory, { edits: [blankBoard(4), { sketch }], cursor: 2 });
  expect(draftOf(history).unfinished.regions?.parts).toEqual([["R1C1", "R1C2", "R1C3", "R2C1"]]);
});

test("a change of size is undone like any edit", () => {
  const resized = edited(typed(NO_EDITS, 2, 7), blankBoard(16));
  expect(draftOf(typed(resized, 255, 16)).puzzle).toBe(`${".".repeat(255)}G`);
  expect(draftOf(wound(resized, -1)).puzzle).toBe(`..7${".".repeat(78)}`);
});

test("an edit that changes nothing keeps what can be redone", () => {
  const undone = wound(typed(NO_EDITS, 0, 1), -1);
  expect(typed(undone, 0, 0)).toBe(undone);
});

test("typing is one edit, and text that is replaced can be brought back", () => {
  const history = ["1", "12", "123", "x"].reduce((it, text) => edited(it, { text }), NO_EDITS);
  expect(history.edits).toEqual([{ text: "123" }, { text: "x" }]);
});

test("a given takes the place of what a position had in its cell", () => {
  const position = edited(NO_EDITS, { placed: [0, 1].map((cell) => ({ cell, digit: cell + 1 })) });
  expect(draftOf(typed(position, 0, 5)).placed).toEqual([{ cell: 1, digit: 2 }]);
});

test("a long history is bounded and still ends at the same draft", () => {
  let history = typed(NO_EDITS, 0, 9);
  for (let at = 1; at <= 40; at++) history = edited(history, { text: "x".repeat(at * 1000) });
  expect(JSON.stringify(history).length).toBeLessThan(400_000);
  expect(draftOf(history)).toMatchObject({
    puzzle: `9${".".repeat(80)}`,
    text: "x".repeat(40_000),
  });
});
