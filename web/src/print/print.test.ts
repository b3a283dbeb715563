import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { EDITION, type Recipe } from "./batch";
import type { Exercise } from "./calls";
import { type BookOrder, inOrder } from "./order";
import { pack, unpack } from "./packing";
import { setsPaperSize } from "./paperSupport";
import { migrated } from "./released";

const puzzle = "1.3..4.22.4..3.1";
const fieldOf = (json: string) => `1.${deflateSync(json).toString("base64url")}`;

test("a list comes back from its field whole, and is written as the manual says", async () => {
  const list = [
    { puzzle, title: "Ana & <b>João</b>", placed: [{ cell: 1, digit: 2 }] },
    { puzzle, rules: { antiknight: true }, level: "easy" as const },
  ];
  expect(await unpack((await pack(list)) ?? "")).toEqual(list);
  expect(await unpack(fieldOf(JSON.stringify(list)))).toEqual(list);
});

test("a field that is damaged, newer or too large gives no puzzles", async () => {
  const good = fieldOf(JSON.stringify([{ puzzle }]));
  const huge = JSON.stringify([{ puzzle, title: "x".repeat(17 << 20) }]);
  const many = JSON.stringify(Array(301).fill({ puzzle }));
  const others = ["[]", '[{"puzzle":"123"}]', huge, many].map(fieldOf);
  for (const field of ["", good.slice(0, -4), good.replace("1.", "2."), ...others]) {
    await expect(unpack(field)).rejects.toThrow();
  }
  expect(await pack(JSON.parse(huge))).toBeUndefined();
});

test.each([
  ["(Macintosh) AppleWebKit/605.1.15 Version/17.6 Safari/605.1.15", false],
  ["(Macintosh) AppleWebKit/605.1.15 Version/18.1.1 Safari/605.1.15", false],
  ["(Macintosh) AppleWebKit/605.1.15 Version/18.2 Safari/605.1.15", true],
  [
    "(iPhone; CPU iPhone OS 17_5_1 like Mac OS X) AppleWebKit/605.1.15 CriOS/130.0 Safari/604.1",
    false,
  ],
  [
    "(iPhone; CPU iPhone OS 18_6 like Mac OS X) AppleWebKit/605.1.15 Version/26.0 Safari/604.1",
    true,
  ],
  ["(Linux; Android 14) AppleWebKit/537.36 Version/4.0 Chrome/130.0 Mobile Safari/537.36", true],
  ["(X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0", true],
])("whether %s sets the paper: %s", (agent, expected) => {
  expect(setsPaperSize(`Mozilla/5.0 ${agent}`)).toBe(expected);
});

test("a book is ordered by minutes within a level, and an older link's by rating", () => {
  const difficulties = [
    { level: "hard" },
    { level: "medium", rating: 2, minutes: 4 },
    { level: "easy", rating: 1.2, minutes: 6 },
    { level: "easy", rating: 1.5, minutes: 5 },
  ] as const;
  const list = difficulties.map(
    (difficulty): Exercise => ({ puzzle, verdict: "unique", answer: "", difficulty }),
  );
  const places = (order: BookOrder) => inOrder(list, order).map((it) => list.indexOf(it));
  expect(places("given")).toEqual([0, 1, 2, 3]);
  expect(places("graded")).toEqual([2, 3, 1, 0]);
  expect(places("rising")).toEqual([3, 2, 1, 0]);
});

test("variants rise by level and effort, but keep their numbers in an older link", () => {
  const list = (
    [
      ["hard", 130],
      ["easy", 60],
      ["easy", 40],
    ] as const
  ).map(([level, effort]): Exercise => {
    const difficulty = { level, effort, rating: null, complete: true };
    return { puzzle, verdict: "unique", answer: "", difficulty };
  });
  expect(inOrder(list, "rising")).toEqual(list.toReversed());
  expect(inOrder(list, "graded")).toEqual(list);
});

test("an earlier edition's seed still opens classics, and never other variants", () => {
  const recipe: Recipe = {
    size: 9,
    levels: ["easy"],
    count: 4,
    symmetry: "none",
    seed: 1,
    edition: 3,
  };
  expect(migrated(recipe)).toEqual(recipe);
  for (const edition of [1, 2, 3] as const)
    expect(migrated({ ...recipe, edition, variant: "killer" })).toBeUndefined();
  expect(migrated({ ...recipe, edition: EDITION, variant: "killer" })).toBeDefined();
});
