/** Where a player's centre and corner marks stand in a cell: in rows, as large as there is room for. */
import type { Caged } from "./cages";
import { type CellView, digitsIn } from "./cells";
import { range } from "./geometry";
import type { Point } from "./look";

/** A mark in a row. Its width is the size of its type, in cells. */
export interface RowMark extends Point {
  digit: number;
  width: number;
  kind: "centre" | "corner";
}

export interface Room {
  cellPx: number;
  /** From one mark to the next, for type of size 1. */
  pitch: number;
  caged?: Caged;
}

const WANTED_PX = 11;
const [LEAST_CORNER, MOST_CORNER, CENTRE_OVER_CORNER] = [0.24, 0.34, 1.12];
const [INSET, CAGED_INSET] = [0.07, 0.13];
/** A figure's height, and that of a row, for type of size 1. */
const [FIGURE, LEADING] = [0.74, 0.92];
const MOST_ROWS = 4;
/** One more row is taken only if it makes the type this much larger. */
const WORTH_A_ROW = 1.35;

const insetOf = ({ caged }: Room) => (caged ? CAGED_INSET : INSET);
const wantedSize = ({ cellPx }: Room) =>
  Math.max(LEAST_CORNER, Math.min(WANTED_PX / cellPx, MOST_CORNER));

/** In reading order, along the top and the bottom, from the corners inwards. */
function cornerMarks(digits: number[], room: Room): RowMark[] {
  const [inset, total, count] = [insetOf(room), room.caged?.total, digits.length];
  const onTop = total ? Math.ceil(count / 3.5) : Math.max(Math.min(count, 2), Math.ceil(count / 2));
  const rows = [
    { digits: digits.slice(0, onTop), left: total ? total.right + 0.03 : inset },
    { digits: digits.slice(onTop), left: inset },
  ];
  const fitting = rows.map((row) => (1 - inset - row.left) / (row.digits.length * room.pitch));
  const width = Math.min(wantedSize(room) * (room.caged ? 0.9 : 1), ...fitting);
  const [half, level] = [(width * room.pitch) / 2, inset + (width * FIGURE) / 2];
  return rows.flatMap(({ digits, left }, row) =>
    digits.map((digit, at): RowMark => {
      const alone = total && row === 0 ? 1 : 0;
      const along = digits.length > 1 ? at / (digits.length - 1) : alone;
      const x = left + half + along * (1 - inset - left - 2 * half);
      return { digit, x, y: row === 0 ? level : 1 - level, width, kind: "corner" };
    }),
  );
}

function centreMarks(digits: number[], room: Room, corners: RowMark[]): RowMark[] {
  const inset = insetOf(room);
  const [above, below] = [corners.find(({ y }) => y < 0.5), corners.find(({ y }) => y > 0.5)];
  const clear = (mark?: RowMark) => inset + (mark?.width ?? 0) * FIGURE;
  const [top, bottom] = [Math.max(clear(above), room.caged?.total?.bottom ?? 0), 1 - clear(below)];
  const leading = Math.max(LEADING, room.pitch);
  const sizes = range(MOST_ROWS).map((more) =>
    Math.min(
      wantedSize(room) * CENTRE_OVER_CORNER,
      (1 - 2 * inset) / (Math.ceil(digits.length / (more + 1)) * room.pitch),
      (bottom - top) / ((more + 1) * leading),
    ),
  );
  const rows = sizes.findIndex((size) => size * WORTH_A_ROW >= Math.max(...sizes)) + 1;
  const [width = 0, perRow] = [sizes[rows - 1], Math.ceil(digits.length / rows)];
  const reach = (rows * leading * width) / 2;
  const middle = Math.max(top + reach, Math.min(0.5, bottom - reach));
  return digits.map((digit, at) => {
    const row = Math.floor(at / perRow);
    const count = Math.min(perRow, digits.length - row * perRow);
    const x = 0.5 + ((at % perRow) - (count - 1) / 2) * room.pitch * width;
    return {
      digit,
      x,
      y: middle + (row - (rows - 1) / 2) * leading * width,
      width,
      kind: "centre",
    };
  });
}

/** The centre marks, and then the corner marks, in fractions of their cell. */
export function rowMarks({ marks, corners = 0 }: CellView, room: Room): RowMark[] {
  const outer = cornerMarks(digitsIn(corners), room);
  return [...centreMarks(digitsIn(marks), room, outer), ...outer];
}
