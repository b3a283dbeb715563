/** A step is read from frame 0, its overview, through its frames, which count from 1. */
import type { Drawing, Frame, Step } from "#wasm";
import { LOOK } from "../board/look";

export const frameCount = (step: Step | undefined) => step?.frames?.length ?? 0;

/** The frames up to `frame` whose suppositions are still open there, by their place in `frames`. */
export function openFrames(frames: readonly Frame[], frame: number): number[] {
  const open: number[] = [];
  frames.slice(0, frame).forEach(({ depth, supposes }, at) => {
    const deepest = supposes ? depth - 1 : depth;
    while (open.length > 0 && (frames[open.at(-1) ?? 0]?.depth ?? 0) > deepest) open.pop();
    open.push(at);
  });
  return open;
}

/** The latest of some drawings, as many as have few enough links between them. */
function recent(drawings: Drawing[]): Drawing[] {
  let links = 0;
  const lastForgotten = drawings.findLastIndex((drawing) => {
    links += drawing.links?.length ?? 0;
    return links > LOOK.links.mostOld;
  });
  return drawings.slice(lastForgotten + 1);
}

/** The houses that a frame names, for one that draws none. */
const housesNamed = ({ spans }: Frame) =>
  spans.flatMap(({ house, index, role = "off" }) =>
    house === undefined || index === undefined ? [] : [{ house, index, role }],
  );

/**
 * What the board shows at a frame of a step: the `drawing`, `fadedLinks`, `focus` and `spans` of a
 * `Board`. Of a long argument's past, only what was found true stays; houses say where to look
 * now, so none do. The engine's counterpart is `draw/scene.rs`.
 */
export function sceneAt(step: Step | undefined, frame: number) {
  const frames = step?.frames ?? [];
  const open = openFrames(frames, frame).flatMap((at) => frames[at] ?? []);
  const current = open.pop();
  if (!current) return { drawing: step?.drawing, fadedLinks: 0, spans: step?.spans };
  const past = open.map(({ drawing }) => drawing);
  const fresh = [...recent(past), current.drawing];
  const all = [...past, current.drawing];
  const links = fresh.flatMap(({ links = [] }) => links);
  const drawing: Drawing = {
    houses: current.drawing.houses ?? housesNamed(current),
    cells: all.flatMap(({ cells = [] }) => cells),
    candidates: all.flatMap((drawing) =>
      (drawing.candidates ?? []).filter(({ role }) => role !== "off" || fresh.includes(drawing)),
    ),
    links,
  };
  const fadedLinks = links.length - (current.drawing.links?.length ?? 0);
  return {
    drawing,
    fadedLinks,
    focus: { ...current.drawing, houses: drawing.houses },
    spans: current.spans,
  };
}
