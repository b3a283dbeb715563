/** A person's corrections, which outlast any one reading of their picture. */
import { create } from "zustand";
import type { Scan } from "#wasm/scan.js";
import type { ReadCell } from "./reading";

type GridPlace = Pick<Scan, "size" | "turns" | "corners">;

/** What a person has set, by cell. */
export type Mends = Record<number, Partial<ReadCell>>;

interface MendedGrid {
  picture: string;
  place: GridPlace;
  mends: Mends;
}

const useMended = create<{ grids: MendedGrid[] }>(() => ({ grids: [] }));

/** Whether two readings have the same cells, though one may be a row out at its corners. */
function isSameGrid(one: GridPlace, other: GridPlace): boolean {
  const [[left, top], , [right, bottom]] = one.corners;
  const cell = Math.hypot(right - left, bottom - top) / Math.SQRT2 / one.size;
  const isNear = ([x, y]: GridPlace["corners"][number], at: number) => {
    const [otherX = 0, otherY = 0] = other.corners[at] ?? [];
    return Math.hypot(x - otherX, y - otherY) < 1.5 * cell;
  };
  return one.size === other.size && one.turns === other.turns && one.corners.every(isNear);
}

/** The mends of one grid of a picture, for as long as the tab is open, and the way to add one. */
export function useMends(picture: string, { size, turns, corners }: Scan) {
  const place = { size, turns, corners };
  const isThis = (grid: MendedGrid) => grid.picture === picture && isSameGrid(grid.place, place);
  const mends = useMended(({ grids }) => grids.find(isThis))?.mends ?? {};
  const mend = (cell: number, change: Partial<ReadCell>) =>
    useMended.setState(({ grids }) => ({
      grids: [
        { picture, place, mends: { ...mends, [cell]: { ...mends[cell], ...change } } },
        ...grids.filter((grid) => !isThis(grid)),
      ],
    }));
  return [mends, mend] as const;
}
