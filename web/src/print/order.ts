import { LEVELS } from "../puzzle/order";
import type { Exercise } from "./calls";

/**
 * As given; by rating with variants left at the end, as the books of older links are numbered; or
 * by level, and then by minutes or a variant's effort.
 */
export const ORDERS = ["given", "graded", "rising"] as const;
export type BookOrder = (typeof ORDERS)[number];

export function inOrder(exercises: readonly Exercise[], order: BookOrder) {
  const last = [Number.MAX_SAFE_INTEGER, 0, 0, 0];
  const keyOf = ({ difficulty }: Exercise) => {
    if (!difficulty) return last;
    const { level, minutes, rating, effort, complete } = difficulty;
    const rank = LEVELS.indexOf(level);
    if (typeof rating === "number")
      return order === "graded" ? [rating, 0, 0, 0] : [rank, 0, minutes ?? 0, rating];
    return order === "rising" ? [rank, 1, (complete && effort) || 0, 0] : last;
  };
  const compare = (a: number[], b: number[]) =>
    a.map((it, at) => it - (b[at] ?? 0)).find(Boolean) ?? 0;
  return exercises.toSorted((a, b) => (order === "given" ? 0 : compare(keyOf(a), keyOf(b))));
}
