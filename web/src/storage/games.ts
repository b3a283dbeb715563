import * as v from "valibot";
import type { Rules } from "#wasm";
import { type Puzzle, puzzleKey, sideOf } from "../engine/puzzle";
import { type Change, isMove, SYMBOLS } from "./changes";
import { encode, type Shelf, uniqueName } from "./shelf";

const PREFIX = "game.";
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const Line = v.pipe(
  v.string(),
  v.check((line) => {
    const size = sideOf(line.length);
    return size > 0 && [...line].every((it) => it === "." || SYMBOLS.slice(0, size).includes(it));
  }),
);
/** Only the engine can say whether they make sense. */
export const RulesRecord = v.custom<Rules>((it) => it instanceof Object && !Array.isArray(it));
export const PrefaceFields = v.partial(
  v.object({
    unread: v.array(v.string()),
    title: v.string(),
    author: v.string(),
    ruleset: v.string(),
    solution: v.union([Line, v.literal("")]),
    disobeyed: RulesRecord,
    asRead: v.boolean(),
    artwork: v.custom<object>((it) => v.is(RulesRecord, it)),
  }),
).entries;
export const AlphabetName = v.picklist(["1-G", "0-F", "A-P", "1-16"]);

export const GameRecord = v.pipe(
  v.object({
    puzzle: Line,
    rules: v.optional(RulesRecord),
    ...PrefaceFields,
    alphabet: AlphabetName,
    /** The position that the game was opened at. */
    start: v.custom<Change[]>(Array.isArray),
    moves: v.custom<Change[][]>(Array.isArray),
    /** How many of the moves are on the board; the rest can be redone. */
    cursor: Count,
    /** How many moves the player has made, those taken back included. */
    made: v.optional(Count),
    seconds: Count,
    hints: Count,
    /** What each hint concluded, so that seeing one again does not count. */
    hinted: v.optional(v.array(v.string())),
    /** Whether the player has said that missing pencil marks mean nothing. */
    partialNotes: v.boolean(),
    playedAt: v.pipe(Count, v.maxValue(8.64e15)),
  }),
  v.check(
    ({ start, moves, cursor, ...puzzle }) =>
      cursor <= moves.length && [start, ...moves].every((move) => isMove(puzzle, move)),
  ),
);

export type Game = v.InferOutput<typeof GameRecord>;
export type Opening = Puzzle & Pick<Game, "alphabet" | "start">;

export interface SavedGame {
  key: string;
  game: Game;
}

export interface UnreadableGame {
  key: string;
  state: "damaged" | "newer";
  text: string;
}

/** The saved games, the latest first, and the records that this page cannot read. */
export function listGames(shelf: Shelf): { games: SavedGame[]; unreadable: UnreadableGame[] } {
  const games: SavedGame[] = [];
  const unreadable: UnreadableGame[] = [];
  for (const key of shelf.keys(PREFIX)) {
    const reading = shelf.read(key, GameRecord);
    if (reading.state === "read") games.push({ key, game: reading.value });
    else if (reading.state !== "absent") unreadable.push({ key, ...reading });
  }
  return { games: games.sort((a, b) => b.game.playedAt - a.game.playedAt), unreadable };
}

/** Equal for two games only if they began at the same position. */
export const openingKey = (opening: Opening) => puzzleKey(opening) + JSON.stringify(opening.start);

/** Stores a game under `key`, by default beside those on the shelf, and returns the key. */
export function keepGame(shelf: Shelf, game: Game, key = PREFIX + uniqueName()): string {
  shelf.write(key, game);
  return key;
}

const UNPLAYED = { moves: [], cursor: 0, seconds: 0, hints: 0, partialNotes: false };

/** Begins a game that its opening resumes in place of `earlier`, which stays as it is. */
export function beginAgain(shelf: Shelf, opening: Opening, earlier: Game): void {
  const playedAt = Math.max(Date.now(), earlier.playedAt + 1);
  keepGame(shelf, { ...opening, ...UNPLAYED, playedAt });
}

/** Makes a game the one that its opening resumes. */
export function bringForward(shelf: Shelf, { key }: SavedGame): void {
  const reading = shelf.read(key, GameRecord);
  if (reading.state === "read") keepGame(shelf, { ...reading.value, playedAt: Date.now() }, key);
}

/**
 * One game, kept on the shelf from its first move or hint. Each change starts from the stored record, so
 * two tabs play one game together instead of overwriting each other.
 */
export class OpenGame {
  private game: Game;
  /** Whether another tab has moved in this game since it was opened. */
  isShared = false;
  key: string;
  private text: string | null = null;
  /** Whether its record was deleted while it was open. */
  private isDeleted = false;

  /** Resumes the latest game that began at `opening`, or begins one. */
  constructor(
    private readonly shelf: Shelf,
    opening: Opening,
  ) {
    this.game = { ...opening, ...UNPLAYED, playedAt: 0 };
    this.key = PREFIX + uniqueName();
    this.resumeSaved();
  }

  private resumeSaved(): boolean {
    const opening = openingKey(this.game);
    const saved = listGames(this.shelf).games.find(({ game }) => openingKey(game) === opening);
    if (!saved || saved.key === this.key) return false;
    [this.game, this.key, this.text] = [saved.game, saved.key, this.shelf.text(saved.key)];
    return true;
  }

  /** The game as it now stands in the store. */
  current = (): Game => {
    // Another tab may have made the first move.
    if (this.game.moves.length === 0 && this.resumeSaved())
      this.isShared ||= !this.shelf.isOwn(this.key);
    const text = this.shelf.text(this.key);
    if (text === this.text) return this.game;
    const reading = this.shelf.read(this.key, GameRecord);
    if (reading.state === "read") {
      this.isShared ||= reading.value.cursor !== this.game.cursor && !this.shelf.isOwn(this.key);
      this.game = reading.value;
    } else if (reading.state !== "absent") {
      // What cannot be read is not written over: the game goes on under a new key.
      this.key = PREFIX + uniqueName();
    }
    this.isDeleted = reading.state === "absent";
    this.text = reading.state === "read" ? text : null;
    return this.game;
  };

  update(change: (game: Game) => Game): void {
    const before = this.current();
    const after = change(before);
    if (after === before) return;
    // Its clock alone neither makes a game the latest, nor brings a deleted one back.
    const hasMoved = after.moves !== before.moves || after.cursor !== before.cursor;
    const isPlayed = hasMoved || after.hints !== before.hints;
    this.game = isPlayed ? { ...after, playedAt: Date.now() } : after;
    this.isDeleted &&= !hasMoved;
    if (after.moves.length + after.hints === 0 || this.isDeleted) {
      this.shelf.announce(this.key);
      return;
    }
    this.text = encode(this.game);
    this.shelf.write(this.key, this.game);
  }
}
