/** All the saved games, and the progress in the course, as one file, to keep or to take to another browser. */
import * as v from "valibot";
import { type Game, GameRecord, keepGame, listGames, openingKey, type SavedGame } from "./games";
import { progressOn, takeProgress } from "./progress";
import type { Shelf } from "./shelf";

const VERSION = 3;
/** Several times what a browser's store can hold. */
export const MOST_BACKUP_BYTES = 32 << 20;

const Backup = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    whydoku: v.literal("games"),
    version: v.number(),
    games: v.array(v.unknown()),
    progress: v.optional(v.unknown()),
  }),
);

export const exportGames = (shelf: Shelf) =>
  JSON.stringify({
    whydoku: "games",
    version: VERSION,
    games: listGames(shelf).games.map(({ game }) => game),
    progress: progressOn(shelf),
  });

export interface Tally {
  added: number;
  /** Those that the file takes further than the shelf had them. */
  updated: number;
  known: number;
  damaged: number;
  /** The lessons that it takes further, if any. */
  lessons?: number;
}

/** Whether `later` has all the moves of `earlier`, both having begun at one position. */
const follows = (later: Game, earlier: Game) =>
  JSON.stringify(later.moves.slice(0, earlier.moves.length)) === JSON.stringify(earlier.moves);

/** With the same moves, two copies can still differ in how many are undone. */
const isAhead = (game: Game, of: Game) =>
  game.moves.length > of.moves.length || (game.cursor !== of.cursor && game.playedAt > of.playedAt);

function merged(further: Game, stale: Game): Game {
  const { hints, hinted } = further.hints < stale.hints ? stale : further;
  const [seconds, playedAt] = [
    Math.max(further.seconds, stale.seconds),
    Math.max(further.playedAt, stale.playedAt),
  ];
  return { ...further, hints, hinted, seconds, playedAt };
}

/** `kin` are the saved games that began where this one did. */
function take(shelf: Shelf, game: Game, kin: SavedGame[]) {
  if (kin.some((it) => follows(it.game, game) && !isAhead(game, it.game))) return "known";
  const stale = kin.find((it) => follows(game, it.game));
  if (!stale) {
    kin.push({ key: keepGame(shelf, game), game });
    return "added";
  }
  stale.game = merged(game, stale.game);
  keepGame(shelf, stale.game, stale.key);
  return "updated";
}

/** Adds the games that the shelf lacks, and goes on with those that it has. It loses no move. */
export function importGames(shelf: Shelf, text: string): Tally | "foreign" | "newer" {
  const file = v.safeParse(Backup, text);
  if (!file.success) return "foreign";
  if (file.output.version > VERSION) return "newer";
  const byOpening = new Map<string, SavedGame[]>();
  const kinOf = (game: Game) => {
    const kin = byOpening.get(openingKey(game)) ?? [];
    byOpening.set(openingKey(game), kin);
    return kin;
  };
  for (const saved of listGames(shelf).games) kinOf(saved.game).push(saved);
  const tally = { added: 0, updated: 0, known: 0, damaged: 0 };
  for (const record of file.output.games) {
    const { success, output: game } = v.safeParse(GameRecord, record);
    if (!success) {
      tally.damaged++;
      continue;
    }
    // From a device whose clock is fast, it would stay the latest whatever was played here.
    const playedAt = Math.min(game.playedAt, Date.now());
    tally[take(shelf, { ...game, playedAt }, kinOf(game))]++;
  }
  const { further, damaged } = takeProgress(shelf, file.output.progress);
  tally.damaged += damaged;
  return further > 0 ? { ...tally, lessons: further } : tally;
}
