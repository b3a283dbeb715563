import { LEVELS } from "../puzzle/order";
import type { Exercise } from "./calls";

/** As given; by rating, as the books of older links are numbered; or by level and then by minutes. */
export const ORDERS = ["given", "graded", "timed"] as const;
export type BookOrder = (typeof ORDERS)[number];

/** Variants, which have no rating, keep their order at the end. */
export function inOrder(exercises: readonly Exercise[], order: BookOrder) {
  const keyOf = ({ difficulty }: Exercise) => {
    if (difficulty?.rating === undefined) return [Number.MAX_SAFE_INTEGER, 0, 0];
    const { level, minutes, rating } = difficulty;
    return order === "timed" ? [LEVELS.indexOf(level), minutes ?? 0, rating] : [rating, 0, 0];
  };
  const compare = (a: number[], b: number[]) =>
    a.map((it, at) => it - (b[at] ?? 0)).find(Boolean) ?? 0;
  return exercises.toSorted((a, b) => (order === "given" ? 0 : compare(keyOf(a), keyOf(b))));
}
