import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { exportGames, importGames } from "./backup";
import type { Change } from "./changes";
import BACKUP from "./fixtures/backup-1.json?raw";
import VARIANT_BACKUP from "./fixtures/backup-1-variant.json?raw";
import PREFACED_BACKUP from "./fixtures/backup-2.json?raw";
import PENCILLED_BACKUP from "./fixtures/backup-3.json?raw";
import { Memory } from "./fixtures/memory";
import VERSION_TWO from "./fixtures/version-2.json";
import VERSION_THREE from "./fixtures/version-3.json";
import VERSION_FOUR from "./fixtures/version-4.json";
import DRAWN from "./fixtures/version-4-drawn.json";
import { listGames, OpenGame, type Opening } from "./games";
import { setting } from "./setting";
import { Shelf } from "./shelf";

const OPENING: Opening = { puzzle: "1.3..4.22.4..3.1", alphabet: "1-G", start: [] };
const FIXTURE: Opening = { ...OPENING, start: [[14, 2, 0, 0]] };
const FIXTURE_KEY = "whydoku.game.fixture";

function move(open: OpenGame, cell: number, digit: number) {
  const changes: Change[] = [[cell, digit, 0, 0]];
  open.update((game) => ({ ...game, moves: [...game.moves, changes], cursor: game.cursor + 1 }));
}

const movesIn = (memory: Memory) =>
  listGames(memory.tab())
    .games.map(({ game }) => game.moves.length)
    .sort();

describe("games", () => {
  test("version 1 is read", () => {
    const game = new OpenGame(Memory.ofVersionOne().tab(), FIXTURE).current();
    expect(game).toMatchObject({ cursor: 2, seconds: 75, hints: 1 });
    expect(game.moves[2]).toEqual([[3, 4, 9, 0]]);
  });

  test("version 2 is read, and written back in the newest", () => {
    const memory = new Memory();
    const [key, record] = Object.entries(VERSION_TWO)[0] ?? [];
    memory.setItem(key ?? "", JSON.stringify(record));
    const { puzzle = "", rules } = record?.value ?? {};
    const [killer, classic] = [{ rules }, {}].map(
      (its) => new OpenGame(memory.tab(), { ...OPENING, puzzle, ...its }),
    );
    if (!killer || !classic) throw new Error();
    expect([killer.current().seconds, classic.current().seconds]).toEqual([9, 0]);
    const versionAfterMove = (open: OpenGame) => {
      move(open, 4, 3);
      return JSON.parse(memory.getItem(`whydoku.${open.key}`) ?? "").version;
    };
    expect([killer, classic].map(versionAfterMove)).toEqual([4, 4]);
  });

  test("version 3 is read with its preface, and is not the game of the same givens alone", () => {
    const memory = new Memory();
    const [key = "", record] = Object.entries(VERSION_THREE)[0] ?? [];
    memory.setItem(key, JSON.stringify(record));
    expect(listGames(memory.tab()).games.map(({ game }) => game)).toEqual([record?.value]);
    const bare = { ...OPENING, puzzle: record?.value.puzzle ?? "" };
    expect(new OpenGame(memory.tab(), bare).current().cursor).toBe(0);
  });

  test("version 4 is read with its corner marks, colours and lines", () => {
    const memory = new Memory();
    for (const [key, item] of Object.entries(VERSION_FOUR))
      memory.setItem(key, JSON.stringify(item));
    const [, record] = Object.values(VERSION_FOUR);
    expect(listGames(memory.tab()).games.map(({ game }) => game)).toEqual([record?.value]);
  });

  test("version 4 is read with a setter's drawings, and a digit over a given under fog", () => {
    const memory = new Memory();
    const [key = "", record] = Object.entries(DRAWN)[0] ?? [];
    memory.setItem(key, JSON.stringify(record));
    expect(listGames(memory.tab()).games.map(({ game }) => game)).toEqual([record?.value]);
  });

  test("a game is saved from its first move and resumed", () => {
    const memory = new Memory();
    const open = new OpenGame(memory.tab(), OPENING);
    open.update((game) => ({ ...game, seconds: 3 }));
    expect(memory.length).toBe(0);
    move(open, 1, 2);
    expect(new OpenGame(memory.tab(), OPENING).current()).toMatchObject({ cursor: 1, seconds: 3 });
  });

  test("another position of a puzzle is another game", () => {
    const memory = Memory.ofVersionOne();
    move(new OpenGame(memory.tab(), OPENING), 1, 2);
    expect(movesIn(memory)).toEqual([1, 3]);
  });

  test("two tabs keep each other's moves", () => {
    const memory = Memory.ofVersionOne();
    const first = new OpenGame(memory.tab(), FIXTURE);
    const second = new OpenGame(memory.tab(), FIXTURE);
    move(first, 4, 3);
    move(second, 6, 1);
    expect(movesIn(memory)).toEqual([5]);
    expect(second.isShared).toBe(true);
  });

  test("a full store keeps what it had, and takes the rest when there is room", () => {
    const memory = Memory.ofVersionOne();
    const shelf = memory.tab();
    const open = new OpenGame(shelf, FIXTURE);
    memory.isFull = true;
    move(open, 4, 3);
    expect([shelf.trouble, open.current().moves.length, movesIn(memory)]).toEqual(["full", 4, [3]]);
    memory.isFull = false;
    shelf.remove("setting.timer");
    expect([shelf.trouble, movesIn(memory)]).toEqual([undefined, [4]]);
  });

  test("moves that waited for room do not replace another tab's", () => {
    const memory = Memory.ofVersionOne();
    const shelf = memory.tab();
    memory.isFull = true;
    move(new OpenGame(shelf, FIXTURE), 4, 3);
    memory.isFull = false;
    const other = new OpenGame(memory.tab(), FIXTURE);
    move(other, 6, 1);
    move(other, 9, 1);
    shelf.changedElsewhere(FIXTURE_KEY);
    shelf.remove("setting.timer");
    expect(movesIn(memory)).toEqual([4, 5]);
  });

  test("with storage blocked, a game lasts as long as the tab", () => {
    const shelf = new Shelf(() => {
      throw new DOMException("denied", "SecurityError");
    });
    move(new OpenGame(shelf, OPENING), 1, 2);
    expect(shelf.trouble).toBe("blocked");
    expect(new OpenGame(shelf, OPENING).current().cursor).toBe(1);
  });

  const stored = Memory.ofVersionOne().getItem(FIXTURE_KEY) ?? "";
  test.each([
    ["damaged", stored.slice(0, 60)],
    ["damaged", "null"],
    ["damaged", stored.replace('"cursor":2', '"cursor":9')],
    ["damaged", stored.replace("[1,2,0,0]", "[1,5,0,0]")],
    ["damaged", stored.replace("[1,2,0,0]", "[0,2,0,0]")],
    ["damaged", stored.replace("[1,2,0,0]", '[1,2,0,0,{"colours":512}]')],
    ["damaged", stored.replace("[1,2,0,0]", '[1,2,0,0,{"tints":{"5":1}}]')],
    ["damaged", stored.replace("[1,2,0,0]", '[1,2,0,0,{"lines":[[1,16,1,"weak"]]}]')],
    ["damaged", stored.replace("[1,2,0,0]", "[1,2,0,0,null]")],
    ["newer", stored.replace('"version":1', '"version":5')],
  ])("a %s record is reported and never written over (%#)", (state, text) => {
    const memory = Memory.ofVersionOne();
    const open = new OpenGame(memory.tab(), FIXTURE);
    memory.setItem(FIXTURE_KEY, text);
    move(open, 4, 3);
    expect(listGames(memory.tab()).unreadable).toEqual([{ key: "game.fixture", state, text }]);
    expect(movesIn(memory)).toEqual([4]);
  });
});

describe("settings", () => {
  const KEY = "whydoku.setting.timer";
  const timerOn = (shelf: Shelf) => setting("timer", v.boolean(), false, shelf);

  test("a setting is read from version 1 and follows another tab", () => {
    const memory = Memory.ofVersionOne();
    const shelf = memory.tab();
    const timer = timerOn(shelf);
    expect(timer.get()).toBe(true);
    timerOn(memory.tab()).set(false);
    shelf.changedElsewhere(KEY);
    expect(timer.get()).toBe(false);
  });

  test("a value of the wrong kind reads as the default", () => {
    const memory = new Memory();
    memory.setItem(KEY, '{"version":1,"value":"yes"}');
    expect(timerOn(memory.tab()).get()).toBe(false);
  });

  test("a newer record is left as it is", () => {
    const memory = new Memory();
    memory.setItem(KEY, '{"version":5,"value":"countdown"}');
    const timer = timerOn(memory.tab());
    timer.set(true);
    expect([timer.get(), memory.getItem(KEY)]).toEqual([true, '{"version":5,"value":"countdown"}']);
  });
});

describe("tabs and files", () => {
  test("two tabs on a puzzle not yet started play one game", () => {
    const memory = new Memory();
    const [first, second] = [0, 1].map(() => new OpenGame(memory.tab(), OPENING));
    if (!first || !second) throw new Error();
    move(first, 1, 2);
    move(second, 3, 4);
    expect(movesIn(memory)).toEqual([2]);
  });

  test("a deleted game returns for a move, and not for its clock", () => {
    const memory = Memory.ofVersionOne();
    const open = new OpenGame(memory.tab(), FIXTURE);
    memory.tab().remove(open.key);
    for (const seconds of [80, 90]) open.update((game) => ({ ...game, seconds }));
    expect(movesIn(memory)).toEqual([]);
    move(open, 4, 3);
    expect(movesIn(memory)).toEqual([4]);
  });

  test("a version 1 file is imported once, beside the games there, and exported whole", () => {
    const shelf = Memory.ofVersionOne().tab();
    expect(importGames(shelf, BACKUP)).toEqual({ added: 1, updated: 0, known: 0, damaged: 0 });
    expect(importGames(shelf, BACKUP)).toEqual({ added: 0, updated: 0, known: 1, damaged: 0 });
    const elsewhere = new Memory().tab();
    importGames(elsewhere, exportGames(shelf));
    expect(JSON.parse(exportGames(elsewhere)).games).toContainEqual(JSON.parse(BACKUP).games[0]);
    expect(listGames(elsewhere).games).toHaveLength(2);
  });

  test.each([
    ["a version 1 file with a variant", VARIANT_BACKUP],
    ["a version 2 file with a partly read puzzle", PREFACED_BACKUP],
    ["a version 3 file with corner marks, colours and lines", PENCILLED_BACKUP],
  ])("%s is imported whole", (_, file) => {
    const shelf = new Memory().tab();
    importGames(shelf, file);
    const { playedAt, ...game } = JSON.parse(file).games[0];
    expect(listGames(shelf).games.map((it) => it.game)).toMatchObject([game]);
  });

  test("a file takes a stale game further, never back, and keeps one that went another way", () => {
    const [shelf, elsewhere] = [new Memory().tab(), new Memory().tab()];
    const far = new OpenGame(elsewhere, OPENING);
    move(far, 1, 2);
    const early = exportGames(elsewhere);
    move(far, 3, 4);
    const open = new OpenGame(shelf, OPENING);
    importGames(shelf, early);
    open.update((game) => ({ ...game, seconds: 50 }));

    expect(importGames(shelf, exportGames(elsewhere))).toMatchObject({ added: 0, updated: 1 });
    expect(importGames(shelf, early)).toMatchObject({ added: 0, known: 1 });
    expect([open.current(), open.isShared]).toMatchObject([{ cursor: 2, seconds: 50 }, false]);
    expect(listGames(shelf).games).toHaveLength(1);

    move(open, 4, 3);
    move(far, 6, 1);
    expect(importGames(shelf, exportGames(elsewhere))).toMatchObject({ added: 1, updated: 0 });
    expect(listGames(shelf).games.map(({ game }) => game.cursor)).toEqual([3, 3]);
  });

  test("another file, a newer one and a damaged game are each named", () => {
    const shelf = new Memory().tab();
    expect(importGames(shelf, "1.3..4.22.4..3.1")).toBe("foreign");
    expect(importGames(shelf, BACKUP.replace('"version":1', '"version":4'))).toBe("newer");
    expect(importGames(shelf, BACKUP.replace("[1,2,", "[0,2,"))).toMatchObject({ damaged: 1 });
    expect(listGames(shelf).games).toEqual([]);
  });
});
