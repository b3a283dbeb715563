/** The room that cages take from their cells, and totals that can be read on a small board. */
import type { Layout, Shape } from "#wasm";

/** With cells smaller than this, a board departs from the look's measures to stay legible. */
export const SNUG_CELL_PX = 40;
const LEAST_TOTAL_PX = 10;
const MOST_GROWTH = 1.5;
/** A figure's width, for type of size 1. */
const FIGURE = 0.6;

const isCage = ({ shapes }: { shapes: Shape[] }) =>
  shapes.some((shape) => shape.shape === "path" && shape.dashed);

/** A caged cell. Where a total stands in its corner, how far in that reaches. */
export interface Caged {
  total?: { right: number; bottom: number };
}

export function cagedCells({ size, legend }: Layout): Map<number, Caged> {
  const drawn = legend?.figures?.flatMap((it) => (it.caged ? { ...it, cells: it.caged } : []));
  const cages = [...(legend?.clues.filter(isCage) ?? []), ...(drawn ?? [])];
  const caged = new Map<number, Caged>(cages.flatMap((it) => it.cells.map((cell) => [cell, {}])));
  for (const shape of cages.flatMap(({ shapes }) => shapes)) {
    if (shape.shape !== "text") continue;
    const [right, bottom] = [
      (shape.x % 1) + FIGURE * shape.size * shape.text.length,
      (shape.y % 1) + shape.size * 0.4,
    ];
    const cell = Math.floor(shape.y) * size + Math.floor(shape.x);
    if (caged.has(cell)) caged.set(cell, { total: { right, bottom } });
  }
  return caged;
}

/** A cage's total and the paper under it, grown from their top left corner. */
function grown(shapes: Shape[], cellPx: number): Shape[] {
  const total = shapes.find((shape) => shape.shape === "text");
  if (!total) return shapes;
  const by = Math.max(1, Math.min(LEAST_TOTAL_PX / (total.size * cellPx), MOST_GROWTH));
  const [left, top] = [total.x, total.y - total.size / 2];
  return shapes.map((shape) => {
    if (shape.shape !== "text" && shape.shape !== "rect") return shape;
    const at = { x: left + (shape.x - left) * by, y: top + (shape.y - top) * by };
    if (shape.shape === "text") return { ...shape, ...at, size: shape.size * by };
    return { ...shape, ...at, width: shape.width * by, height: shape.height * by };
  });
}

export function withLegibleTotals(layout: Layout, cellPx: number): Layout {
  const { legend } = layout;
  if (!legend || cellPx >= SNUG_CELL_PX) return layout;
  const legible = <Drawn extends { shapes: Shape[] }>(it: Drawn) =>
    isCage(it) ? { ...it, shapes: grown(it.shapes, cellPx) } : it;
  const [clues, figures] = [legend.clues.map(legible), legend.figures?.map(legible)];
  return { ...layout, legend: { ...legend, clues, figures } };
}
