/** Drawing lines and arrows. Each branch is a line of its own, from the very start. */
import type { ClueDraft, ClueTool } from "#wasm";
import { begun, type Desk, type Hand, holds, isAtStake, type Trail } from "./hand";
import { inReadingOrder, type Parts, type Place, pointOf, touch } from "./places";

const LONGEST_PILL = 3;

interface Tree {
  /** An arrow's circle. */
  bulb?: Place[];
  lines: Parts;
}

const treeOf = ({ gesture }: ClueTool, { parts }: ClueDraft): Tree =>
  gesture === "arrow" ? { bulb: parts[0] ?? [], lines: parts.slice(1) } : { lines: parts };

const starts = (line: Place[], start: Place[]) => start.every((it, at) => line[at] === it);

/** Leaves out the lines that add nothing to another, or to the circle. */
function partsOf({ bulb, lines }: Tree): Parts {
  const isSpare = (line: Place[], at: number) =>
    line.length < (bulb ? 2 : 1) ||
    lines.some((other, its) => starts(other, line) && (other.length > line.length || its < at));
  return [...(bulb ? [bulb] : []), ...lines.filter((line, at) => !isSpare(line, at))];
}

/** A step back along a line takes it in. */
function walked(line: Place[], steps: Place[]) {
  const longer = [...line];
  for (const step of steps) {
    if (longer.at(-2) === step) longer.pop();
    else longer.push(step);
  }
  return longer;
}

/** A clue gone on with from one of its cells, unless it cannot be from there. */
function extended(tool: ClueTool, clue: ClueDraft, from: Place, steps: Place[]): Hand | undefined {
  const { bulb, lines } = treeOf(tool, clue);
  const withLines = (lines: Parts) => ({
    clue: { ...clue, parts: partsOf({ bulb, lines }) },
    tip: steps.at(-1) ?? from,
  });
  if (bulb?.includes(from)) return withLines([...lines, walked([from], steps)]);
  const ended = lines.findLast((line) => line.at(-1) === from);
  const line = ended ?? lines.findLast((it) => (tool.forks ? it.includes(from) : it[0] === from));
  if (!line) return undefined;
  const replaced = (by: Place[]) => withLines(lines.map((it) => (it === line ? by : it)));
  if (ended) return replaced(walked(line, steps));
  if (!tool.forks) return replaced(walked(line.toReversed(), steps).toReversed());
  return withLines([...lines, walked(line.slice(0, line.indexOf(from) + 1), steps)]);
}

function shortened(tool: ClueTool, clue: ClueDraft, end: Place): Hand {
  const { bulb, lines } = treeOf(tool, clue);
  const ended = lines.findLast((line) => line.at(-1) === end);
  const line = ended ?? lines.findLast((it) => !tool.forks && it[0] === end);
  if (!line) return { clue: lines.length > 0 ? clue : { ...clue, parts: [] }, tip: end };
  const rest = ended ? line.slice(0, -1) : line.slice(1);
  const parts = partsOf({ bulb, lines: lines.map((it) => (it === line ? rest : it)) });
  return { clue: { ...clue, parts }, tip: ended ? rest.at(-1) : rest[0] };
}

/** The cell from which a tap goes on. */
export const tipOf = ({ clue, tip }: Hand) =>
  tip && holds(clue, tip) ? tip : clue.parts.at(-1)?.at(-1);

function tapped(desk: Desk, place: Place, adds: boolean): Hand | undefined {
  const { tool, clue, clues } = desk;
  const tip = tipOf(desk);
  const goneOn = () => (tip ? extended(tool, clue, tip, [place]) : undefined);
  const pickedAt = (it: ClueDraft) => ({
    clue: it,
    tip: extended(tool, it, place, []) ? place : undefined,
  });
  if (place === tip) return shortened(tool, clue, place);
  const isNext = tip !== undefined && touch(tip, place);
  if (holds(clue, place)) {
    const isLoop = (it: Place[]) => it.length > 2 && it[0] === place && it.at(-1) === tip;
    return adds || (isNext && !tool.forks && clue.parts.some(isLoop)) ? goneOn() : pickedAt(clue);
  }
  const other = clues.findLast((it) => holds(it, place) && it.index !== clue.index);
  if (other && !adds && !isAtStake(desk) && !(isNext && desk.isUnfinished)) return pickedAt(other);
  return isNext || adds ? goneOn() : undefined;
}

export function drawLine(desk: Desk, { from, steps, adds }: Trail): Hand {
  const { tool, clue, clues, tip } = desk;
  const isTap = steps.length === 0;
  const own = isTap ? tapped(desk, from, adds) : extended(tool, clue, from, steps);
  if (own || isAtStake(desk)) return own ?? { clue, tip };
  // Two plain lines may meet, so only the one in hand is gone on with.
  const other = tool.forks && !adds && clues.findLast((it) => holds(it, from));
  const branched = other && extended(tool, other, from, steps);
  const bulb = tool.gesture === "arrow" ? [from] : undefined;
  return branched || { clue: begun(desk, partsOf({ bulb, lines: [walked([from], steps)] })) };
}

function isStraight(places: Place[]) {
  const points = inReadingOrder(places).map(pointOf);
  const runs = (across: number, down: number) =>
    points.every(({ x, y }, at) => {
      const before = points[at - 1];
      return !before || (x - before.x === across && y - before.y === down);
    });
  return runs(1, 0) || runs(0, 1);
}

/** An arrow whose circle takes in the next cell of its first line, or else is one cell again. */
export function withNextPill([bulb = [], ...lines]: Parts): Parts {
  const [first = []] = lines;
  const pill = bulb.at(-1) === first[0] ? bulb : bulb.toReversed();
  const wider = [...pill, ...first.slice(1, 2)];
  const fits = first.length > 2 && wider.length <= LONGEST_PILL && isStraight(wider);
  const next = fits ? wider : pill.slice(0, 1);
  const rerouted = lines.map((line) => {
    const whole = [...pill.slice(0, Math.max(0, pill.indexOf(line[0] ?? ""))), ...line];
    return whole.slice(Math.max(0, whole.findIndex((it) => !next.includes(it)) - 1));
  });
  return partsOf({ bulb: inReadingOrder(next), lines: rerouted });
}
