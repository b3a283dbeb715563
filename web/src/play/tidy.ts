/** A digit rubs itself out of the pencil marks that it sees. When it goes, they come back. */
import { bitOf } from "../board/cells";
import type { Change } from "../storage/changes";
import type { Game } from "../storage/games";
import { blankSheet, changed, edit, type Sheet } from "./sheet";

/** For each cell, the digits that stand in its peers. */
const seenBy = ({ layout: { peers }, digits }: Sheet) =>
  peers.map((cells) =>
    cells.reduce((seen, peer) => (digits[peer] ? seen | bitOf(digits[peer]) : seen), 0),
  );

/** For each cell, the marks of one kind that it lost to a placed digit and not to the eraser. */
function rubbedOut(game: Game, marksIn: (change: Change) => number): number[] {
  const digits = [...changed(blankSheet(game), game.start).digits];
  const [written, rubbed] = [digits.map(() => 0), digits.map(() => 0)];
  for (const change of game.start) written[change[0]] = marksIn(change);
  for (const move of game.moves.slice(0, game.cursor)) {
    const placed = move
      .filter(([cell, digit]) => digit && digit !== digits[cell])
      .reduce((mask, [, digit]) => mask | bitOf(digit), 0);
    for (const change of move) {
      const [[cell, digit], marks] = [change, marksIn(change)];
      const lost = (written[cell] ?? 0) & ~marks;
      const isWiped = !placed && lost && !marks;
      rubbed[cell] = isWiped ? 0 : ((rubbed[cell] ?? 0) | (lost & placed)) & ~marks;
      [digits[cell], written[cell]] = [digit, marks];
    }
  }
  return rubbed;
}

/**
 * `after`, with each digit that a move took away given back to the marks that miss it only for its
 * sake: those that it rubbed out, and those that were filled in whole while it stood.
 */
export function withMarksBack(game: Game, before: Sheet, after: Sheet): Sheet {
  if (before.digits.every((digit, cell) => !digit || digit === after.digits[cell])) return after;
  const [seenBefore, seenAfter] = [seenBy(before), seenBy(after)];
  const rubbedNotes = rubbedOut(game, (change) => change[2]);
  const rubbedCorners = rubbedOut(game, (change) => change[4]?.corners ?? 0);
  const all = (1 << before.layout.size) - 1;
  return edit(after, [...after.digits.keys()], ({ notes, corners, struck }, cell) => {
    const [seen = 0, own = 0] = [seenBefore[cell], before.notes[cell]];
    const freed = seen & ~(seenAfter[cell] ?? 0) & ~struck;
    const wasWhole = own !== 0 && (all & ~(seen | own | (before.struck[cell] ?? 0))) === 0;
    return {
      notes: notes | (freed & (wasWhole ? all : (rubbedNotes[cell] ?? 0))),
      corners: corners | (freed & (rubbedCorners[cell] ?? 0)),
    };
  });
}
