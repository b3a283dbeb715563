import { describe, expect, test, vi } from "vitest";
import { Memory } from "../storage/fixtures/memory";
import { type Game, OpenGame } from "../storage/games";
import { Clock } from "./clock";
import { erase as eraseIn } from "./erase";
import { withHint } from "./hint";
import { laidOut, movesMade, played, sheetAt, woundTo } from "./history";
import * as moves from "./moves";
import { review, type Solve } from "./review";
import { blankSheet, type Claims, claimsOf, isSolved, type Sheet, unmarked } from "./sheet";

const UNIQUE = "1.3..4.22.4..3.1";
const SOLUTION = "1234341221434321";
/** The 1s and 3s of the first two rows can change places. */
const SEVERAL = ".2.4.4.221434321";
const SEVERAL_SOLUTIONS = [SOLUTION, "3214143221434321"];

type Move = (sheet: Sheet) => Sheet;
const write = (cell: number, digit: number) => (it: Sheet) => moves.toggleDigit(it, cell, digit);
const note = (cells: number[], digit: number) => (it: Sheet) => moves.toggleNote(it, cells, digit);

function gameOf(puzzle: string, ...made: Move[]): Game {
  const record = { start: [], moves: [], cursor: 0, seconds: 0, hints: 0, playedAt: 0 };
  return made.reduce(played, { ...record, puzzle, alphabet: "1-G", partialNotes: false });
}

const after = (puzzle: string, ...made: Move[]) => sheetAt(gameOf(puzzle, ...made));

function solverOf(solutions: string[]): Solve {
  return ({ placed, eliminated }: Claims) => {
    const left = solutions.filter(
      (line) =>
        placed.every(({ cell, digit }) => line[cell] === `${digit}`) &&
        eliminated.every(({ cell, digit }) => line[cell] !== `${digit}`),
    );
    const verdict = left.length > 1 ? "multiple" : left.length > 0 ? "unique" : "none";
    return { verdict, solution: left[0] ?? null };
  };
}

describe("moves", () => {
  test("a given cannot be changed, and trying is no move", () => {
    const erased: Move = (it) => eraseIn(it, [0]);
    expect(gameOf(UNIQUE, write(0, 2), note([0], 2), erased).moves).toEqual([]);
  });

  test("a digit clears the marks that it sees, and undo brings them back", () => {
    const game = gameOf(UNIQUE, note([1, 3, 14], 2), write(1, 2));
    const notesAt = (it: Game) => [3, 14].map((cell) => sheetAt(it).notes[cell]);
    expect(notesAt(game)).toEqual([0, 2]);
    expect(notesAt(woundTo(game, 1))).toEqual([2, 2]);
  });

  test("a new move drops what could be redone", () => {
    const game = played(woundTo(gameOf(UNIQUE, write(1, 2), write(3, 4)), 1), write(4, 3));
    expect(game.moves).toEqual([[[1, 2, 0, 0]], [[4, 3, 0, 0]]]);
  });

  test("partial marks eliminate nothing", () => {
    const sheet = after(".".repeat(16), note([0], 1), note([0], 2), note([0], 2));
    expect(claimsOf(sheet).eliminated).toEqual([]);
    expect(unmarked(sheet).map(({ digit }) => digit)).toEqual([2, 3, 4]);
  });

  test("a mark rubbed out of a complete cell is struck, until it is written again", () => {
    const sheet = after(SEVERAL, moves.fillNotes, note([0], 3));
    expect(claimsOf(sheet).eliminated).toEqual([{ cell: 0, digit: 3 }]);
    expect(unmarked(sheet)).toEqual([]);
    expect(claimsOf(note([0], 3)(sheet)).eliminated).toEqual([]);
  });

  test("an elimination from a hint shows in a cell that had no marks", () => {
    const step = { eliminate: [{ cell: 0, digit: 3 }] };
    expect(moves.applyStep(blankSheet({ puzzle: SEVERAL }), step).notes[0]).toBe(1);
  });

  test("a full board is solved only if nothing clashes", () => {
    const nearly = `.${SOLUTION.slice(1)}`;
    expect([1, 2].map((digit) => isSolved(after(nearly, write(0, digit))))).toEqual([true, false]);
  });
});

describe("review", () => {
  const loose = "1..............1";

  test("of two digits that clash, the wrong one is the mistake", () => {
    const game = gameOf(UNIQUE, write(4, 3), write(1, 1));
    expect(review(game, solverOf([SOLUTION]))).toMatchObject({
      mistakes: { placed: [{ cell: 1, digit: 1 }] },
      lastCorrect: 1,
    });
  });

  test("a legal digit that is not the solution is found behind later moves", () => {
    const game = gameOf(loose, write(4, 3), write(2, 2), write(8, 2));
    const found = review(game, solverOf([SOLUTION]));
    expect(found).toMatchObject({ lastCorrect: 1 });
    if (found.kind !== "mistake") throw new Error(found.kind);
    const mended = played(game, (it) => moves.retract(it, found.mistakes));
    expect(claimsOf(sheetAt(mended)).placed.map(({ cell }) => cell)).toEqual([4, 8]);
  });

  test("a true candidate struck out is a mistake", () => {
    const game = gameOf(loose, (it) => moves.toggleCandidate(it, [1, 2], 2));
    expect(review(game, solverOf([SOLUTION]))).toMatchObject({
      mistakes: { placed: [], eliminated: [{ cell: 1, digit: 2 }] },
      lastCorrect: 0,
    });
  });

  test("either of two solutions is correct, but not a mix of them", () => {
    const solve = solverOf(SEVERAL_SOLUTIONS);
    expect(review(gameOf(SEVERAL, write(0, 3)), solve)).toEqual({
      kind: "correct",
      hasSeveral: true,
    });
    expect(review(gameOf(SEVERAL, write(6, 3), write(0, 1)), solve)).toMatchObject({
      mistakes: { placed: [{ cell: 0, digit: 1 }] },
    });
  });

  test("candidates missing from the start can be the clues", () => {
    const sukaku = played({ ...gameOf(SEVERAL), start: [[0, 0, 0, 4]] }, write(0, 3));
    expect(review(sukaku, solverOf(SEVERAL_SOLUTIONS))).toMatchObject({
      kind: "mistake",
      hasSeveral: false,
    });
  });

  test("a game that began wrong has no correct position to go back to", () => {
    const game: Game = { ...gameOf(loose), start: [[1, 3, 0, 0]] };
    expect(review(game, solverOf([SOLUTION]))).toMatchObject({ lastCorrect: undefined });
  });

  test("a puzzle with no solution is not the player's mistake", () => {
    expect(review(gameOf(loose, write(1, 2)), solverOf([]))).toEqual({ kind: "unsolvable" });
  });
});

describe("marks that a digit rubbed out", () => {
  const EMPTY = ".".repeat(16);
  const fill: Move = (it) => moves.fillNotes(it);
  const erase = (cell: number) => (it: Sheet) => eraseIn(it, [cell]);

  test("come back when it is removed, overtyped or retracted", () => {
    const retract: Move = (it) => moves.retract(it, claimsOf(it));
    const whole = after(EMPTY, fill).notes;
    for (const undoing of [erase(0), write(0, 1), retract]) {
      expect(after(EMPTY, fill, write(0, 1), undoing).notes).toEqual(whole);
    }
    expect(unmarked(after(EMPTY, fill, write(0, 1), write(0, 2)))).toEqual([]);
    expect(unmarked(after(EMPTY, write(0, 1), fill, erase(0)))).toEqual([]);
  });

  test("wait for the last digit that sees them, and are never invented", () => {
    const twice = [note([3], 1), note([2], 4), write(0, 1), write(15, 1), erase(0)];
    expect(after(EMPTY, ...twice).notes.slice(1, 4)).toEqual([0, 8, 0]);
    expect(after(EMPTY, ...twice, erase(15)).notes.slice(1, 4)).toEqual([0, 8, 1]);
    expect(after(EMPTY, fill, note([1], 1), write(0, 1), erase(0)).notes[1]).toBe(0b1110);
  });

  test("a strike is always among marks that show it", () => {
    expect(after(EMPTY, (it) => moves.toggleCandidate(it, [0], 2)).notes[0]).toBe(0b1101);
    const all = [1, 2, 3, 4].map((digit) => note([0], digit));
    expect(claimsOf(after(EMPTY, fill, ...all)).eliminated).toEqual([]);
  });
});

describe("the figures of a game", () => {
  const opening = { puzzle: UNIQUE, alphabet: "1-G" as const, start: [] };
  const [one, other] = [
    { cell: 1, digit: 4 },
    { cell: 3, digit: 2 },
  ];

  test("moves are the player's own, those taken back included", () => {
    const blank = gameOf(UNIQUE);
    const pencilled = laidOut(blank, moves.fillNotes(sheetAt(blank)));
    const undone = woundTo([write(1, 4), write(3, 2)].reduce(played, pencilled), 1);
    expect([pencilled, undone, played(undone, write(1, 2))].map(movesMade)).toEqual([0, 2, 3]);
  });

  test("a hint counts once, whether it gives a step or shows a mistake", () => {
    const mistakes = { placed: [one], eliminated: [] };
    const steps = [{ eliminate: [one, other] }, { eliminate: [other] }];
    expect(steps.reduce(withHint, gameOf(UNIQUE)).hints).toBe(1);
    expect([...steps, { mistakes }, { mistakes }].reduce(withHint, gameOf(UNIQUE)).hints).toBe(2);
  });

  test("a hint before the first move outlasts a reload", () => {
    const memory = new Memory();
    new OpenGame(memory.tab(), opening).update((game) => withHint(game, { place: [one] }));
    expect(new OpenGame(memory.tab(), opening).current().hints).toBe(1);
  });

  test("time in sight in two windows counts once", () => {
    vi.useFakeTimers();
    const memory = new Memory();
    const open = new OpenGame(memory.tab(), opening);
    open.update((game) => played(game, write(1, 2)));
    const { playedAt } = open.current();
    const [first, second] = [new Clock(open), new Clock(new OpenGame(memory.tab(), opening))];
    const after = (seconds: number, ...actions: (() => unknown)[]) => {
      vi.advanceTimersByTime(seconds * 1000);
      for (const action of actions) action();
    };
    first.start();
    after(5, () => second.start());
    after(5, first.save, second.save);
    after(10, second.save, () => first.stop());
    after(7, () => second.stop());
    after(60, () => first.start());
    after(3, first.save);
    vi.useRealTimers();
    expect(open.current()).toMatchObject({ seconds: 30, playedAt });
  });
});
