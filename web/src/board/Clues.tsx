import { memo } from "react";
import type { Ink, Layout, Shape } from "#wasm";
import { pair, UNIT } from "./look";
import { Piece } from "./Piece";

const named = (ink: Ink | undefined) => (ink ? `clue-${ink}` : "none");

function drawn(shape: Shape, key: number) {
  switch (shape.shape) {
    case "path": {
      const points = shape.points.map(([x, y]) => pair({ x, y })).join(" ");
      const line = { points, stroke: named(shape.ink), "stroke-width": shape.width * UNIT };
      return <Piece key={key} name={shape.dashed ? "clue-dashes" : "clue-line"} with={line} />;
    }
    case "rect": {
      const lengths = [shape.x, shape.y, shape.width, shape.height, shape.radius];
      const [x, y, width, height, rx] = lengths.map((it) => it * UNIT);
      const inks = { fill: named(shape.fill), stroke: named(shape.stroke) };
      return <Piece key={key} name="clue-rect" with={{ x, y, width, height, rx, ...inks }} />;
    }
    case "text": {
      const { size, anchor, ink } = shape;
      const type = { "font-size": size * UNIT, "text-anchor": anchor, fill: named(ink) };
      return <Piece key={key} name="clue-text" at={shape} says={shape.text} with={type} />;
    }
  }
}

interface CluesProps {
  layout: Layout;
  /** Which clues: those over the grid's lines, or those under them. */
  onTop: boolean;
}

/** A variant's clues, from the engine's shapes. */
export const Clues = memo(({ layout: { legend }, onTop }: CluesProps) => {
  const shapes = legend?.clues.filter((it) => it.onTop === onTop).flatMap((it) => it.shapes);
  return shapes && <g className="clues">{shapes.map(drawn)}</g>;
});
