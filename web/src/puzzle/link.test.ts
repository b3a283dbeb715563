import lz from "lz-string";
import { expect, test } from "vitest";
import { BrokenLink, type LinkedPuzzle, puzzleFields, readPuzzle } from "./link";

const puzzle = "1.3..4.22.4..3.1";

function faultOf(fields: Record<string, string>) {
  try {
    return readPuzzle(fields);
  } catch (error) {
    return error instanceof BrokenLink ? error.fault : error;
  }
}

test("a position keeps its spelling, and reads back the same", () => {
  const linked: LinkedPuzzle = {
    puzzle,
    alphabet: "A-P",
    placed: [{ cell: 1, digit: 2 }],
    eliminated: [
      { cell: 3, digit: 1 },
      { cell: 3, digit: 3 },
      { cell: 14, digit: 4 },
    ],
  };
  const fields = {
    puzzle,
    alphabet: "A-P",
    placed: ".2..............",
    eliminated: "r1c4-13.r4c3-4",
  };
  expect(puzzleFields(linked)).toEqual(fields);
  expect(readPuzzle(fields)).toEqual(linked);
});

test("0 is empty up to 9x9, and refused above, where it may be a digit", () => {
  expect(readPuzzle({ puzzle: puzzle.replaceAll(".", "0") })).toEqual({ puzzle });
  expect(faultOf({ puzzle: "0".padEnd(256, ".") })).toMatchObject({ kind: "symbol", at: 0 });
});

test.each([
  [{ puzzle: "" }, { kind: "length", cells: 0 }],
  [{ puzzle: puzzle.slice(1) }, { kind: "length", cells: 15 }],
  [{ puzzle: puzzle.replace("4", "5") }, { kind: "symbol", symbol: "5", at: 5 }],
  [{ puzzle, alphabet: "constructor" }, { field: "alphabet" }],
  [{ puzzle, placed: "2".padEnd(16, ".") }, { field: "placed" }],
  [{ puzzle, placed: ".2" }, { field: "placed" }],
  [{ puzzle, eliminated: "r5c1-2" }, { field: "eliminated" }],
  [{ puzzle, eliminated: "r1c2-5" }, { field: "eliminated" }],
])("%j is broken", (fields, fault) => {
  expect(faultOf(fields)).toMatchObject(fault);
});

test("a link holds the most that a setter can draw, and nothing that unpacks to far more", () => {
  const at = (seed: number) => [(seed * 7919) % 900, (seed * seed) % 887];
  const figures = Array.from({ length: 1000 }, (_, figure) => ({
    is: "line",
    points: [0, 1, 2, 3, 4, 5].map((point) => at(6 * figure + point)),
    text: "é🐀",
  }));
  const linked = { puzzle, artwork: { figures } };
  const { rules = "" } = puzzleFields(linked);
  expect(rules.length).toBeGreaterThan(30_000);
  expect(readPuzzle({ puzzle, rules })).toEqual(linked);
  expect(faultOf({ puzzle, rules: rules.slice(0, -9) })).toEqual({ kind: "rules" });
  const author = "Someone with a name that goes on, and on. ".repeat(25_000);
  const huge = lz.compressToEncodedURIComponent(JSON.stringify({ author }));
  expect(faultOf({ puzzle, rules: huge })).toEqual({ kind: "rules" });
}, 60_000);
