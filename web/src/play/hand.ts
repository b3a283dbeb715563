/** What keys and presses on the board do, given the pen and what is in sight. */
import type { Candidate } from "#wasm";
import { bitOf } from "../board/cells";
import { COLOUR_COUNT } from "../storage/changes";
import type { Held } from "../writing/typed";
import { erase } from "./erase";
import { toggleColour, toggleCorner, toggleLine, toggleTint } from "./jottings";
import { isLine, isWritten, type Mode, modeUnder } from "./modes";
import { addNote, fillNotes, strike, toggleCandidate, toggleDigit, toggleNote } from "./moves";
import { OPTIONS } from "./settings";
import { emptyAmong, pencilled, type Sheet } from "./sheet";
import type { Coach } from "./useCoach";
import type { Playing } from "./useGame";
import type { Ink, Pen } from "./usePen";

/** Whose pencil marks the board shows: the player's, or every candidate, always or for a hint. */
export type MarksShown = "own" | "automatic" | "hint";

export function handOf(
  { sheet, play, isDone }: Playing,
  pen: Pen,
  coach: Coach,
  shown: MarksShown,
) {
  const { selection } = pen;

  /** One digit cannot fill cells that see each other, and a newcomer drags only to pencil. */
  const areForMarks = (cells: readonly number[]) => {
    const open = cells.filter((cell) => !sheet.givens[cell]);
    const seesAnother = (cell: number) => sheet.layout.peers[cell]?.some((it) => open.includes(it));
    return cells.length > 1 && (!pen.hasTools || open.some(seesAnother));
  };
  const modeFor = (held: Held, cells: readonly number[] = selection): Mode => {
    const mode = modeUnder(held) ?? pen.mode;
    const isHidden = mode === "corner" && shown === "hint";
    return isHidden || (mode === "digit" && areForMarks(cells)) ? "centre" : mode;
  };

  /** Only a mark that is written can have a colour or a line, so it is written if none of `cells` has it. */
  const withMark = (it: Sheet, cells: readonly number[], digit: number) => {
    if (shown === "automatic") return fillNotes(it, cells);
    const marks = pencilled(it);
    const isThere = emptyAmong(it, cells).some((cell) => (marks[cell] ?? 0) & bitOf(digit));
    return isThere ? it : addNote(it, cells, digit);
  };

  const written = (it: Sheet, cells: readonly number[], mode: Mode, { key, of }: Ink) => {
    if (key === 0) return erase(it, cells, mode);
    if (of) return toggleTint(withMark(it, cells, of), cells, of, key);
    if (mode === "digit") return toggleDigit(it, cells, key);
    if (mode === "corner") return toggleCorner(it, cells, key);
    if (mode === "colour") return toggleColour(it, cells, key);
    if (shown === "own") return toggleNote(it, cells, key);
    // What a hint shows is acted on, and not the marks that it hides.
    const seen = strike(it, coach.known);
    if (shown === "automatic") return toggleCandidate(seen, cells, key);
    return toggleNote(fillNotes(seen, cells), cells, key);
  };

  const make = (mode: Mode, move: (sheet: Sheet) => Sheet) => {
    if (isDone) return;
    // A hint's colours stand in place of the player's.
    if (!isWritten(mode)) coach.close();
    play(move);
  };

  const write = (cells: readonly number[], ink: Ink, held: Held = {}) => {
    const mode = ink.key === 0 ? (modeUnder(held) ?? pen.mode) : modeFor(held, cells);
    if (cells.length > 0) make(mode, (it) => written(it, cells, mode, ink));
  };

  const join = (from: Candidate, to: Candidate) => {
    const kind = pen.mode === "weak" ? "weak" : "strong";
    pen.begin(undefined);
    if (from.cell === to.cell && from.digit === to.digit) return;
    make(kind, (it) => {
      const marked = [from, to].reduce((now, end) => withMark(now, [end.cell], end.digit), it);
      return toggleLine(marked, from, to, kind);
    });
  };

  const pickEnd = (digit: number) => {
    const [cell, start] = [selection.at(-1), pen.begun];
    if (cell === undefined || sheet.digits[cell]) return;
    if (start?.cell === undefined) pen.begin({ cell, digit });
    else join({ cell: start.cell, digit: start.digit }, { cell, digit });
  };

  /** The key of a digit, or with 0 Erase. */
  const press = (key: number, held: Held = {}) => {
    const [mode, isModified] = [modeFor(held), modeUnder(held) !== undefined];
    // Whoever reaches for these keys has asked for the tools, unless they once put them away.
    if (isModified && key > 0 && OPTIONS.tools.get() === undefined) OPTIONS.tools.set(true);
    if (key > 0 && isLine(mode)) return pickEnd(key);
    if (key > 0 && mode === "tint" && !pen.begun) return pen.begin({ digit: key });
    if (!isWritten(mode) && key > COLOUR_COUNT) return;
    const ink = { key, of: mode === "tint" ? pen.begun?.digit : undefined };
    pen.begin(undefined);
    if (key > 0) pen.setLastDigit(isWritten(mode) ? key : ink.of);
    const isHeld = pen.isDigitFirst && !isModified && !pen.isGathering && !isLine(mode);
    if (!isHeld) return write(selection, ink, held);
    pen.hold(pen.inHand?.key === key && pen.inHand.of === ink.of ? undefined : ink);
  };

  return {
    modeFor,
    press,
    join,
    erase: (held: Held) => write(selection, { key: 0 }, held),
    /** With digit first, writes what is in hand. */
    put: (cells: readonly number[]) => pen.inHand && write(cells, pen.inHand),
  };
}

export type Hand = ReturnType<typeof handOf>;
