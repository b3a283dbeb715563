import { useEffect, useEffectEvent, useState } from "react";
import { isLine, isWritten, MAIN_MODES, type Mode } from "./modes";
import { OPTIONS, useOption } from "./settings";

/** What a key puts in a cell: a digit or a colour by its number, or with 0 nothing. */
export interface Ink {
  key: number;
  /** The pencil mark that takes the colour. */
  of?: number;
}

/** What lies around the board and its controls. */
const BACKGROUND = "html, body, main, .screen, .stage";

/** The selected cells, and what the keys are set to write. */
export function usePen() {
  const [hasTools, isDigitFirst] = [useOption("tools"), useOption("digitFirst")];
  const [selection, setSelection] = useState<number[]>([]);
  const [chosen, setChosen] = useState<Mode>("digit");
  const [isGathering, setGathering] = useState(false);
  const [lastDigit, setLastDigit] = useState<number>();
  const [inHand, hold] = useState<Ink>();
  /** The first of two keys: a mark to colour, or where a line starts. */
  const [begun, begin] = useState<{ digit: number; cell?: number }>();
  const mode = hasTools || chosen === "centre" ? chosen : "digit";

  const choose = (next: Mode) => {
    if (next !== "digit" && next !== "centre" && !hasTools) OPTIONS.tools.set(true);
    if (!(isLine(mode) && isLine(next))) begin(undefined);
    if (!(isWritten(mode) && isWritten(next))) hold(undefined);
    setChosen(next);
  };
  const select = (cells: number[]) => {
    setSelection(cells);
    setLastDigit(undefined);
  };
  const letGo = useEffectEvent(({ target }: Event) => {
    if (target instanceof Element && target.matches(BACKGROUND) && !isGathering) select([]);
  });
  useEffect(() => {
    addEventListener("pointerdown", letGo);
    return () => removeEventListener("pointerdown", letGo);
  }, []);

  return {
    selection,
    mode,
    hasTools,
    isDigitFirst,
    isGathering,
    lastDigit,
    /** With digit first, what a press on the board writes. */
    inHand: isDigitFirst ? inHand : undefined,
    begun,
    choose,
    select,
    setLastDigit,
    hold,
    begin,
    toggleNoting: () => choose(mode === "centre" ? "digit" : "centre"),
    nextMode: () => choose(MAIN_MODES[MAIN_MODES.indexOf(mode) + 1] ?? "digit"),
    toggleGathering() {
      if (isGathering) setSelection(selection.slice(-1));
      setGathering(!isGathering);
    },
    /** Gives up one thing: a line or colour half made, the digit in hand, the other cells, the last. */
    narrow() {
      if (begun) return begin(undefined);
      if (isDigitFirst && inHand) return hold(undefined);
      select(selection.length > 1 || isGathering ? selection.slice(-1) : []);
      setGathering(false);
    },
  };
}

export type Pen = ReturnType<typeof usePen>;
