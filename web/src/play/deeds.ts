/** The digits and strikes of a game, each with the position in which it was made. */
import type { Candidate } from "#wasm";
import { bitOf } from "../board/cells";
import { puzzleOf } from "../engine/puzzle";
import type { Move } from "../learn/calls";
import type { LinkedPuzzle } from "../puzzle/link";
import type { Game } from "../storage/games";
import { sheetAt } from "./history";
import { changed, claimsOf } from "./sheet";

export interface Deed {
  position: LinkedPuzzle;
  move: Move;
}

const isIn = (list: Candidate[]) => (it: Candidate) =>
  list.some(({ cell, digit }) => cell === it.cell && digit === it.digit);

/** In order. Of a move that strikes several candidates, one stands for all. */
export function deedsOf(game: Game): Deed[] {
  const puzzle = { ...puzzleOf(game), alphabet: game.alphabet };
  let sheet = sheetAt(game, 0);
  let before = claimsOf(sheet);
  return game.moves.slice(0, game.cursor).flatMap((changes) => {
    const [was, { struck }] = [before, sheet];
    sheet = changed(sheet, changes);
    before = claimsOf(sheet);
    const written = before.placed.find((it) => !isIn(was.placed)(it));
    // An old strike is claimed again when the digit that hid it is erased.
    const gone = before.eliminated.find(
      (it) => !isIn(was.eliminated)(it) && !((struck[it.cell] ?? 0) & bitOf(it.digit)),
    );
    const made = written ?? gone;
    if (!made) return [];
    // A digit may be written over another.
    const placed = was.placed.filter(({ cell }) => cell !== made.cell);
    const position = { ...puzzle, placed, eliminated: was.eliminated };
    return [{ position, move: { ...made, places: made === written } }];
  });
}

/** The latest that is still on the board: in `cell`, if one is there. */
export function deedToProve(game: Game, cell: number | undefined): Deed | undefined {
  const { placed, eliminated } = claimsOf(sheetAt(game));
  const standing = deedsOf(game).filter(({ move }) =>
    isIn(move.places ? placed : eliminated)(move),
  );
  return standing.findLast(({ move }) => move.cell === cell) ?? standing.at(-1);
}
