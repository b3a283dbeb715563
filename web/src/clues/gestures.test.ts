import { expect, test } from "vitest";
import type { ClueDraft, ClueTool } from "#wasm";
import { afterStroke } from "./gestures";
import type { Hand } from "./hand";
import { withNextPill } from "./lines";

const partsOf = (text: string) =>
  text ? text.split(" / ").map((part) => part.split(" ").map(([r, c]) => `R${r}C${c}`)) : [];
const textOf = (parts: string[][]) =>
  parts.map((part) => part.join(" ").replace(/[RC]/g, "")).join(" / ");

/** What is in hand after some strokes, such as `11 12, 22`, among some clues. */
function drawn(traits: Partial<ClueTool>, strokes: string, others: string[] = [], more = {}) {
  const tool = { key: "", mostAreas: 1, fields: [], ...traits } as ClueTool;
  const clues = others.map((it, index) => ({ key: "", index, parts: partsOf(it), entries: {} }));
  let hand: Hand = { clue: { key: "", parts: [], entries: {} } as ClueDraft };
  for (const stroke of strokes.split(", ")) {
    const path = stroke.split(" ").map(([r, c]) => ({ x: Number(c) - 1, y: Number(r) - 1 }));
    const at = { x: (path[0]?.x ?? 0) + 0.52, y: (path[0]?.y ?? 0) + 0.51 };
    const desk = { tool, size: 4, clues, isUnfinished: false, ...hand, ...more };
    hand = afterStroke(desk, { at, path });
  }
  return `${hand.clue.index ?? "new"}: ${textOf(hand.clue.parts)}`;
}

const [CAGE, LINE] = [{ gesture: "area" }, { gesture: "line" }] as const;
const [FORKED, ARROW] = [
  { gesture: "line", forks: true },
  { gesture: "arrow", forks: true },
] as const;

test.each<[Partial<ClueTool>, string, string[], string]>([
  [CAGE, "12 11, 21", [], "new: 11 12 21"],
  [CAGE, "11 12, 44", [], "new: 44"],
  [CAGE, "21 22 12", ["11 12"], "new: 12 21 22"],
  [CAGE, "11, 12, 21", ["11 12"], "0: 11 21"],
  [{ ...CAGE, isScattered: true }, "11, 44", [], "new: 11 44"],
  [{ ...CAGE, isOrdered: true }, "12 11", [], "new: 12 11"],
  [{ ...CAGE, mostAreas: 2 }, "11 12, 34 33", [], "new: 11 12 / 33 34"],
  [LINE, "11 12 13 12 22", [], "new: 11 12 22"],
  [LINE, "11, 22, 23, 23", [], "new: 11 22"],
  [LINE, "11 12 22, 11", [], "new: 11 12 22 11"],
  [LINE, "12 13, 12 11", [], "new: 11 12 13"],
  [LINE, "12 22", ["11 12"], "new: 12 22"],
  [FORKED, "12 22", ["11 12 13"], "0: 11 12 13 / 11 12 22"],
  [FORKED, "12, 22, 22", ["11 12 13"], "0: 11 12 13"],
  [ARROW, "11, 12, 11, 21", [], "new: 11 / 11 12 / 11 21"],
  [ARROW, "11 12, 12, 11", [], "new: "],
  [{ gesture: "edge" }, "33", [], "new: 33 34"],
  [{ gesture: "edge" }, "21 11, 11 21", [], "new: "],
  [{ gesture: "edge", isOrdered: true }, "11, 11", [], "new: 12 11"],
  [{ gesture: "corner" }, "44", [], "new: 33 34 43 44"],
  [{ gesture: "outside" }, "22 32", [], "new: 52"],
  [{ gesture: "diagonal" }, "02, 02", [], "new: 02 11"],
  [{ gesture: "diagonal" }, "14", [], "new: 05 14"],
  [{ gesture: "regions" }, "11 12, 13 21, 14, 14 13", [], "new: 11 12 21 / 13 14"],
])("%o after %s", (tool, strokes, others, expected) =>
  expect(drawn(tool, strokes, others)).toBe(expected),
);

test("a clue that is unfinished outlasts a stroke elsewhere", () => {
  const unfinished = { isUnfinished: true };
  expect(drawn(LINE, "11 12 13, 33 34, 44", ["44 43"], unfinished)).toBe("new: 11 12 13");
  expect(drawn(CAGE, "11 12, 33 34", [], unfinished)).toBe("new: 11 12 33 34");
});

test("a tap beside a cage whose total is typed starts the next", () =>
  expect(drawn(CAGE, "11 12, 13", [], { isSealed: true })).toBe("new: 13"));

test("a pill grows along its arrow, is read from the left, and shrinks again", () => {
  const pill = withNextPill(partsOf("13 / 13 12 22 32 / 13 23"));
  expect(textOf(pill)).toBe("12 13 / 12 22 32 / 13 23");
  expect(textOf(withNextPill(pill))).toBe("13 / 13 12 22 32 / 13 23");
});
