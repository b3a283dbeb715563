/** Places on a square of cells. Which of them belong together is the `Layout`'s to say. */
import type { HouseKind, Layout } from "#wasm";

export const range = (length: number) => Array.from({ length }, (_, at) => at);

/** The cells of a house, in order. */
export const cellsOf = ({ houses }: Layout, kind: HouseKind, index: number): readonly number[] =>
  houses.find((it) => it.house === kind && it.index === index)?.cells ?? [];

/** The columns and rows in which a cell's pencil marks stand, as on a keypad. */
export function markGrid(size: number) {
  const columns = Math.ceil(Math.sqrt(size));
  return { columns, rows: Math.ceil(size / columns) };
}

/** Such as `r4c5`, as links have it. On screen, a language names its own. */
export const cellName = (size: number, cell: number) =>
  `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

/** The cell that a name such as `r4c5` stands for, if it is on the board. */
export function cellNamed(size: number, name: string): number | undefined {
  const [, row = 0, column = 0] = /^r(\d+)c(\d+)$/i.exec(name)?.map(Number) ?? [];
  const isOnBoard = [row, column].every((place) => place >= 1 && place <= size);
  return isOnBoard ? (row - 1) * size + column - 1 : undefined;
}

export const sizeName = (size: number) => `${size}×${size}`;
