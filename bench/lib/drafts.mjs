// Variants as a setter has them before the last clue is drawn.

import { at } from "./at.mjs";

/** @import { Random } from "./types.js" */
/** @typedef {{ grid: { given?: boolean, value?: number }[][] }} FPuzzle */

/**
 * A puzzle in f-puzzles' JSON less one of its clues, or one of its givens if it has no clue.
 * @param {FPuzzle} puzzle
 * @param {Random} random
 * @returns {FPuzzle}
 */
export function lessOneClue(puzzle, random) {
  const draft = structuredClone(puzzle);
  const lists = Object.values(draft).filter((list) => Array.isArray(list) && list !== draft.grid);
  const clues = lists.flatMap((list) =>
    list.flatMap((item, index) => (item instanceof Object ? [{ list, index }] : [])),
  );
  if (clues.length > 0) {
    const { list, index } = at(clues, random(clues.length));
    list.splice(index, 1);
  } else {
    const givens = draft.grid.flat().filter((cell) => cell.given);
    const lost = at(givens, random(givens.length));
    [lost.given, lost.value] = [undefined, undefined];
  }
  return draft;
}
