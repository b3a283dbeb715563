import { useEffect, useState } from "react";
import * as v from "valibot";
import { setting } from "../storage/setting";
import { tabShelf } from "../storage/shelf";
import { after, afterWinding, at, Cursor } from "./cursor";
import { draftOf, isBlank, withGivens, wound } from "./draft";
import type { Drafting } from "./useDraft";

/** The cursor, and the givens that it was put among. */
const TypingPlace = v.object({ puzzle: v.string(), cursor: Cursor });

/** Each tab has its own, which outlasts a reload. */
const keptPlace = setting("cursor", v.optional(TypingPlace), undefined, tabShelf);

/** The cursor, which moves on with each digit or blank, as in a line of text. */
export function useTyping({ draft, layout: { size }, history, edit, wind }: Drafting) {
  const { puzzle } = draft;
  const [place, setPlace] = useState(() => {
    const kept = keptPlace.get();
    return kept?.puzzle === puzzle
      ? { ...kept, isTyping: true }
      : { puzzle, cursor: at(0), isTyping: false };
  });
  if (place.puzzle !== puzzle) {
    // A board that is cleared or resized is typed from its first cell.
    const isFresh = isBlank(draft) || place.puzzle.length !== puzzle.length;
    setPlace({ puzzle, cursor: at(isFresh ? 0 : place.cursor.cell), isTyping: false });
  }
  useEffect(() => keptPlace.set({ puzzle: place.puzzle, cursor: place.cursor }), [place]);

  const { cell, hasAdvanced } = place.cursor;
  const isPastEnd = cell >= puzzle.length;
  const move = (cursor: Cursor, now = puzzle) => setPlace({ puzzle: now, cursor, isTyping: true });
  const put = (target: number, digit: number, next: Cursor) => {
    if (target >= puzzle.length) return;
    const change = withGivens(draft, [{ cell: target, digit }]);
    edit(change);
    move(next, change.puzzle);
  };
  const write = (digit: number) => put(cell, digit, after(cell));
  const backspace = () => {
    const holdsDigit = puzzle[cell] !== "." || draft.placed.some((it) => it.cell === cell);
    const target = holdsDigit && !hasAdvanced && !isPastEnd ? cell : Math.max(0, cell - 1);
    put(target, 0, at(target));
  };
  const windBy = (by: number) => {
    const now = draftOf(wound(history, by)).puzzle;
    wind(by);
    move(afterWinding(puzzle, now, by) ?? place.cursor, now);
  };
  const nextRow = () => {
    const column = cell % size;
    // Typing a whole row has brought the cursor there already.
    if (!isPastEnd) move(at(hasAdvanced && column === 0 ? cell : cell - column + size));
  };

  return {
    cursor: isPastEnd ? undefined : cell,
    /** Whether the board was last changed by hand, and not brought whole. */
    isTyping: place.isTyping,
    moveTo: (target: number) => move(at(target)),
    write,
    backspace,
    clear: () => put(cell, 0, at(cell)),
    nextRow,
    wind: windBy,
  };
}

export type Typing = ReturnType<typeof useTyping>;
