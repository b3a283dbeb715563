import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type RefObject,
  useRef,
  useState,
} from "react";
import { useFingerDrags } from "../ui/useFingerDrags";
import type { Point } from "./look";
import { cellAt, cellsCrossed, isModified, MOVES, pointOn } from "./useSelection";

/** A tap, a drag, or Shift with an arrow key. */
export interface Stroke {
  /** Where it began, in cells. */
  at: Point;
  /** The column and row of each cell on its way, from 0. Some may lie off the board. */
  path: Point[];
  /** Whether Shift or Ctrl was held with the pointer. */
  adds?: boolean;
}

export interface Stroking {
  onStroke: (stroke: Stroke) => void;
  /** What to draw over the board, given any stroke that is under way. */
  overlay: (stroke: Stroke | undefined) => ReactNode;
}

/** A shorter drag, in cells, is a tap that slipped. */
const LEAST_DRAG = 0.35;
/** Less than a selection's, since a line must cut corners cleanly. */
const REACH = 0.4;

/** The path as far as a cell, through any that a drag between centres has missed. */
function goneOn(path: Point[], to: Point): Point[] {
  const last = path.at(-1) ?? to;
  const next = { x: last.x + Math.sign(to.x - last.x), y: last.y + Math.sign(to.y - last.y) };
  return next.x === last.x && next.y === last.y ? path : goneOn([...path, next], to);
}

/** Strokes by mouse, finger and keyboard: the one under way, and handlers for all around the grid. */
export function useStroke(
  [pane, grid]: [RefObject<HTMLElement | null>, RefObject<HTMLElement | null>],
  size: number,
  stroking: Stroking | undefined,
  isZoomed: boolean,
) {
  const held = useRef<{ stroke: Stroke; last: Point }>(undefined);
  const [stroke, show] = useState<Stroke>();
  useFingerDrags(pane, Boolean(stroking) && !isZoomed && ".board-sheet");
  if (!stroking) return {};
  const pointOf = (event: PointerEvent) =>
    pointOn(grid.current ?? event.currentTarget, size, event);
  const pointAt = (cell: number) => ({ x: cell % size, y: Math.floor(cell / size) });
  const drop = () => {
    held.current = undefined;
    show(undefined);
  };
  const handlers = {
    onPointerDown(event: PointerEvent) {
      // A second finger means a pinch.
      if (!event.isPrimary || event.button !== 0) return drop();
      const at = pointOf(event);
      const path = [{ x: Math.floor(at.x), y: Math.floor(at.y) }];
      held.current = { stroke: { at, path, adds: isModified(event) }, last: at };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (!held.current) return;
      const [{ stroke, last }, point] = [held.current, pointOf(event)];
      const hasLeft = Math.hypot(point.x - stroke.at.x, point.y - stroke.at.y) > LEAST_DRAG;
      if (!hasLeft && stroke.path.length === 1) return;
      const path = cellsCrossed(last, point, size, REACH).map(pointAt).reduce(goneOn, stroke.path);
      held.current = { stroke: { ...stroke, path }, last: point };
      if (path !== stroke.path) show(held.current.stroke);
    },
    onPointerUp() {
      const done = held.current?.stroke;
      drop();
      if (!done) return;
      grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
      stroking.onStroke(done);
    },
    onPointerCancel: drop,
    onKeyDownCapture(event: KeyboardEvent) {
      if (event.key === "Escape" && held.current) {
        event.preventDefault();
        drop();
      }
      const [move, cell] = [MOVES[event.key], cellAt(event.target)];
      if (!move || cell === undefined || !event.shiftKey || event.altKey) return;
      event.preventDefault();
      const { x, y } = pointAt(cell);
      const to = { x: x + move[1], y: y + move[0] };
      stroking.onStroke({ at: { x: x + 0.5, y: y + 0.5 }, path: [{ x, y }, to] });
    },
  };
  return { handlers, overlay: stroking.overlay(stroke) };
}
