/** How far the learner has come with each lesson. It only ever grows, so any two copies merge. */
import { useMemo, useSyncExternalStore } from "react";
import * as v from "valibot";
import { shelf as pageShelf, type Shelf } from "./shelf";

const PREFIX = "progress.";
/** How many drills a technique has, each harder than the last. */
export const DRILLS = 3;
/** Several times as many as the course has. */
const MOST_LESSONS = 500;

const Standing = v.object({
  /** The hardest drill that was done without being shown its move. */
  drills: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(DRILLS)),
  /** Whether it was used in a finished game, with no hint. */
  played: v.boolean(),
});
export type Standing = v.InferOutput<typeof Standing>;
export type Standings = Partial<Record<string, Standing>>;

const UNBEGUN: Standing = { drills: 0, played: false };
const Entry = v.tuple([v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,60}$/)), Standing]);

export const isLearnt = ({ drills, played } = UNBEGUN) => drills === DRILLS || played;

export function progressOn(shelf: Shelf): Standings {
  const entries = shelf.keys(PREFIX).flatMap((key) => {
    const reading = shelf.read(key, Standing);
    return reading.state === "read" ? [[key.slice(PREFIX.length), reading.value] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** Adds to a lesson's stored standing, and says whether that changed it. A newer page's is left alone. */
export function earn(shelf: Shelf, lesson: string, gain: Partial<Standing>): boolean {
  const reading = shelf.read(PREFIX + lesson, Standing);
  const old = reading.state === "read" ? reading.value : UNBEGUN;
  const drills = Math.max(old.drills, gain.drills ?? 0);
  const played = old.played || Boolean(gain.played);
  const isNews = reading.state !== "newer" && (drills !== old.drills || played !== old.played);
  if (isNews) shelf.write(PREFIX + lesson, { drills, played });
  return isNews;
}

/** Merges an export's progress in. Returns how many lessons it took further, and how many were damaged. */
export function takeProgress(shelf: Shelf, exported: unknown = {}) {
  const entries: unknown[] = exported instanceof Object ? Object.entries(exported) : [exported];
  const sound = entries.slice(0, MOST_LESSONS).filter((entry) => v.is(Entry, entry));
  const further = sound.filter(([lesson, standing]) => earn(shelf, lesson, standing)).length;
  return { further, damaged: entries.length - sound.length };
}

export function useProgress(): Standings {
  const json = useSyncExternalStore(pageShelf.subscribe, () =>
    JSON.stringify(progressOn(pageShelf)),
  );
  return useMemo(() => JSON.parse(json), [json]);
}
