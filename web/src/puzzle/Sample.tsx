/** A small window on the board, with one group of drawings in it and no other. */
import type { Shape } from "#wasm";
import { Clues, Fog } from "../board/Clues";
import type { SeenLayout } from "../board/fog";
import { type Point, UNIT } from "../board/look";

/** In cells. */
const SIDE = 1.5;

function pointsOf(shape: Shape): Point[] {
  if (shape.shape === "path") return shape.points.map(([x, y]) => ({ x, y }));
  if (shape.shape === "text") return [shape];
  return [{ x: shape.x + shape.width / 2, y: shape.y + shape.height / 2 }];
}

const figuresOf = ({ legend }: SeenLayout, motif: number) =>
  legend?.figures?.filter((it) => it.motif === motif) ?? [];

/** A point of the group that is not under fog. */
function pointInSight(layout: SeenLayout, motif: number) {
  const { size, legend, fogged } = layout;
  const centre = (cell: number) => ({ x: (cell % size) + 0.5, y: Math.floor(cell / size) + 0.5 });
  const drawn = figuresOf(layout, motif).flatMap(
    (it) => it.caged?.map(centre) ?? it.shapes.flatMap(pointsOf),
  );
  const isLit = ({ x, y }: Point) =>
    x < 0 || x >= size || !fogged?.includes(Math.floor(y) * size + Math.floor(x));
  return [...drawn, ...(legend?.motifs?.[motif]?.cells.map(centre) ?? [])].find(isLit);
}

export const isInSight = (layout: SeenLayout, motif: number) =>
  !layout.fogged?.length || pointInSight(layout, motif) !== undefined;

export function Sample({ layout, motif }: { layout: SeenLayout; motif: number }) {
  const { x, y } = pointInSight(layout, motif) ?? { x: 0, y: 0 };
  const legend = layout.legend && {
    ...layout.legend,
    clues: [],
    figures: figuresOf(layout, motif),
  };
  const window = [x - SIDE / 2, y - SIDE / 2, SIDE, SIDE].map((it) => it * UNIT);
  return (
    <svg className="picture sample" viewBox={window.join(" ")} aria-hidden="true">
      <Fog layout={layout} />
      <Clues layout={{ ...layout, legend }} onTop={false} />
      <Clues layout={{ ...layout, legend }} onTop />
    </svg>
  );
}
