import { type ReactNode, useEffect, useState } from "react";
import type { Alphabet } from "#wasm";
import { symbolOf } from "../board/alphabet";
import { Tint, Wash } from "../board/Colours";
import { bitOf, type CellView } from "../board/cells";
import { colourName } from "../board/jotted";
import { NibContext } from "../board/Piece";
import { useText } from "../i18n";
import { COLOUR_COUNT } from "../storage/changes";
import { Button, type ButtonProps } from "../ui/Button";
import { useShort } from "../ui/usePhone";
import { Keypad } from "../writing/Keypad";
import { type Held, heldIn } from "../writing/typed";
import type { Hand } from "./hand";
import { isWritten, MODES, type Mode, modeUnder } from "./modes";
import { useOption } from "./settings";
import { leftIn, sharedIn } from "./shown";
import type { Pen } from "./usePen";
import "./pad.css";

/** Whether Shift and Ctrl are down, for the keys to show what they would write. */
function useHeld(isWanted: boolean): Held {
  const [held, setHeld] = useState<Held>({});
  useEffect(() => {
    if (!isWanted) return;
    const listening = new AbortController();
    const hold = (now: Held) => setHeld((old) => (modeUnder(old) === modeUnder(now) ? old : now));
    // A key that is let go over another window is only missed until the pointer moves.
    for (const type of ["keydown", "keyup", "pointermove"] as const)
      addEventListener(type, (event) => hold(heldIn(event)), { signal: listening.signal });
    addEventListener("blur", () => hold({}), { signal: listening.signal });
    return () => listening.abort();
  }, [isWanted]);
  return isWanted ? held : {};
}

function Modes({ pen, mode }: { pen: Pen; mode: Mode }) {
  const text = useText("play");
  return (
    <div className="play-modes" role="group" aria-label={text.mode}>
      {MODES.map((it) => (
        <Button
          key={it}
          icon={it}
          title={text.modes[it]}
          aria-pressed={it === mode}
          onClick={() => pen.choose(it)}
        >
          {text.shortModes[it]}
        </Button>
      ))}
    </div>
  );
}

interface PadProps {
  size: number;
  alphabet: Alphabet;
  cells: readonly CellView[];
  pen: Pen;
  hand: Hand;
  /** The other tools. */
  children: ReactNode;
}

/** Play's keypad, whose keys look like what they write. */
export function Pad({ size, alphabet, cells, pen, hand, children }: PadProps) {
  const [text, boardText] = [useText("play"), useText("board")];
  const [showsLeft, isShort, held] = [useOption("counts"), useShort(), useHeld(pen.hasTools)];
  const { selection, inHand, begun } = pen;
  const isHolding = pen.isDigitFirst && !pen.isGathering && !modeUnder(held);
  const mode = hand.modeFor(held, isHolding ? [] : selection);
  const [left, shared] = [leftIn(cells, size), sharedIn(cells, selection, mode)];
  const tinted = mode === "tint" ? begun?.digit : undefined;

  const isPressed = (key: number) => {
    if (isHolding) return (tinted ? inHand?.key : (inHand?.of ?? inHand?.key)) === key;
    const showsShared = key > 0 && ["corner", "centre", "colour"].includes(mode);
    return showsShared ? Boolean(shared & bitOf(key)) : undefined;
  };
  const digitKey = (digit: number): ButtonProps => {
    const count = left[digit - 1] ?? 0;
    return {
      className: `key-${isWritten(mode) ? mode : "centre"}`,
      "aria-description": showsLeft ? text.digitsLeft({ count }) : undefined,
      ...{ "data-finished": count === 0, "data-left": (showsLeft && count) || undefined },
    };
  };
  const colourKey = (colour: number): ButtonProps => {
    const symbol = symbolOf(colour, alphabet);
    if (colour > COLOUR_COUNT) return { inactive: true };
    const swatch = (
      <svg
        className="picture"
        viewBox={tinted ? "-75 -75 150 150" : "0 0 100 100"}
        aria-hidden="true"
      >
        {tinted ? (
          <Tint colour={colour} digit={tinted} />
        ) : (
          <Wash colour={colour} d="M0 0h100v100H0z" />
        )}
      </svg>
    );
    return {
      className: "key-colour",
      label: text.colourNamed({ symbol, name: colourName(colour, boardText) }),
      children: (
        <>
          <NibContext value={{ cellPx: 100, alphabet }}>{swatch}</NibContext>
          {symbol}
        </>
      ),
    };
  };
  const keyOf = (key: number): ButtonProps => ({
    "aria-pressed": isPressed(key),
    onClick: (event) => hand.press(key, heldIn(event)),
    ...(key > 0 && (mode === "colour" || tinted ? colourKey : digitKey)(key)),
  });
  return (
    <Keypad
      size={size}
      alphabet={alphabet}
      onDigit={hand.press}
      onErase={() => hand.press(0)}
      keyOf={keyOf}
    >
      {children}
      {pen.hasTools && !isShort && <Modes pen={pen} mode={modeUnder(held) ?? pen.mode} />}
    </Keypad>
  );
}
