import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { initSync, solve } from "#wasm";
import { fromLine } from "../board/alphabet";
import { proved, techniquesOf } from "../learn/calls";
import type { Game } from "../storage/games";
import { moveToProve, ownLooks } from "./deeds";
import { hintsIn, withHint } from "./hint";
import { played, sheetAt } from "./history";
import { toggleCorner } from "./jottings";
import { addNote, applyStep, fillNotes, strike, toggleDigit } from "./moves";
import type { Sheet } from "./sheet";

initSync({ module: readFileSync(new URL("../../../wasm/page/whydoku_bg.wasm", import.meta.url)) });

const record = { start: [], moves: [], cursor: 0, seconds: 0, hints: 0, playedAt: 0 };
const BLANK: Game = { ...record, puzzle: "1...............", alphabet: "1-G", partialNotes: false };
const write = (cell: number, digit: number) => (it: Sheet) => toggleDigit(it, cell, digit);

test("a move is judged in the position where it was made", () => {
  const gone = { cell: 15, digit: 4 };
  const moves = [
    write(1, 2),
    fillNotes,
    (it: Sheet) => strike(it, [gone]),
    write(2, 3),
    write(1, 4),
  ];
  const game = moves.reduce(played, BLANK);
  expect(moveToProve(game, 2)?.move).toEqual({ cell: 2, digit: 3, places: true });
  expect(moveToProve(game, 15)).toMatchObject({
    move: { ...gone, places: false },
    position: { placed: [{ cell: 1, digit: 2 }], eliminated: [] },
  });
  expect(moveToProve(game, 0)).toMatchObject({
    move: { cell: 1, digit: 4, places: true },
    position: { placed: [{ cell: 2, digit: 3 }], eliminated: [gone] },
  });
  expect(moveToProve({ ...game, cursor: 0 }, 1)).toBeUndefined();
});

test("of several strikes at once, the chosen cell's is judged", () => {
  const gone = [5, 6, 7].map((cell) => ({ cell, digit: 4 }));
  const game = played(BLANK, (it) => strike(fillNotes(it), gone));
  for (const { cell } of gone) expect(moveToProve(game, cell)?.move.cell).toBe(cell);
});

test("a right move is not blamed for an earlier mistake", () => {
  const puzzle = "1.3..4.22.4..3.1";
  const [wrong, right] = [
    { cell: 1, digit: 4, places: true },
    { cell: 14, digit: 2, places: true },
  ];
  expect(proved({ puzzle }, wrong, "en")).toMatchObject({ verdict: "wrong", wasLost: false });
  expect(proved({ puzzle, placed: [{ cell: 1, digit: 4 }] }, right, "en").wasLost).toBe(true);
});

/** Box 5's 6s, in r4c4 and r5c4, point at r3c4. That leaves row 3 its 6 in r3c8. */
const POINTING =
  "1.83.....9.7.1.83.523..97.14.1..8.533.2.91..88.64.31.7639....1.715962384284135.7.";

/** What some moves earn, if the rest of the puzzle is then given away. */
function earned(...moves: ((it: Sheet) => Sheet)[]) {
  const begun = moves.reduce(played, { ...BLANK, puzzle: POINTING });
  const rest = fromLine(solve(POINTING).solution ?? "")
    .map((digit, cell) => ({ cell, digit }))
    .filter(({ cell, digit }) => sheetAt(begun).digits[cell] !== digit);
  const finished = played(begun, (it) => applyStep(it, { place: rest }));
  const review = techniquesOf(ownLooks(withHint(finished, { place: rest })));
  for (let next = review.next(); ; next = review.next()) if (next.done) return next.value;
}

test("progress is earned by what one step proves, or by what pencil marks show", () => {
  const [single, victim] = [
    { cell: 25, digit: 6 },
    { cell: 21, digit: 6 },
  ];
  const place = write(single.cell, single.digit);
  const pencil = (it: Sheet) => toggleCorner(it, [30, 39], victim.digit);
  expect(earned(place)).toEqual([]);
  expect(earned((it) => addNote(it, [single.cell], single.digit), place)).toEqual([]);
  expect(earned(pencil, place)).toEqual(["pointing", "hidden-single"]);
  expect(earned((it) => strike(it, [victim]), place)).toEqual(["pointing", "hidden-single"]);
  // A second try in one cell is no deduction.
  expect(earned(pencil, write(single.cell, 4), place)).toEqual([]);
});

test("a hint keeps its technique, and an older one is read without", () => {
  const eliminate = [{ cell: 12, digit: 3 }];
  const game = withHint({ ...BLANK, hinted: ["5+2", "6!+1"] }, { technique: "x-wing", eliminate });
  expect(hintsIn(game)).toEqual([
    { told: [{ cell: 5, digit: 2 }] },
    { told: [] },
    { technique: "x-wing", told: eliminate },
  ]);
  expect(withHint(game, { technique: "x-chain", eliminate })).toBe(game);
});
