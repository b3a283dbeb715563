import type { Alphabet } from "#wasm";
import { digitOf, symbolOf, symbolRange } from "../board/alphabet";
import { range } from "../board/geometry";
import { useText } from "../i18n";
import { useKeys } from "../keys/useKeys";
import { useNumberKeys } from "./useNumberKeys";

interface Writing {
  size: number;
  alphabet: Alphabet | undefined;
  onDigit: (digit: number) => void;
  onErase: (key: string) => void;
  /** Winds the history by -1 or 1. */
  onWind: (by: number) => void;
}

/** Gives the keyboard to the board's cursor, and with it any key that was pressed elsewhere. */
export function focusBoard(pressed?: KeyboardEvent) {
  const cursor = document.querySelector<HTMLElement>('main [role="gridcell"][tabindex="0"]');
  if (cursor === document.activeElement) return;
  cursor?.focus();
  if (pressed) cursor?.dispatchEvent(new KeyboardEvent(pressed.type, pressed));
}

/** The keys of a board that is written on. They work wherever the focus is. */
export function useWritingKeys({ size, alphabet, onDigit, onErase, onWind }: Writing) {
  const text = useText("writing");
  const typed = alphabet === "1-16" ? "1-G" : alphabet;
  const symbols = range(size).map((at) => symbolOf(at + 1, typed));
  useNumberKeys(alphabet === "1-16" ? size : 0, onDigit);
  useKeys([
    {
      keys: ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"],
      label: text.move,
      run: focusBoard,
    },
    {
      keys: symbols.flatMap((symbol) => [symbol.toLowerCase(), `Shift+${symbol.toLowerCase()}`]),
      shown: symbolRange(size, alphabet),
      label: text.write,
      run: ({ key }) => onDigit(digitOf(key, size, alphabet)),
    },
    { keys: ["Backspace", "Delete"], label: text.erase, run: ({ key }) => onErase(key) },
    { keys: ["z", "Ctrl+z"], label: text.undo, run: () => onWind(-1) },
    { keys: ["y", "Ctrl+y", "Ctrl+Shift+z"], label: text.redo, run: () => onWind(1) },
  ]);
}
