/** A player's colours. Each has a texture for cells and a shape for pencil marks, to be told by. */
import { memo, useId } from "react";
import { bitOf, type CellView, digitsIn } from "./cells";
import { range } from "./geometry";
import { LOOK, type PieceName, type Point, pair } from "./look";
import { Piece } from "./Piece";

/** An area in one colour, with its texture. Clues show through. */
export function Wash({ colour, d }: { colour: number; d: string }) {
  const [id, { texture, angle } = {}] = [useId(), LOOK.colours[colour - 1]];
  return (
    <g className="wash" data-colour={colour}>
      <pattern
        id={id}
        width={LOOK.tile}
        height={LOOK.tile}
        patternUnits="userSpaceOnUse"
        patternTransform={`rotate(${angle})`}
      >
        <Piece name="texture" with={{ d: texture }} />
      </pattern>
      <Piece name="wash-ground" with={{ d }} />
      <path d={d} fill={`url("#${id}")`} />
    </g>
  );
}

/** A pencil mark on the shape of its colour, about the origin. */
export function Tint({ colour, digit }: { colour: number; digit: number }) {
  const { shape, piece = "solid-tint" } = LOOK.colours[colour - 1] ?? {};
  return (
    <g className="tint" data-colour={colour}>
      <Piece name={piece as PieceName} says={digit} with={{ d: shape }} />
    </g>
  );
}

/** A point on a cell's edge, clockwise from its top left corner; each side is 1 long. */
function onEdge(along: number): Point {
  const rising = (from: number) => Math.max(0, Math.min((along % 4) - from, 1));
  return { x: rising(0) - rising(2), y: rising(1) - rising(3) };
}

/** Slanted, so that no edge between colours passes for one of the grid's lines. */
const FIRST_EDGE = 2.3;

/** One of `count` equal slices of a cell. */
function slice(cell: number, size: number, at: number, count: number): string {
  const [from = 0, to = 0] = [at, at + 1].map((it) => FIRST_EDGE + (4 * it) / count);
  const corners = range(8).filter((corner) => corner > from && corner < to);
  const points = [
    ...(count > 1 ? [{ x: 0.5, y: 0.5 }] : []),
    ...[from, ...corners, to].map(onEdge),
  ];
  const [left, top] = [cell % size, Math.floor(cell / size)];
  return `M${points.map(({ x, y }) => pair({ x: left + x, y: top + y })).join("L")}z`;
}

/** For each colour, the path round all that has it. */
export const washesOf = (cells: readonly CellView[], size: number) =>
  LOOK.colours.map((_, at) => {
    const colour = at + 1;
    const slices = cells.map(({ colours = 0 }, cell) => {
      if (!(colours & bitOf(colour))) return "";
      const all = digitsIn(colours);
      return slice(cell, size, all.indexOf(colour), all.length);
    });
    return slices.join("");
  });

export const Colours = memo(({ cells, size }: { cells: readonly CellView[]; size: number }) =>
  washesOf(cells, size).map((d, at) => d && <Wash key={at} colour={at + 1} d={d} />),
);
