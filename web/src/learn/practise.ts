import * as v from "valibot";
import { randomSeed } from "../puzzle/fresh";
import { navigate } from "../route/route";
import { DRILLS, progressOn } from "../storage/progress";
import { setting } from "../storage/setting";
import { shelf, tabShelf } from "../storage/shelf";

const Draw = v.object({
  seed: v.number(),
  /** How many empty cells the drill before had, for this one to have more. */
  after: v.number(),
  /** The technique and puzzle of a drill whose move was shown. */
  shown: v.optional(v.string()),
});

/** Chooses the drill on screen. It outlasts a reload, but no link promises the same drill. */
export const drillDraw = setting("drill", Draw, { seed: randomSeed(), after: 0 }, tabShelf);

/** Opens a new drill: by default the first that is not done, or the last. */
export function practise(
  lesson: string,
  drill = (progressOn(shelf)[lesson]?.drills ?? 0) + 1,
  after = 0,
) {
  drillDraw.set({ seed: randomSeed(), after });
  navigate({ view: "learn", lesson, drill: String(Math.min(drill, DRILLS)) });
}
