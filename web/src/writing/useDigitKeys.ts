import { useEffectEvent, useLayoutEffect } from "react";
import { flushSync } from "react-dom";
import type { Alphabet } from "#wasm";
import { digitOf } from "../board/alphabet";
import { isTaken } from "../keys/useKeys";
import { type Held, typedIn } from "./typed";

const WAIT_MS = 700;
const MODIFIERS = ["Shift", "Control", "Meta", "Alt"];

export interface DigitKeys {
  size: number;
  alphabet: Alphabet | undefined;
  onDigit: (digit: number, held: Held) => void;
  /** Without it, Ctrl and a digit stays the browser's. */
  takesCtrl?: boolean;
}

/**
 * Types digits, once however long a key is held. On a board written in numbers, 10 to 16 can be
 * typed as two keys: a 1 waits a moment for the second.
 */
export function useDigitKeys({ size, alphabet, onDigit, takesCtrl }: DigitKeys) {
  const write = useEffectEvent(onDigit);
  const isOurs = useEffectEvent(
    (event: KeyboardEvent, { ctrl }: Held) => !isTaken(event) && (takesCtrl || !ctrl),
  );
  useLayoutEffect(() => {
    const listening = new AbortController();
    // Before the board, which would take the number pad for arrows.
    const options = { capture: true, signal: listening.signal };
    let waiting: { held: Held; timer: ReturnType<typeof setTimeout> } | undefined;
    const settle = (digit = 1) => {
      if (!waiting) return;
      const { held, timer } = waiting;
      clearTimeout(timer);
      waiting = undefined;
      // What ended the wait is handled next, and must find the cursor moved.
      flushSync(() => write(digit, held));
    };
    const onKey = (event: KeyboardEvent) => {
      if (MODIFIERS.includes(event.key)) return;
      const { symbol, ...held } = typedIn(event);
      if (waiting && !event.repeat) {
        const number = /^\d$/.test(symbol) ? 10 + Number(symbol) : Number.NaN;
        if (number <= size || symbol === " ") event.preventDefault();
        settle(number <= size ? number : 1);
      }
      const digit = digitOf(symbol, size, alphabet);
      if (!digit || !isOurs(event, held)) return;
      event.preventDefault();
      if (event.repeat) return;
      const mayGoOn = digit === 1 && alphabet === "1-16" && size >= 10;
      if (mayGoOn) waiting = { held, timer: setTimeout(settle, WAIT_MS) };
      else write(digit, held);
    };
    addEventListener("keydown", onKey, options);
    addEventListener("pointerdown", () => settle(), options);
    return () => {
      listening.abort();
      clearTimeout(waiting?.timer);
    };
  }, [size, alphabet]);
}
