import {
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type RefObject,
  useEffect,
  useRef,
} from "react";
import { useFingerDrags } from "../ui/useFingerDrags";
import type { Point } from "./look";

export interface Selecting {
  /** The selected cells. The last is the cursor. */
  selection?: readonly number[];
  /** Without it, the board cannot be focused or selected in. */
  onSelect?: (cells: number[]) => void;
  /** Lets a drag, Shift or Ctrl select several cells. */
  multiple?: boolean;
  /** Makes each press add or remove a cell, as Ctrl does: a touch screen has no Ctrl. */
  gathers?: boolean;
  /** A press or a drag that selected these cells afresh has ended. */
  onRelease?: (cells: number[]) => void;
  /** A cell was pressed twice; with `adds`, as if to add it to the selection. */
  onDouble?: (cell: number, adds: boolean) => void;
}

type Spot = Pick<MouseEvent, "clientX" | "clientY">;

/** A press that is still held. */
interface Gesture {
  cells: number[];
  does: "replace" | "add" | "remove";
  last: Spot;
  before: readonly number[];
}

/** A drag takes a cell only this near its centre, so that it can go diagonally. */
const REACH = 0.46;
const STRIDE = 0.1;

/** Where a pointer is, in cells. */
export function pointOn(grid: Element, size: number, { clientX, clientY }: Spot): Point {
  const { left, top, width, height } = grid.getBoundingClientRect();
  return { x: ((clientX - left) / width) * size, y: ((clientY - top) / height) * size };
}

/** The cells on the way between two points, which a quick drag leaves far apart. */
export function cellsCrossed(from: Point, to: Point, size: number, reach = REACH): number[] {
  const strides = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE);
  const crossed = new Set<number>();
  for (let at = 1; at <= strides; at++) {
    const along = (axis: keyof Point) => from[axis] + ((to[axis] - from[axis]) * at) / strides;
    const [x, y] = [along("x"), along("y")];
    const isNear = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < reach;
    if (isNear && x < size && y < size) crossed.add(Math.floor(y) * size + Math.floor(x));
  }
  return [...crossed];
}

export const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function cellAt(target: EventTarget | null): number | undefined {
  const element = target instanceof Element ? target.closest<HTMLElement>("[data-cell]") : null;
  return element ? Number(element.dataset.cell) : undefined;
}

export const isModified = (event: MouseEvent | KeyboardEvent) =>
  event.shiftKey || event.ctrlKey || event.metaKey;

/** Roving focus and selection by keyboard, mouse and touch: the handlers for the grid. */
export function useSelection(
  grid: RefObject<HTMLElement | null>,
  size: number,
  { selection = [], onSelect, multiple, gathers, onRelease, onDouble }: Selecting,
  isZoomed: boolean,
  dragSelects: boolean,
) {
  const cursor = selection.at(-1);
  const gesture = useRef<Gesture>(undefined);
  const pointer = useRef("mouse");
  // Otherwise a moving finger pans the board or the page.
  const fingerDrags = Boolean(multiple) && !isZoomed;
  useFingerDrags(grid, fingerDrags && "[data-cell]");

  useEffect(() => {
    if (!grid.current?.matches(":focus-within")) return;
    grid.current
      .querySelector<HTMLElement>(`[data-cell="${cursor}"]`)
      ?.focus({ preventScroll: true });
  }, [grid, cursor]);

  if (!onSelect) return {};
  const without = (cells: readonly number[], gone: number[]) =>
    cells.filter((cell) => !gone.includes(cell));
  const select = (cell: number, adds: boolean) =>
    onSelect(adds && multiple ? [...without(selection, [cell]), cell] : [cell]);
  const take = (held: Gesture, cells: number[]) => {
    const next =
      held.does === "remove"
        ? without(held.cells, cells)
        : [...held.cells, ...without(cells, held.cells)];
    if (next.length === held.cells.length) return;
    held.cells = next;
    onSelect(next);
  };
  const press = (event: MouseEvent) => {
    const cell = cellAt(event.target);
    if (cell === undefined || event.button !== 0) return;
    const keeps = multiple && (gathers || isModified(event));
    const does = !keeps ? "replace" : selection.includes(cell) ? "remove" : "add";
    gesture.current = { cells: keeps ? [...selection] : [], does, last: event, before: selection };
    take(gesture.current, [cell]);
  };
  const release = () => {
    if (gesture.current?.does === "replace") onRelease?.(gesture.current.cells);
    gesture.current = undefined;
  };
  /** The press was the start of a pinch. */
  const abandon = () => {
    if (gesture.current) onSelect([...gesture.current.before]);
    gesture.current = undefined;
  };

  return {
    onKeyDown(event: KeyboardEvent) {
      const [move, from] = [MOVES[event.key], cellAt(event.target)];
      if (!move || from === undefined || event.altKey || event.defaultPrevented) return;
      event.preventDefault();
      const row = (Math.floor(from / size) + move[0] + size) % size;
      select(row * size + ((from + move[1] + size) % size), isModified(event));
    },
    onKeyUp(event: KeyboardEvent) {
      const arrivedAt = event.key === "Tab" ? cellAt(event.target) : undefined;
      if (arrivedAt !== undefined && cursor === undefined) select(arrivedAt, false);
    },
    onPointerDown(event: PointerEvent) {
      pointer.current = event.pointerType;
      if (!event.isPrimary && gesture.current) abandon();
      else if (event.pointerType !== "mouse" && fingerDrags) press(event);
    },
    // Unlike a pointer's, a mouse's press says whether it is the second of a double click.
    onMouseDown(event: MouseEvent) {
      // A finger sends one too, but only after a tap, and never after a swipe.
      if (pointer.current === "mouse" || !fingerDrags) press(event);
    },
    onPointerMove(event: PointerEvent) {
      if (event.buttons !== 1) gesture.current = undefined;
      const held = gesture.current;
      if (!held || !multiple || !dragSelects) return;
      const at = (spot: Spot) => pointOn(event.currentTarget, size, spot);
      take(held, cellsCrossed(at(held.last), at(event), size));
      held.last = event;
    },
    onPointerUp: release,
    onMouseUp: release,
    onPointerCancel: abandon,
    onDoubleClick(event: MouseEvent) {
      const cell = cellAt(event.target);
      if (cell !== undefined) onDouble?.(cell, Boolean(gathers) || isModified(event));
    },
  };
}
