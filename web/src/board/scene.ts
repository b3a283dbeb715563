/**
 * Turns cells and a drawing into what each cell paints, and where its pencil marks stand.
 * The engine's counterpart is `draw/cells.rs`, which has no small boards, and is told where a player's marks stand.
 */
import type { Alphabet, Drawing, Layout, Link, Role, Span } from "#wasm";
import { type Caged, cagedCells, SNUG_CELL_PX } from "./cages";
import { bitOf, type CellView, digitsIn } from "./cells";
import { cellsOf, markGrid } from "./geometry";
import { LOOK, type Point } from "./look";
import { type RowMark, rowMarks } from "./rows";

/** A cell, house or digit that the reader is pointing at. */
export type Pointed = Pick<Span, "cell" | "digit" | "house" | "index">;

/** A pencil mark. Its width is in cells. */
export interface Mark extends Point {
  digit: number;
  width: number;
  role?: Role;
  /** Absent where it stands as on a keypad. */
  kind?: RowMark["kind"];
  colour?: number;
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

/** How a board on a screen is shown. */
export interface Fit {
  cellPx: number;
  alphabet?: Alphabet;
  /** Whether pencil marks stand in the middle of their cell, and not each in its own place. */
  isCentred?: boolean;
  /** The player's lines, whose ends need room. */
  lines?: Link[];
}

const MOST_PACKED = 4;
/** A player's marks are left out where their type would be smaller than this. */
const LEAST_ROW_PX = 5;
/** From one mark of a row to the next: of a figure, of one in a shape, and of two figures. */
const PITCH = { close: 0.64, shaped: 1.16, numbers: 1.15 };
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

/** On a small board, only a total's own cell makes way for it. */
function snugCage({ total }: Caged): typeof inCage {
  const top = total ? total.bottom - 0.02 : 0.06;
  return { left: 0.06, top, across: 0.88, down: 0.94 - top, width: total ? 0.74 : 0.92 };
}

/** Clear of a cage's outline, and of the total in its corner. */
const inside = (room: typeof inCage, { digit, x, y, width }: Mark): Mark => ({
  digit,
  x: room.left + room.across * x,
  y: room.top + room.down * y,
  width: room.width * width,
});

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
  { cellPx, alphabet, isCentred, lines }: Fit = { cellPx: LOOK.picture.cellPx },
) {
  const { size } = layout;
  const tints = new Map<number, Role>();
  for (const { house, index, role } of drawing.houses ?? []) {
    for (const cell of cellsOf(layout, house, index)) tints.set(cell, role);
  }
  const lights = new Map(drawing.cells?.map(({ cell, role }) => [cell, role]));
  const drawn = drawnMarks(drawing);
  const [cages, linked] = [cagedCells(layout), drawnMarks({ links: lines })];
  const sift = cramped && sifter(drawing, cramped);
  const inRows = (view: CellView, cell: number) => {
    const own = view.tints || linked.has(cell) ? PITCH.shaped : PITCH.close;
    const pitch = alphabet === "1-16" ? PITCH.numbers : own;
    const all: Mark[] = rowMarks(view, { cellPx, pitch, caged: cages.get(cell) });
    const placed = all.filter(({ width }) => !cramped || width * cellPx >= LEAST_ROW_PX);
    return { placed, hasMore: placed.length < all.length, isTight: true };
  };
  const inPlaces = (view: CellView, cell: number) => {
    const [roles, caged] = [drawn.get(cell), cages.get(cell)];
    const named = [...(roles?.keys() ?? [])].reduce((marks, digit) => marks | bitOf(digit), 0);
    const all = view.digit ? [] : digitsIn(view.marks | named);
    const { shown, hasMore } = sift?.(cell, all) ?? { shown: all, hasMore: false };
    const isPacked = cramped !== undefined || (size > packedAbove && roles !== undefined);
    const placed = isPacked ? packedMarks(shown) : keypadMarks(shown, size);
    const room = caged && (cellPx < SNUG_CELL_PX ? snugCage(caged) : inCage);
    const isTight = isPacked && shown.length > 1;
    return { placed: room ? placed.map((mark) => inside(room, mark)) : placed, hasMore, isTight };
  };
  return cells.map((view, cell): Paint => {
    const [left, top] = [cell % size, Math.floor(cell / size)];
    const roles = drawn.get(cell);
    const hasRows = !view.digit && !roles && (view.corners || (isCentred && view.marks));
    const { placed, hasMore, isTight } = (hasRows ? inRows : inPlaces)(view, cell);
    const marks = placed.map(({ digit, x, y, width, kind }) => ({
      digit,
      x: left + x,
      y: top + y,
      width,
      kind,
      role: roles?.get(digit),
      colour: view.tints?.[digit],
    }));
    const digitRole = roles?.get(view.digit);
    const isConclusion = digitRole === "placed" && view.origin !== "guessed";
    return {
      centre: { x: left + 0.5, y: top + 0.5 },
      tint: tints.get(cell),
      lit: isConclusion ? digitRole : (lights.get(cell) ?? digitRole),
      marks,
      isTight,
      hasMore,
    };
  });
}

/** The cells that something pointed at covers. */
export function pointedCells(layout: Layout, { cell, house, index }: Pointed): readonly number[] {
  if (cell !== undefined) return [cell];
  return house !== undefined && index !== undefined ? cellsOf(layout, house, index) : [];
}
