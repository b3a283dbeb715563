import { readFileSync } from "node:fs";
import lz from "lz-string";
import { describe, expect, test } from "vitest";
import { type Candidate, initSync } from "#wasm";
import { BrokenLink, puzzleFields, readPuzzle } from "../puzzle/link";
import type { Game } from "../storage/games";
import { check, nextMove } from "./calls";
import { erase } from "./erase";
import { played, sheetAt } from "./history";
import { toggleColour, toggleCorner, toggleLine, toggleTint } from "./jottings";
import { fillNotes, toggleDigit, toggleNote } from "./moves";
import { linkedAt, linkTo, openingOf } from "./opening";
import { readingsOf, shownAsGone } from "./readings";
import { claimsOf, listed, type Sheet } from "./sheet";

initSync({ module: readFileSync(new URL("../../../wasm/page/whydoku_bg.wasm", import.meta.url)) });

type Move = (sheet: Sheet) => Sheet;
const EMPTY = { puzzle: ".".repeat(16) };
/** Its solution is 1234 3412 2143 4321. */
const UNIQUE = { puzzle: "1.3..4.22.4..3.1" };
const corner = (cells: number[], digit: number) => (it: Sheet) => toggleCorner(it, cells, digit);
const centre = (cells: number[], digit: number) => (it: Sheet) => toggleNote(it, cells, digit);
const write = (cell: number, digit: number) => (it: Sheet) => toggleDigit(it, cell, digit);
const named = (list: Candidate[]) => list.map(({ cell, digit }) => `${cell}-${digit}`);

function gameOf(linked: Parameters<typeof openingOf>[0], ...made: Move[]): Game {
  const record = { moves: [], cursor: 0, seconds: 0, hints: 0, playedAt: 0, partialNotes: false };
  return made.reduce(played, { ...record, ...openingOf(linked) });
}

const after = (...args: Parameters<typeof gameOf>) => sheetAt(gameOf(...args));

const EVERYTHING: Move[] = [
  corner([1, 4], 2),
  centre([1, 3], 4),
  (it) => toggleColour(it, [0, 1], 9),
  (it) => toggleTint(it, [1], 4, 3),
  (it) => toggleLine(it, { cell: 3, digit: 4 }, { cell: 1, digit: 2 }, "weak"),
];

describe("jottings", () => {
  test("a digit rubs out the corner marks that it sees, and they come back when it goes", () => {
    const cornersOn = ({ jottings }: Sheet) => [1, 15].map((cell) => jottings[cell]?.corners);
    const made = [corner([1, 15], 2), write(0, 2)];
    expect(cornersOn(after(EMPTY, ...made))).toEqual([undefined, 2]);
    expect(cornersOn(after(EMPTY, ...made, (it) => erase(it, [0])))).toEqual([2, 2]);
  });

  test("a mark that goes takes its colour and its lines", () => {
    const { jottings } = after(UNIQUE, ...EVERYTHING, centre([1, 3], 4));
    expect(jottings[1]).toEqual({ corners: 2, colours: 256 });
  });

  test("a link carries them all, and a game's own link opens that game", () => {
    const game = gameOf(UNIQUE, ...EVERYTHING, write(14, 2));
    const linked = readPuzzle(puzzleFields(linkedAt(game, sheetAt(game)))) ?? UNIQUE;
    expect(after(linked)).toEqual(sheetAt(game));
    expect(openingOf(readPuzzle(linkTo(gameOf(linked))) ?? UNIQUE)).toEqual(openingOf(linked));
  });

  test("a position that old links could hold gets such a link", () => {
    const game = gameOf(EMPTY, fillNotes, centre([0], 1));
    expect(linkedAt(game, sheetAt(game)).pencil).toBeUndefined();
  });

  test.each([
    "2.x",
    "1.",
    `1.${lz.compressToEncodedURIComponent("[[0,2,0,0]]")}`,
    `1.${"A".repeat(40_000)}`,
  ])("a faulty field is refused (%#)", (pencil) => {
    expect(() => openingOf({ ...UNIQUE, pencil })).toThrow(BrokenLink);
  });
});

describe("what marks say", () => {
  const goneOn = (sheet: Sheet) => named(readingsOf(sheet, true).flatMap(({ gone }) => gone));

  test("corner marks leave out the rest of their box, and claim nothing", () => {
    const sheet = after(EMPTY, corner([0, 1], 3));
    expect(goneOn(sheet)).toEqual(["4-3", "5-3"]);
    expect(named(shownAsGone(sheet, true))).toEqual(expect.arrayContaining(["2-3", "3-3"]));
    expect(claimsOf(sheet).eliminated).toEqual([]);
  });

  test("a digit that is marked either way is not left out", () => {
    const sheet = after(EMPTY, corner([0, 1], 3), centre([4, 2], 3), centre([0], 1));
    expect(goneOn(sheet).filter((it) => it.endsWith("3"))).toEqual(["5-3"]);
  });

  test("one corner mark, or those that follow a cage out of the box, say nothing", () => {
    const rules = { killercage: [{ cells: ["R1C1", "R1C2", "R1C3"] }] };
    expect(goneOn(after(EMPTY, corner([0, 3], 3)))).toEqual([]);
    expect(goneOn(after({ ...EMPTY, rules }, corner([0, 1, 2], 3)))).toEqual([]);
  });

  test("marks that no solution fits together are doubted, but the position is correct", () => {
    const game = gameOf(EMPTY, centre([0, 3], 1));
    expect(check(game, readingsOf(sheetAt(game), true))).toMatchObject({
      kind: "correct",
      doubts: [{ cells: [3] }],
    });
  });

  test("a hint passes over what the marks show, and takes nothing else from them", () => {
    const rules = { killercage: [{ cells: ["R1C1", "R1C2"], value: "3" }] };
    const position = { ...EMPTY, rules, placed: [], eliminated: [] };
    const hinted = (shown: Candidate[]) => {
      const work = nextMove(position, "en", shown);
      let next = work.next();
      while (!next.done) next = work.next();
      return next.value.kind === "step" ? next.value : undefined;
    };
    const first = hinted([])?.step.eliminate ?? [];
    expect(first).not.toEqual([]);
    const second = hinted([...first, ...listed([0, 0, 0, 0, 1])]);
    expect(named(second?.known ?? [])).toEqual(named(first));
    expect(second?.step.eliminate).not.toEqual(first);
  });
});
