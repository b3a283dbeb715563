/** The digits and strikes of a game, each with the position in which it was made. */
import { bitOf, isAmong } from "../board/cells";
import { range } from "../board/geometry";
import type { Look, Move } from "../learn/calls";
import type { LinkedPuzzle } from "../puzzle/link";
import type { Game } from "../storage/games";
import { isFogged, reasonedOf } from "./fog";
import { hintsIn } from "./hint";
import { sheetAt } from "./history";
import { shownAsGone } from "./readings";
import { claimsOf, type Sheet } from "./sheet";

/** All that one press wrote, or else all that it struck. */
interface Deed {
  sheet: Sheet;
  /** As far as it was in sight. */
  position: LinkedPuzzle;
  moves: Move[];
}

function deedsOf(game: Game): Deed[] {
  const sheets = range(game.cursor + 1).map((count) => sheetAt(game, count));
  return sheets.flatMap((sheet, at) => {
    const after = sheets[at + 1];
    if (!after) return [];
    const [was, now] = [claimsOf(sheet), claimsOf(after)];
    const written = now.placed.filter(({ cell, digit }) => sheet.digits[cell] !== digit);
    const gone = now.eliminated.filter(
      ({ cell, digit }) => !((sheet.struck[cell] ?? 0) & bitOf(digit)),
    );
    const places = written.length > 0;
    const moves = (places ? written : gone).map((made) => ({ ...made, places }));
    if (moves.length === 0) return [];
    // A digit may be written over another.
    const placed = was.placed.filter(({ cell }) => moves.every((it) => it.cell !== cell));
    const position = { ...reasonedOf(game, sheet), alphabet: game.alphabet, ...was, placed };
    return [{ sheet, position, moves }];
  });
}

/** The latest move that is still on the board: in `cell`, if one is there. */
export function moveToProve(game: Game, cell: number | undefined) {
  const { placed, eliminated } = claimsOf(sheetAt(game));
  const standing = deedsOf(game).flatMap(({ sheet, position, moves }) =>
    moves
      .filter((move) => isAmong(move.places ? placed : eliminated, move))
      .map((move) => ({ position, move, wasFogged: isFogged(sheet) })),
  );
  return standing.findLast(({ move }) => move.cell === cell) ?? standing.at(-1);
}

/** The deeds of a finished game that no hint gave, and that were right at the first try in their cells. */
export function ownLooks(game: Game): Look[] {
  const { digits: solution } = sheetAt(game);
  const told = hintsIn(game).flatMap((hint) => hint.told);
  const missed = new Set<number>();
  return deedsOf(game).flatMap(({ sheet, position, moves }) => {
    for (const { cell, digit, places } of moves) {
      if ((solution[cell] === digit) !== places) missed.add(cell);
    }
    if (moves.some((move) => missed.has(move.cell) || isAmong(told, move))) return [];
    // A guess may be pencilled in first, so a cell's own marks show nothing.
    const shown = shownAsGone(sheet, true).filter(({ cell }) =>
      moves.every((it) => it.cell !== cell),
    );
    return [{ position, moves, shown }];
  });
}
