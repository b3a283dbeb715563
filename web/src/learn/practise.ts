import * as v from "valibot";
import { randomSeed } from "../puzzle/fresh";
import { navigate } from "../route/route";
import { DRILLS, progressOn } from "../storage/progress";
import { setting } from "../storage/setting";
import { shelf, tabShelf } from "../storage/shelf";

/** Chooses the drill on screen. It outlasts a reload, but no link promises the same drill. */
export const drillSeed = setting("drill", v.number(), randomSeed(), tabShelf);

/** Opens a new drill: by default the first that is not done, or the last. */
export function practise(lesson: string, drill = (progressOn(shelf)[lesson]?.drills ?? 0) + 1) {
  drillSeed.set(randomSeed());
  navigate({ view: "learn", lesson, drill: String(Math.min(drill, DRILLS)) });
}
