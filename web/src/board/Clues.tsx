/** Clues, and what their setter drew. The engine's counterpart is `draw/clues.rs`. */
import { type CSSProperties, memo, useId } from "react";
import type { DrawnFigure, Ink, Shape } from "#wasm";
import type { SeenLayout } from "./fog";
import { LOOK, pair, UNIT } from "./look";
import { Piece } from "./Piece";

const named = (ink: Ink | undefined) => (ink ? `clue-${ink}` : "none");

/** A shape of a setter's figure has that figure's `edge`. */
function drawn(shape: Shape, key: number, edge?: number) {
  const isOwn = edge === undefined;
  const edging = isOwn ? {} : { "stroke-width": edge * UNIT };
  switch (shape.shape) {
    case "path": {
      const points = shape.points.map(([x, y]) => pair({ x, y })).join(" ");
      const line = { points, stroke: named(shape.ink), "stroke-width": shape.width * UNIT };
      const solid = isOwn ? "clue-line" : "figure-line";
      return <Piece key={key} name={shape.dashed ? "clue-dashes" : solid} with={line} />;
    }
    case "rect": {
      const lengths = [shape.x, shape.y, shape.width, shape.height, shape.radius];
      const [x, y, width, height, rx] = lengths.map((it) => it * UNIT);
      const inks = { fill: named(shape.fill), stroke: named(shape.stroke), ...edging };
      return <Piece key={key} name="clue-rect" with={{ x, y, width, height, rx, ...inks }} />;
    }
    case "text": {
      const { size, anchor, ink } = shape;
      const type = { "font-size": size * UNIT, "text-anchor": anchor, fill: named(ink), ...edging };
      const name = isOwn ? "clue-text" : "figure-text";
      return <Piece key={key} name={name} at={shape} says={shape.text} with={type} />;
    }
  }
}

function figure({ pen, paper, edge, turn, shapes }: DrawnFigure, key: number) {
  const inks = {
    "--pen-by-day": pen[0],
    "--pen-by-night": pen[1],
    "--paper-by-day": paper[0],
    "--paper-by-night": paper[1],
  } as CSSProperties;
  const transform = turn && `rotate(${turn[0]} ${pair({ x: turn[1][0], y: turn[1][1] })})`;
  return (
    <g key={key} className="figure" style={inks} transform={transform}>
      {shapes.map((shape, at) => drawn(shape, at, edge))}
    </g>
  );
}

function square(x: number, y: number, side: number) {
  const length = Math.round(side * UNIT);
  return `M${pair({ x, y })}h${length}v${length}h-${length}z`;
}

const foggedSquares = ({ size, fogged = [] }: SeenLayout) =>
  fogged.map((cell) => square(cell % size, Math.floor(cell / size), 1)).join("");

export const Fog = ({ layout }: { layout: SeenLayout }) =>
  layout.fogged && <Piece name="fog" with={{ d: foggedSquares(layout) }} />;

interface CluesProps {
  layout: SeenLayout;
  /** Which clues: those over the grid's lines, or those under them. */
  onTop: boolean;
}

/** The engine's shapes. None shows beyond the margin, or under fog. */
export const Clues = memo(({ layout, onTop }: CluesProps) => {
  const sight = useId();
  const { size, legend, fogged } = layout;
  if (!legend) return null;
  const { figures, clues, margin } = legend;
  const room = margin + LOOK.picture.edge / UNIT;
  const isClipped = figures ?? fogged;
  return (
    <g className="clues" clipPath={isClipped && `url(#${sight})`}>
      {isClipped && (
        <clipPath id={sight}>
          <path
            clipRule="evenodd"
            d={square(-room, -room, size + 2 * room) + foggedSquares(layout)}
          />
        </clipPath>
      )}
      {figures?.filter((it) => it.onTop === onTop).map(figure)}
      {clues
        .flatMap((it) => (it.onTop === onTop ? it.shapes : []))
        .map((shape, at) => drawn(shape, at))}
    </g>
  );
});
