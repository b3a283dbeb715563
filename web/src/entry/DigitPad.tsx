import type { ReactNode } from "react";
import type { Alphabet } from "#wasm";
import { useText } from "../i18n";
import { useKeys } from "../keys/useKeys";
import { Keypad } from "../writing/Keypad";
import { useWritingKeys } from "../writing/useWritingKeys";
import type { Typing } from "./useTyping";

interface DigitPadProps {
  typing: Typing;
  size: number;
  alphabet: Alphabet;
  children: ReactNode;
}

/** The keypad and the keys that write givens. */
export function DigitPad({ typing, size, alphabet, children }: DigitPadProps) {
  const text = useText("entry");
  const { write, backspace, clear, wind, nextRow } = typing;
  const onErase = ({ key }: KeyboardEvent) => (key === "Delete" ? clear() : backspace());
  useWritingKeys({ size, alphabet, onDigit: write, onErase, onWind: wind });
  useKeys([
    {
      keys: [".", " ", ...(alphabet === "0-F" ? [] : ["0"])],
      label: text.blankKey,
      run: () => write(0),
    },
    { keys: ["Enter"], label: text.nextRow, run: nextRow },
  ]);
  return (
    <Keypad size={size} alphabet={alphabet} onDigit={write} onErase={backspace}>
      {children}
    </Keypad>
  );
}
