/** What a stroke does with a tool. These few gestures are all that the page knows of the rules. */
import type { ClueDraft, ClueTool } from "#wasm";
import type { Stroke } from "../board/useStroke";
import { drawArea, drawRegion } from "./areas";
import { type Desk, type Hand, holds } from "./hand";
import { drawLine } from "./lines";
import { drawMark } from "./marks";
import { isOnBoard, middleOf, placeAt } from "./places";

const ALONG_TRAILS = { area: drawArea, regions: drawRegion, line: drawLine, arrow: drawLine };

const followsTrail = (gesture: string): gesture is keyof typeof ALONG_TRAILS =>
  Object.hasOwn(ALONG_TRAILS, gesture);

/** What is in hand after a stroke. A clue that is left with no parts has been taken away. */
export function afterStroke(desk: Desk, stroke: Stroke): Hand {
  const { gesture } = desk.tool;
  if (!followsTrail(gesture)) return drawMark(desk, stroke);
  const [from, ...steps] = stroke.path.map(placeAt);
  if (!from || !stroke.path.every((it) => isOnBoard(it, desk.size))) return desk;
  return ALONG_TRAILS[gesture](desk, { from, steps, adds: Boolean(stroke.adds) });
}

/** In cells. */
const NEAR_MARK = 0.3;

/** The clue of any tool that a tap is on: a small one on a border, or the least in its cell. */
export function clueUnder({ at, path }: Stroke, clues: ClueDraft[], tools: ClueTool[]) {
  const [place = ""] = path.map(placeAt);
  const rank = (clue: ClueDraft) => {
    const gesture = tools.find(({ key }) => key === clue.key)?.gesture;
    const places = clue.parts.flat();
    if (gesture === "edge" || gesture === "corner") {
      const { x, y } = middleOf(places);
      return Math.hypot(x - at.x, y - at.y) < NEAR_MARK ? 0 : Number.MAX_SAFE_INTEGER;
    }
    return places.length;
  };
  return clues.filter((it) => holds(it, place)).sort((a, b) => rank(a) - rank(b))[0];
}
