/** The page's sentences in the form of the engine's, and the things on a board that they name. */
import type { HouseKind, Role, Span } from "#wasm";

export type Words = Span[];

export interface CellPart {
  cell: number;
  /** Of its board. */
  size: number;
  role?: Role;
}

export interface HousePart {
  house: HouseKind;
  index: number;
  role?: Role;
}

export interface DigitPart {
  digit: number;
  symbol: string;
  role?: Role;
}

export type Part = CellPart | HousePart | DigitPart;

export const plain = (words: Words) => words.map(({ text }) => text).join("");
