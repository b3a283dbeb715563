import type { Game } from "../storage/games";
import { lifted } from "./fog";
import { withoutLooseEnds } from "./jottings";
import { blankSheet, changed, difference, type Sheet } from "./sheet";
import { withMarksBack } from "./tidy";

/** The position after the first `count` moves. */
export function sheetAt(game: Game, count = game.cursor): Sheet {
  const changes = [game.start, ...game.moves.slice(0, count)].flat();
  return lifted(game, changed(blankSheet(game), changes));
}

/** The moves that the player has made, those since taken back included. */
export const movesMade = ({ made, moves }: Game) => made ?? moves.length;

/** Puts a position on the board as one move that can be undone, but that is not the player's. */
export function laidOut(game: Game, after: Sheet): Game {
  const changes = difference(sheetAt(game), after);
  if (changes.length === 0) return game;
  return {
    ...game,
    moves: [...game.moves.slice(0, game.cursor), changes],
    cursor: game.cursor + 1,
    made: movesMade(game),
  };
}

/** Makes a move. One that changes nothing is not recorded, and keeps what can be redone. */
export function played(game: Game, move: (sheet: Sheet) => Sheet): Game {
  const before = sheetAt(game);
  const after = laidOut(game, withoutLooseEnds(withMarksBack(game, before, move(before))));
  return after === game ? game : { ...after, made: movesMade(game) + 1 };
}

/** Undoes or redoes moves until `count` of them are on the board. */
export function woundTo(game: Game, count: number): Game {
  const cursor = Math.max(0, Math.min(count, game.moves.length));
  return cursor === game.cursor ? game : { ...game, cursor };
}
