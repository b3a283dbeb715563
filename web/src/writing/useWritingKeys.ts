import { symbolRange } from "../board/alphabet";
import { useText } from "../i18n";
import { useKeys } from "../keys/useKeys";
import { type DigitKeys, useDigitKeys } from "./useDigitKeys";

interface Writing extends DigitKeys {
  onErase: (pressed: KeyboardEvent) => void;
  /** Whether the view has another use for Z, so that only Ctrl+Z undoes. */
  keepsZ?: boolean;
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
export function useWritingKeys({ onErase, onWind, keepsZ, ...digits }: Writing) {
  const text = useText("writing");
  useDigitKeys(digits);
  useKeys([
    {
      keys: ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"],
      label: text.move,
      run: focusBoard,
    },
    { keys: [], shown: symbolRange(digits.size, digits.alphabet), label: text.write },
    { keys: ["Backspace", "Delete"], label: text.erase, run: onErase },
    { keys: [...(keepsZ ? [] : ["z"]), "Ctrl+z"], label: text.undo, run: () => onWind(-1) },
    { keys: ["y", "Ctrl+y", "Ctrl+Shift+z"], label: text.redo, run: () => onWind(1) },
  ]);
}
