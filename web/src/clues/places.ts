/** Places as clues name them, such as `R1C1`. Those just outside the board have names too. */
import type { Point } from "../board/look";

export type Place = string;
export type Parts = Place[][];

export const placeAt = ({ x, y }: Point): Place => `R${y + 1}C${x + 1}`;

/** Its column and row, from 0. */
export function pointOf(place: Place): Point {
  const [row = 0, column = 0] = place.slice(1).split("C").map(Number);
  return { x: column - 1, y: row - 1 };
}

export const isOnBoard = ({ x, y }: Point, size: number) =>
  Math.min(x, y) >= 0 && Math.max(x, y) < size;

export const cellsAt = (places: Place[], size: number) =>
  places.map(pointOf).flatMap((it) => (isOnBoard(it, size) ? it.y * size + it.x : []));

/** Whether two places share a side or a corner. */
export function touch(one: Place, other: Place) {
  const [a, b] = [pointOf(one), pointOf(other)];
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) === 1;
}

export const inReadingOrder = (places: Place[]) =>
  places
    .map(pointOf)
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .map(placeAt);

/** The mean of their centres, in cells. */
export function middleOf(places: Place[]): Point {
  const mean = (axis: keyof Point) =>
    places.reduce((sum, place) => sum + pointOf(place)[axis] + 0.5, 0) / places.length;
  return { x: mean("x"), y: mean("y") };
}
