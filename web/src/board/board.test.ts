import { expect, test } from "vitest";
import type { Drawing } from "#wasm";
import { layoutOf } from "../engine/puzzle";
import { digitOf, symbolOf } from "./alphabet";
import { borders } from "./borders";
import { afterMoves, digitsIn, positionCells, positionOf } from "./cells";
import { range } from "./geometry";
import { paintCells } from "./scene";

test("borders follow regions of any shape", () => {
  const regions = [..."AAABCABBCCDBCDDD"];
  const across = "M0 0H4M0 1H1M2 1H3M1 2H3M1 3H2M3 3H4M0 4H4";
  const down = "M0 0V4M1 1V2M1 3V4M2 1V3M3 0V1M3 2V3M4 0V4";
  expect(borders(4, (cell) => regions[cell])).toBe(across + down);
  expect(borders(5, (cell) => cell === 6 || undefined, 10)).toBe(
    "M10 10H20M10 20H20M10 10V20M20 10V20",
  );
});

test("the board knows no rule but its layout's", () => {
  const peers = range(25).map((cell) => (cell === 0 ? [24] : []));
  const houses = [{ house: "box" as const, index: 0, cells: [0, 6, 24] }];
  const layout = { size: 5, houses, peers, regions: [] };
  const cells = positionCells(layout, { puzzle: "5".padEnd(25, ".") });
  expect([1, 24].map((cell) => cells[cell]?.marks)).toEqual([0b11111, 0b01111]);
  const drawing: Drawing = { houses: [{ house: "box", index: 0, role: "base" }] };
  const tints = paintCells(layout, cells, drawing).map(({ tint }) => tint);
  expect(range(25).filter((cell) => tints[cell])).toEqual([0, 6, 24]);
});

test("each alphabet writes and types its own symbols", () => {
  expect([symbolOf(16), symbolOf(16, "0-F"), symbolOf(16, "1-16")]).toEqual(["G", "F", "16"]);
  expect([digitOf("0", 16, "0-F"), digitOf("c", 9, "A-P"), digitOf("7", 6)]).toEqual([1, 3, 0]);
});

test("a board gives back the moves made on it", () => {
  const puzzle = "1...............";
  const [placed, eliminated] = [[{ cell: 15, digit: 2 }], [{ cell: 6, digit: 3 }]];
  const layout = layoutOf({ puzzle });
  const cells = afterMoves(layout, positionCells(layout, { puzzle }), placed, eliminated);
  expect(digitsIn(cells[3]?.marks ?? 0)).toEqual([3, 4]);
  expect(positionOf(layout, puzzle, cells)).toEqual({ puzzle, placed, eliminated });
});

test("a cramped board shows only the pencil marks that a drawing names, and larger", () => {
  const blank = { puzzle: ".".repeat(256) };
  const layout = layoutOf(blank);
  const cells = positionCells(layout, blank);
  const drawing = { candidates: [{ cell: 3, digit: 12, role: "base" as const }] };
  const [roomy, cramped] = [undefined, {}].map((cramped) =>
    paintCells(layout, cells, drawing, cramped),
  );
  expect(roomy?.[3]?.marks).toHaveLength(16);
  expect(cramped?.flatMap(({ marks }) => marks)).toMatchObject([{ digit: 12, width: 0.7 }]);
});

test("a cramped cell shows the marks that the words cite, and old ones only while they fit", () => {
  const blank = { puzzle: ".".repeat(256) };
  const layout = layoutOf(blank);
  const off = (digits: number[]) => ({
    candidates: digits.map((digit) => ({ cell: 3, digit, role: "off" as const })),
  });
  const spans = [
    { text: "r1c8", cell: 7 },
    { text: "9", digit: 9 },
  ];
  const shown = (digits: number[]) => {
    const paints = paintCells(layout, positionCells(layout, blank), off(digits), {
      focus: off([5]),
      spans,
    });
    return [3, 7].map((cell) => paints[cell]?.marks.map(({ digit }) => digit));
  };
  expect(shown([1, 2, 5])).toEqual([[1, 2, 5], [9]]);
  expect(shown([1, 2, 3, 4, 5])).toEqual([[5], [9]]);
});
