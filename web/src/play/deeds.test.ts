import { expect, test } from "vitest";
import type { Game } from "../storage/games";
import { deedsOf, deedToProve } from "./deeds";
import { hintsIn, withHint } from "./hint";
import { played } from "./history";
import { fillNotes, strike, toggleDigit } from "./moves";
import type { Sheet } from "./sheet";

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
  expect(deedsOf(game).map(({ move }) => move.cell)).toEqual([1, 15, 2, 1]);
  expect(deedToProve(game, 15)).toMatchObject({
    move: { ...gone, places: false },
    position: { placed: [{ cell: 1, digit: 2 }], eliminated: [] },
  });
  expect(deedToProve(game, 0)).toMatchObject({
    move: { cell: 1, digit: 4, places: true },
    position: { placed: [{ cell: 2, digit: 3 }], eliminated: [gone] },
  });
  expect(deedToProve({ ...game, cursor: 0 }, 1)).toBeUndefined();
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
