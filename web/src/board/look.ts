/** Every measure and shape of a board, as the engine's `draw` has them. `draw/look.rs` says what each means. */

import look from "#look/look.json";
import type { Role } from "#wasm";

/** A cell's side, and that of the square in which a piece is drawn. */
export const UNIT = 100;

export const LOOK = look;

export type PieceName = keyof typeof look.pieces;

/** SVG attributes, of which colours and sizes may be given by name. */
export type Attributes = Record<string, string | number | (string | number)[] | undefined>;

const SIZES: Record<string, { px: number; least?: number; most?: number }> = look.sizes;
const LIT_MARKS: Partial<Record<Role, typeof look.otherRoles>> = look.roles;

/** A pencil mark that has a role: its piece, and how much it swells where there is room. */
export const litMark = (role: Role) =>
  (LIT_MARKS[role] ?? look.otherRoles) as { piece: PieceName; growth: number };

/** A size that the look names, in a piece that is `piecePx` wide. Anything else is left as it is. */
export function sized(value: string | number, piecePx: number): string | number {
  const size = SIZES[value];
  if (!size) return value;
  const { px, least = 0, most = Number.POSITIVE_INFINITY } = size;
  return Math.max(least, Math.min((px * UNIT) / piecePx, most));
}

/** Across and down from the board's top left corner, in cells. */
export interface Point {
  x: number;
  y: number;
}

export const short = (length: number) => Math.round(length * 100) / 100;

/** A point as a path writes it. */
export const pair = ({ x, y }: Point) => `${short(x * UNIT)} ${short(y * UNIT)}`;
