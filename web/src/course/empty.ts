import type { Exercise } from "#wasm";

/** How many cells a drill has to look through. */
export const emptyIn = ({ trace: { puzzle, placed = [] } }: Exercise) =>
  [...puzzle].filter((symbol) => symbol === ".").length - placed.length;
