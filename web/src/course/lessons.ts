/** The order of the lessons, and the links to them. */
import type { TechniqueEntry, Track } from "#wasm";
import { call } from "../puzzle/engine";
import { randomSeed, waitFor } from "../puzzle/fresh";
import { puzzleFields } from "../puzzle/link";
import { currentRoute, type Fields, navigate } from "../route/route";

/** The first lesson, which is no technique. */
export const RULES = "rules";

export type Heading = Pick<TechniqueEntry, "id" | "name" | "level" | "track">;

export const lessonLink = (lesson: string): Fields => ({ view: "learn", lesson });

export const trackLink = (track: Track): Fields => ({
  view: "learn",
  track: track === "classic" ? undefined : track,
});

export function lessonAfter(lessons: Heading[], { id, track }: Heading): Heading | undefined {
  const next = lessons[lessons.findIndex((it) => it.id === id) + 1];
  return next?.track === track ? next : undefined;
}

/** Opens in Play a puzzle that needs a technique, unless the learner has gone elsewhere by then. */
export function playPuzzleFor(technique: string) {
  const asked = currentRoute();
  void waitFor(
    (signal) => call("needing", [technique, randomSeed()], { signal, lane: "learn" }),
    (puzzle) => currentRoute() === asked && navigate({ view: "play", ...puzzleFields(puzzle) }),
  );
}
