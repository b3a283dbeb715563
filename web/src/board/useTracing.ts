import { type PointerEvent, useRef, useState } from "react";
import type { Candidate, Link } from "#wasm";
import type { Point } from "./look";
import type { Paint } from "./scene";
import { pointOn } from "./useSelection";

export interface Tracing {
  kind: Link["kind"];
  onLine: (from: Candidate, to: Candidate) => void;
}

/** A shorter drag, in cells, is a tap that slipped. */
const LEAST_DRAG = 0.25;

export const lineOf = (from: Candidate, to: Candidate, kind: Link["kind"]): Link => ({
  from: [from],
  to: [to],
  kind,
  arrow: false,
});

const between = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y);

/** Of the pencil marks in the cell at `point`, the nearest. */
function markAt(paints: Paint[], size: number, point: Point): Candidate | undefined {
  const cell = Math.floor(point.y) * size + Math.floor(point.x);
  const marks = point.x >= 0 && point.x < size ? (paints[cell]?.marks ?? []) : [];
  const [nearest] = [...marks].sort((a, b) => between(a, point) - between(b, point));
  return nearest && { cell, digit: nearest.digit };
}

/** Draws a line by a drag from one pencil mark to another: the line so far, and the grid's handlers. */
export function useTracing(paints: Paint[], size: number, tracing: Tracing | undefined) {
  const start = useRef<Point>(undefined);
  const [traced, setTraced] = useState<Link>();
  if (!tracing) return {};
  const endsAt = (event: PointerEvent) => {
    const point = pointOn(event.currentTarget, size, event);
    if (!start.current || between(start.current, point) < LEAST_DRAG) return undefined;
    const [from, to] = [markAt(paints, size, start.current), markAt(paints, size, point)];
    return from && to && (from.cell !== to.cell || from.digit !== to.digit) && { from, to };
  };
  const drop = () => {
    start.current = undefined;
    setTraced(undefined);
  };
  const handlers = {
    onPointerDown(event: PointerEvent) {
      // A second finger is for a pinch.
      if (!event.isPrimary && start.current) drop();
      else if (event.button === 0) start.current = pointOn(event.currentTarget, size, event);
    },
    onPointerMove(event: PointerEvent) {
      if (event.buttons !== 1) return drop();
      const ends = endsAt(event);
      const line = ends ? lineOf(ends.from, ends.to, tracing.kind) : undefined;
      if (JSON.stringify(line) !== JSON.stringify(traced)) setTraced(line);
    },
    onPointerUp(event: PointerEvent) {
      const ends = endsAt(event);
      drop();
      if (ends) tracing.onLine(ends.from, ends.to);
    },
    onPointerCancel: drop,
  };
  return { traced, handlers };
}
