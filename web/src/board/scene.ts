/**
 * Turns cells and a drawing into what each cell paints, and where its pencil marks stand.
 * The engine's counterpart is `draw/cells.rs`, which has no cramped boards.
 */
import type { Drawing, Layout, Role, Shape, Span } from "#wasm";
import { bitOf, type CellView, digitsIn } from "./cells";
import { cellsOf, markGrid } from "./geometry";
import { LOOK, type Point } from "./look";

/** A cell, house or digit that the reader is pointing at. */
export type Pointed = Pick<Span, "cell" | "digit" | "house" | "index">;

/** A pencil mark. Its width is in cells. */
export interface Mark extends Point {
  digit: number;
  width: number;
  role?: Role;
}

export interface Paint {
  centre: Point;
  tint?: Role;
  lit?: Role;
  marks: Mark[];
  /** Whether its marks touch, and so have no room to swell. */
  isTight: boolean;
  /** Whether some pencil marks are left out for want of room. */
  hasMore: boolean;
}

/** What a board with no room for all its pencil marks must still show. */
export interface Cramped {
  /** The newest part of the drawing. */
  focus?: Drawing;
  /** The words beside the board. */
  spans?: readonly Span[];
}

const MOST_PACKED = 4;
const { margin, widestOnKeypad, widestPacked, widestAlone, packedAbove, inCage } = LOOK.marks;

/** Places a mark in its cell, at `slot` in a grid that has room for `count`. */
function arrange(digit: number, slot: number, count: number, widest: number): Mark {
  const { columns, rows } = markGrid(count);
  const inner = 1 - 2 * margin;
  const x = margin + (inner * ((slot % columns) + 0.5)) / columns;
  const y = margin + (inner * (Math.floor(slot / columns) + 0.5)) / rows;
  return { digit, x, y, width: Math.min(inner / columns, widest) };
}

/** Each digit in its own place, as on a keypad. */
const keypadMarks = (digits: number[], size: number) =>
  digits.map((digit) => arrange(digit, digit - 1, size, widestOnKeypad));

/** As large as their number allows: for small cells, and for those that a large board lights. */
const packedMarks = (digits: number[]) =>
  digits.map((digit, slot, { length }) =>
    arrange(digit, slot, length, length > 1 ? widestPacked : widestAlone),
  );

/** Clear of a cage's outline, and of the total in its corner. */
const insideCage = ({ digit, x, y, width }: Mark): Mark => ({
  digit,
  x: inCage.left + inCage.across * x,
  y: inCage.top + inCage.down * y,
  width: inCage.width * width,
});

const isOutline = (shape: Shape) => shape.shape === "path" && shape.dashed;

/** The pencil marks that a drawing names, by cell and digit, with their roles. */
function drawnMarks({ candidates = [], links = [] }: Drawing) {
  const drawn = new Map<number, Map<number, Role | undefined>>();
  const add = (cell: number, digit: number, role?: Role) =>
    drawn.set(cell, (drawn.get(cell) ?? new Map()).set(digit, role));
  for (const end of links.flatMap((link) => [...link.from, ...link.to])) add(end.cell, end.digit);
  for (const mark of candidates) add(mark.cell, mark.digit, mark.role);
  return drawn;
}

/**
 * Chooses a cramped cell's marks. Those that the words or the newest part of the drawing name are
 * always shown; older ones, and then the rest, only if they fit.
 */
function sifter(drawing: Drawing, { focus = drawing, spans = [] }: Cramped) {
  const [drawn, newest] = [drawnMarks(drawing), drawnMarks(focus)];
  const lit = new Set(drawing.cells?.map(({ cell }) => cell));
  const citedCells = new Set(spans.map(({ cell }) => cell));
  const citedDigits = new Set(spans.map(({ digit }) => digit));
  return (cell: number, all: number[]) => {
    const isCited = citedCells.has(cell);
    const matters = drawn.size === 0 || lit.has(cell) || isCited;
    const isNeeded = (digit: number) =>
      newest.get(cell)?.has(digit) || (isCited && citedDigits.has(digit));
    const withOlder = all.filter((digit) => isNeeded(digit) || drawn.get(cell)?.has(digit));
    const fitting = (matters ? [all, withOlder] : [withOlder]).find(
      (it) => it.length <= MOST_PACKED,
    );
    const shown = fitting ?? all.filter(isNeeded);
    return { shown, hasMore: shown.length < (matters ? all : withOlder).length };
  };
}

export function paintCells(
  layout: Layout,
  cells: readonly CellView[],
  drawing: Drawing,
  cramped?: Cramped,
) {
  const { size } = layout;
  const tints = new Map<number, Role>();
  for (const { house, index, role } of drawing.houses ?? []) {
    for (const cell of cellsOf(layout, house, index)) tints.set(cell, role);
  }
  const lights = new Map(drawing.cells?.map(({ cell, role }) => [cell, role]));
  const drawn = drawnMarks(drawing);
  const caged = new Set(
    layout.legend?.clues.flatMap((it) => (it.shapes.some(isOutline) ? it.cells : [])),
  );
  const sift = cramped && sifter(drawing, cramped);
  return cells.map((view, cell): Paint => {
    const [left, top] = [cell % size, Math.floor(cell / size)];
    const roles = drawn.get(cell);
    const named = [...(roles?.keys() ?? [])].reduce((marks, digit) => marks | bitOf(digit), 0);
    const all = view.digit ? [] : digitsIn(view.marks | named);
    const { shown, hasMore } = sift?.(cell, all) ?? { shown: all, hasMore: false };
    const isPacked = cramped !== undefined || (size > packedAbove && roles !== undefined);
    const placed = isPacked ? packedMarks(shown) : keypadMarks(shown, size);
    const marks = (caged.has(cell) ? placed.map(insideCage) : placed).map(
      ({ digit, x, y, width }) => ({
        digit,
        x: left + x,
        y: top + y,
        width,
        role: roles?.get(digit),
      }),
    );
    const digitRole = roles?.get(view.digit);
    const isConclusion = digitRole === "placed" && view.origin !== "guessed";
    return {
      centre: { x: left + 0.5, y: top + 0.5 },
      tint: tints.get(cell),
      lit: isConclusion ? digitRole : (lights.get(cell) ?? digitRole),
      marks,
      isTight: isPacked && shown.length > 1,
      hasMore,
    };
  });
}

/** The cells that something pointed at covers. */
export function pointedCells(layout: Layout, { cell, house, index }: Pointed): readonly number[] {
  if (cell !== undefined) return [cell];
  return house !== undefined && index !== undefined ? cellsOf(layout, house, index) : [];
}
