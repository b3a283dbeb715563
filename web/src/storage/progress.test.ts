import { expect, test } from "vitest";
import { exportGames, importGames } from "./backup";
import backup from "./fixtures/backup-3-progress.json?raw";
import { Memory } from "./fixtures/memory";
import { earn, isLearnt, progressOn } from "./progress";

/** Shelves on one store, as two tabs have. */
const tabs = (memory = new Memory()) => [memory.tab(), memory.tab()] as const;

test("what two tabs earn adds up, and is never taken back", () => {
  const [one, other] = tabs();
  earn(one, "pointing", { drills: 2 });
  expect(isLearnt(progressOn(other).pointing)).toBe(false);
  expect(earn(other, "pointing", { drills: 1 })).toBe(false);
  earn(other, "pointing", { played: true });
  expect(progressOn(one)).toEqual({ pointing: { drills: 2, played: true } });
  expect(isLearnt(progressOn(one).pointing)).toBe(true);
});

test("a newer page's record is left alone", () => {
  const [memory, key, text] = [
    new Memory(),
    "whydoku.progress.pointing",
    '{"version":99,"value":[]}',
  ];
  memory.setItem(key, text);
  expect(earn(memory.tab(), "pointing", { drills: 1 })).toBe(false);
  expect(memory.getItem(key)).toBe(text);
});

test("an export's progress opens whole, and merges with what is here", () => {
  const [shelf] = tabs();
  earn(shelf, "pointing", { drills: 2 });
  expect(importGames(shelf, backup)).toMatchObject({ lessons: 2, damaged: 0 });
  expect(JSON.parse(exportGames(shelf)).progress).toEqual({
    ...JSON.parse(backup).progress,
    pointing: { drills: 2, played: false },
  });
  expect(importGames(shelf, backup)).not.toHaveProperty("lessons");
});

test("damaged progress is counted and left out", () => {
  const [shelf] = tabs();
  const sound = { drills: 1, played: false };
  const take = (progress: unknown) =>
    importGames(shelf, JSON.stringify({ ...JSON.parse(backup), progress }));
  expect(take({ a: { drills: 9 }, "<b>": sound, b: sound })).toMatchObject({
    damaged: 2,
    lessons: 1,
  });
  expect(take("none")).toMatchObject({ damaged: 1 });
  expect(progressOn(shelf)).toEqual({ b: sound });
});
