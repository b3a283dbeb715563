/** Between a link and the position that a game starts from. */
import lz from "lz-string";
import { type Puzzle, puzzleOf } from "../engine/puzzle";
import { badField, type LinkedPuzzle, puzzleFields } from "../puzzle/link";
import { unpacked } from "../puzzle/unpacking";
import type { Fields } from "../route/route";
import { type Change, isMove } from "../storage/changes";
import type { Game, Opening } from "../storage/games";
import { sheetAt } from "./history";
import { fillNotes, strike } from "./moves";
import { blankSheet, changed, claimsOf, difference, type Sheet } from "./sheet";

const PENCIL_VERSION = "1.";
const MOST_QUOTED = 24;

/** A link's `pencil` holds a change for each cell that has more than a digit. */
function readPencil(field: string, puzzle: Puzzle): Change[] {
  try {
    const json = field.startsWith(PENCIL_VERSION) && unpacked(field.slice(PENCIL_VERSION.length));
    const changes: unknown = JSON.parse(json || "");
    if (isMove(puzzle, changes)) return changes;
  } catch {
    // It is as faulty as one that is JSON but no list of changes.
  }
  throw badField("pencil", field.length > MOST_QUOTED ? `${field.slice(0, MOST_QUOTED)}…` : field);
}

function startOf(linked: LinkedPuzzle): Sheet {
  const { placed = [], eliminated = [], pencil } = linked;
  const digits = placed.map(({ cell, digit }): Change => [cell, digit, 0, 0]);
  const filled = changed(blankSheet(linked), digits);
  const gone = claimsOf(strike(filled, eliminated)).eliminated;
  if (pencil !== undefined) return strike(changed(filled, readPencil(pencil, linked)), gone);
  // Eliminations can be seen only among pencil marks.
  return gone.length > 0 ? fillNotes(strike(filled, gone)) : filled;
}

export function openingOf(linked: LinkedPuzzle): Opening {
  const start = difference(blankSheet(linked), startOf(linked));
  return { ...puzzleOf(linked), alphabet: linked.alphabet ?? "1-G", start };
}

/** A position of a game with all that is written on it, as a link carries it. */
export function linkedAt(game: Opening, sheet: Sheet): LinkedPuzzle {
  // A digit that stands where fog hid a given has no place in `placed`.
  const isOpen = (cell: number) => game.puzzle[cell] === ".";
  const { placed, eliminated } = claimsOf(sheet);
  const moves = { placed: placed.filter(({ cell }) => isOpen(cell)), eliminated };
  const plain = { ...puzzleOf(game), alphabet: game.alphabet, ...moves };
  if (difference(startOf(plain), sheet).length === 0) return plain;
  const written = difference(blankSheet(game), sheet).filter(
    ([cell, , ...more]) => !isOpen(cell) || more.some(Boolean),
  );
  const packed = lz.compressToEncodedURIComponent(JSON.stringify(written));
  return { ...plain, pencil: PENCIL_VERSION + packed };
}

export const linkTo = (game: Game): Fields => ({
  view: "play",
  ...puzzleFields(linkedAt(game, sheetAt(game, 0))),
});

/** A link to Play with every candidate pencilled in. */
export const pencilledLink = (linked: LinkedPuzzle): Fields => ({
  view: "play",
  ...puzzleFields(linkedAt(openingOf(linked), fillNotes(startOf(linked)))),
});
