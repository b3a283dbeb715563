import type { Alphabet } from "#wasm";
import { digitOf } from "../board/alphabet";
import { useText } from "../i18n";
import { useKeys } from "../keys/useKeys";
import { useWritingKeys } from "../writing/useWritingKeys";
import type { PlayCard } from "./cards";
import type { Coach } from "./useCoach";
import type { Playing } from "./useGame";
import type { Pen } from "./usePen";

export const NOTES_KEYS = ["n", "w", " "];
export const HINT_KEYS = ["h", "t"];

/** A puzzle written in letters takes A to P for its digits. */
export const freeKeys = (keys: string[], size: number, alphabet: Alphabet) =>
  keys.filter((key) => !digitOf(key, size, alphabet));

const focusPrimary = () =>
  document.querySelector<HTMLElement>('.panel [data-kind="primary"]')?.focus();

export function usePlayKeys(
  playing: Playing,
  pen: Pen,
  coach: Coach,
  card: PlayCard,
  alphabet: Alphabet,
) {
  const text = useText("play");
  const { size } = playing.sheet.layout;
  const free = (keys: string[]) => freeKeys(keys, size, alphabet);
  useWritingKeys({
    size,
    alphabet,
    onDigit: (digit) => pen.write(digit, card.showsCandidates),
    onErase: pen.erase,
    onWind: playing.wind,
  });
  useKeys([
    { keys: [], shown: "Shift + ← ↑ ↓ →", label: text.extendKey },
    { keys: free(NOTES_KEYS), label: text.notes, run: pen.toggleNoting },
    { keys: free(HINT_KEYS), label: text.hintKey, run: card.advance ?? focusPrimary },
    {
      keys: free(HINT_KEYS).map((key) => `Shift+${key}`),
      label: text.frameKey,
      run: () => coach.goTo(Math.max(0, coach.stage - 1)),
    },
    { keys: ["v"], label: text.check, run: () => coach.ask("check") },
    { keys: ["Escape"], label: text.closeKey, run: coach.isOpen ? coach.close : pen.narrow },
  ]);
}
