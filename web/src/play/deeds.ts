/** The digits and strikes of a game, each with the position in which it was made. */
import { bitOf } from "../board/cells";
import { range } from "../board/geometry";
import type { Move } from "../learn/calls";
import type { LinkedPuzzle } from "../puzzle/link";
import type { Game } from "../storage/games";
import { isFogged, reasonedOf } from "./fog";
import { sheetAt } from "./history";
import { claimsOf } from "./sheet";

export interface Deed {
  /** As far as it was in sight. */
  position: LinkedPuzzle;
  move: Move;
  wasFogged: boolean;
}

/** In order. Of a move that strikes several candidates, one stands for all. */
export function deedsOf(game: Game): Deed[] {
  const sheets = range(game.cursor + 1).map((count) => sheetAt(game, count));
  return sheets.flatMap((sheet, at) => {
    const after = sheets[at + 1];
    if (!after) return [];
    const [was, now] = [claimsOf(sheet), claimsOf(after)];
    const written = now.placed.find(({ cell, digit }) => sheet.digits[cell] !== digit);
    const gone = now.eliminated.find(
      ({ cell, digit }) => !((sheet.struck[cell] ?? 0) & bitOf(digit)),
    );
    const made = written ?? gone;
    if (!made) return [];
    // A digit may be written over another.
    const placed = was.placed.filter(({ cell }) => cell !== made.cell);
    const position = { ...reasonedOf(game, sheet), alphabet: game.alphabet, ...was, placed };
    return [{ position, move: { ...made, places: made === written }, wasFogged: isFogged(sheet) }];
  });
}

/** The latest that is still on the board: in `cell`, if one is there. */
export function deedToProve(game: Game, cell: number | undefined): Deed | undefined {
  const { placed, eliminated } = claimsOf(sheetAt(game));
  const standing = deedsOf(game).filter(({ move }) =>
    (move.places ? placed : eliminated).some(
      ({ cell, digit }) => cell === move.cell && digit === move.digit,
    ),
  );
  return standing.findLast(({ move }) => move.cell === cell) ?? standing.at(-1);
}
