/** A player's colours. Each has a texture for cells and a shape for pencil marks, to be told by. */
import { memo, type ReactNode, useId } from "react";
import { bitOf, type CellView, digitsIn } from "./cells";
import { range } from "./geometry";
import { type Point, pair } from "./look";
import "./colours.css";

const TILE = 25;
const [STRIPES, GRID] = ["M0 12.5H25", "M0 12.5H25M12.5 0V25"];
const ROUND = "M-50 0a50 50 0 1 0 100 0a50 50 0 1 0-100 0z";
const SQUARE = "M-46-46H46V46H-46z";
const DIAMOND = "M0-66L56 0L0 66L-56 0z";
const ROOF = "M0-70L46-14V46H-46V-14z";

/** From the sixth, a shape is only outlined. */
const COLOURS = [
  { texture: "M0 17L12.5 8L25 17", angle: 0, shape: ROUND },
  { texture: STRIPES, angle: -45, shape: SQUARE },
  { texture: "M9.5 12.5a3 3 0 1 0 6 0a3 3 0 1 0-6 0", angle: 0, shape: DIAMOND },
  { texture: STRIPES, angle: 0, shape: ROOF },
  { texture: STRIPES, angle: 45, shape: "M0 70L46 14V-46H-46V14z" },
  { texture: STRIPES, angle: 90, shape: ROUND },
  { texture: GRID, angle: 0, shape: SQUARE },
  { texture: GRID, angle: 45, shape: DIAMOND },
  { texture: "", angle: 0, shape: ROOF },
];

/** An area in one colour, with its texture. */
export function Wash({ colour, d }: { colour: number; d: string }) {
  const [id, { texture, angle } = {}] = [useId(), COLOURS[colour - 1]];
  return (
    <g className="wash" data-colour={colour}>
      <pattern
        id={id}
        width={TILE}
        height={TILE}
        patternUnits="userSpaceOnUse"
        patternTransform={`rotate(${angle})`}
      >
        <path d={texture} />
      </pattern>
      <path d={d} className="wash-ground" />
      <path d={d} fill={`url("#${id}")`} />
    </g>
  );
}

/** A pencil mark's text on the shape of its colour, about the origin. */
export const Tint = ({ colour, children }: { colour: number; children: ReactNode }) => (
  <g className="tint" data-colour={colour}>
    <path d={COLOURS[colour - 1]?.shape} />
    {children}
  </g>
);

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

/** The colours of all cells, as one area a colour. */
export const Colours = memo(({ cells, size }: { cells: readonly CellView[]; size: number }) =>
  COLOURS.map((_, at) => {
    const colour = at + 1;
    const slices = cells.map(({ colours = 0 }, cell) => {
      if (!(colours & bitOf(colour))) return "";
      const all = digitsIn(colours);
      return slice(cell, size, all.indexOf(colour), all.length);
    });
    const d = slices.join("");
    return d && <Wash key={colour} colour={colour} d={d} />;
  }),
);
