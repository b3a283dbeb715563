/** Placing the clues that take one tap: in a cell, on a border or a corner, or outside the grid. */
import type { ClueDraft, ClueTool } from "#wasm";
import type { Point } from "../board/look";
import type { Stroke } from "../board/useStroke";
import { begun, type Desk, type Hand, hasOwnEntry, isAtStake } from "./hand";
import { inReadingOrder, isOnBoard, type Place, placeAt, pointOf } from "./places";

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));

/** The nearest line between two rows or two columns. */
const innerLine = (at: number, size: number) => clamp(Math.round(at), 1, size - 1);
const inside = (at: number, size: number) => clamp(Math.floor(at), 0, size - 1);

/** The two cells of a drag's first step, if it crosses a side. */
function crossing({ path: [from, to] }: Stroke): [Point, Point] | undefined {
  return from && to && Math.hypot(to.x - from.x, to.y - from.y) === 1 ? [from, to] : undefined;
}

function edgeAt(stroke: Stroke, size: number): Point[] {
  const { x, y } = stroke.at;
  const [column, row] = [innerLine(x, size), innerLine(y, size)];
  const nearest =
    Math.abs(x - column) <= Math.abs(y - row)
      ? [column - 1, column].map((it) => ({ x: it, y: inside(y, size) }))
      : [row - 1, row].map((it) => ({ x: inside(x, size), y: it }));
  const crossed = crossing(stroke);
  return crossed?.every((it) => isOnBoard(it, size)) ? crossed : nearest;
}

function cornerAt({ at }: Stroke, size: number): Point[] {
  const [x, y] = [innerLine(at.x, size), innerLine(at.y, size)];
  return [y - 1, y].flatMap((row) => [x - 1, x].map((column) => ({ x: column, y: row })));
}

/** The nearest place beside the board; or, after a step from a cell, the one that it heads for. */
function besideAt(stroke: Stroke, size: number): Point {
  const [x, y] = [inside(stroke.at.x, size), inside(stroke.at.y, size)];
  const [from, to] = crossing(stroke) ?? [];
  const isAimed = from && to && isOnBoard(from, size);
  const [across, down] = isAimed
    ? [to.x - from.x, to.y - from.y]
    : [stroke.at.x - size / 2, stroke.at.y - size / 2];
  const beyond = (by: number) => (by < 0 ? -1 : size);
  return Math.abs(across) > Math.abs(down) ? { x: beyond(across), y } : { x, y: beyond(down) };
}

const diagonalsFrom = ({ x, y }: Point, size: number) =>
  [1, -1]
    .flatMap((down) => [1, -1].map((across) => ({ x: x + across, y: y + down })))
    .filter((it) => isOnBoard(it, size));

function diagonalAt(stroke: Stroke, size: number): Point[] {
  const [from = stroke.at, to] = stroke.path;
  const last = stroke.path.at(-1) ?? from;
  const isAt = (ends: number[]) => ends.includes(from.x) && ends.includes(from.y);
  // A tap in a corner cell stands for the place beyond it, which no key could reach otherwise.
  const isCorner = isAt([-1, size]) || (!to && isAt([0, size - 1]));
  const beyond = (at: number) => (at > 0 ? size : -1);
  const start = isCorner ? { x: beyond(from.x), y: beyond(from.y) } : besideAt(stroke, size);
  const aim = to ? last : { x: size / 2, y: size / 2 };
  const gap = ({ x, y }: Point) => Math.hypot(x - aim.x, y - aim.y);
  const [first] = diagonalsFrom(start, size).sort((a, b) => gap(a) - gap(b));
  return first ? [start, first] : [];
}

/** Where a stroke would put a tool's clue. Nowhere, for a tool that is not placed by one tap. */
export function markAt({ gesture }: ClueTool, stroke: Stroke, size: number): Place[] {
  const isInside = stroke.path.slice(0, 1).every((it) => isOnBoard(it, size));
  if (gesture === "outside") return [placeAt(besideAt(stroke, size))];
  if (gesture === "diagonal") return diagonalAt(stroke, size).map(placeAt);
  if (!isInside) return [];
  if (gesture === "edge") return edgeAt(stroke, size).map(placeAt);
  if (gesture === "corner") return cornerAt(stroke, size).map(placeAt);
  return gesture === "cell" ? stroke.path.slice(0, 1).map(placeAt) : [];
}

/** Whether a second tap on a tool's clue switches it to its next way or letter. */
export const turns = ({ gesture, isOrdered, fields }: ClueTool) =>
  gesture === "diagonal" || isOrdered || fields.some(({ letters }) => letters.length > 0);

const following = <Item>(items: Item[], item: Item) =>
  items[(items.indexOf(item) + 1) % items.length] ?? item;

function tappedAgain({ tool, clue, size }: Desk): ClueDraft {
  const [first = "", second = ""] = clue.parts[0] ?? [];
  const lettered = tool.fields.find(({ letters }) => letters.length > 0);
  if (lettered) {
    const letter = following(lettered.letters, clue.entries[lettered.key] ?? "");
    return { ...clue, entries: { ...clue.entries, [lettered.key]: letter } };
  }
  if (tool.gesture === "diagonal") {
    const ways = diagonalsFrom(pointOf(first), size).map(placeAt);
    return { ...clue, parts: [[first, following(ways, second)]] };
  }
  if (tool.isOrdered) return { ...clue, parts: [[second, first]] };
  return hasOwnEntry(tool, clue) ? clue : { ...clue, parts: [] };
}

export function drawMark(desk: Desk, stroke: Stroke): Hand {
  const { tool, clue, clues, size } = desk;
  const places = markAt(tool, stroke, size);
  if (places.length === 0) return desk;
  // Only a drag in from outside tells a diagonal from the other that starts there.
  const isAimed = stroke.path.length > 1 && !stroke.path.every((it) => isOnBoard(it, size));
  const siteOf = (part: Place[] = []) =>
    String(tool.gesture === "diagonal" && !isAimed ? part[0] : inReadingOrder(part));
  const there = [clue, ...clues].find((it) => siteOf(it.parts[0]) === siteOf(places));
  const mustStay = isAtStake(desk, places.length);
  if (!there) return { clue: mustStay ? { ...clue, parts: [places] } : begun(desk, [places]) };
  if (there !== clue && mustStay) return desk;
  if (tool.isOrdered && stroke.path.length > 1) return { clue: { ...there, parts: [places] } };
  return { clue: there === clue ? tappedAgain(desk) : there };
}
