import type { Alphabet } from "#wasm";
import { digitOf, symbolRange } from "../board/alphabet";
import { useText } from "../i18n";
import { useKeys } from "../keys/useKeys";
import type { KeyBinding } from "../ui/keyBinding";
import { heldIn } from "../writing/typed";
import { useWritingKeys } from "../writing/useWritingKeys";
import type { PlayCard } from "./cards";
import type { Hand } from "./hand";
import { MODE_KEYS, MODES, type Mode } from "./modes";
import { OPTIONS } from "./settings";
import type { Coach } from "./useCoach";
import type { Playing } from "./useGame";
import type { Pen } from "./usePen";

export const NOTES_KEYS = ["n", "w"];
export const HINT_KEYS = ["h", "t"];
/** Until the pencil tools are out, Z undoes and V checks. */
const ASKING_MODES: readonly Mode[] = ["corner", "centre"];

/** A puzzle written in letters takes A to P for its digits. */
export const freeKeys = (keys: string[], size: number, alphabet: Alphabet) =>
  keys.filter((key) => !digitOf(key.replace("Shift+", ""), size, alphabet));

const focusPrimary = () =>
  document.querySelector<HTMLElement>('.panel [data-kind="primary"]')?.focus();

interface Keyed {
  playing: Playing;
  pen: Pen;
  hand: Hand;
  coach: Coach;
  card: PlayCard;
  selectLike: (cell: number) => void;
}

export function usePlayKeys({ playing, pen, hand, coach, card, selectLike }: Keyed) {
  const text = useText("play");
  const [{ layout, digits }, { alphabet }] = [playing.sheet, playing.game];
  const { size } = layout;
  const { selection, hasTools } = pen;
  const cursor = selection.at(-1);
  const free = (keys: string[]) => freeKeys(keys, size, alphabet);
  useWritingKeys({
    size,
    alphabet,
    onDigit: hand.press,
    // With nothing selected, Ctrl+A selects all even where A is a digit.
    takesCtrl: cursor !== undefined,
    onErase: ({ repeat }) => repeat || hand.erase({}),
    onWind: playing.wind,
    keepsZ: hasTools,
  });

  const modeKey = (mode: Mode): KeyBinding => ({
    keys: free(MODE_KEYS[mode]),
    label: text.modes[mode],
    run() {
      OPTIONS.tools.set(true);
      pen.choose(mode);
    },
  });
  const symbols = symbolRange(size, alphabet);
  const others = [...digits.keys()].filter((cell) => cell !== cursor);
  const bindings: KeyBinding[] = [
    { keys: [], shown: `Shift + ${symbols}`, label: text.cornerKey },
    { keys: [], shown: `Ctrl + ${symbols}`, label: text.centreKey },
    {
      keys: [],
      shown: `Ctrl + Shift + ${symbolRange(Math.min(size, 9), alphabet)}`,
      label: text.colourKey,
    },
    {
      keys: ["Shift+", "Ctrl+", "Ctrl+Shift+"].flatMap((it) => [`${it}Backspace`, `${it}Delete`]),
      shown: "Shift/Ctrl + Backspace",
      label: text.eraseKindKey,
      run: (event) => hand.erase(heldIn(event)),
    },
    { keys: [], shown: "Shift + ← ↑ ↓ →", label: text.extendKey },
    {
      keys: ["Ctrl+a"],
      label: text.selectAllKey,
      run: () => pen.select([...others, ...selection.slice(-1)]),
    },
    {
      keys: ["s", "="],
      label: text.selectLikeKey,
      run: () => cursor !== undefined && selectLike(cursor),
    },
    { keys: pen.isDigitFirst ? ["Enter"] : [], label: text.putKey, run: () => hand.put(selection) },
    {
      keys: [...free(NOTES_KEYS), ...(hasTools ? [] : [" "])],
      label: text.notes,
      run: pen.toggleNoting,
    },
    { keys: hasTools ? [" "] : [], label: text.nextModeKey, run: pen.nextMode },
    ...(hasTools ? MODES : ASKING_MODES).map(modeKey),
    { keys: free(HINT_KEYS), label: text.hintKey, run: card.advance ?? focusPrimary },
    {
      keys: free(HINT_KEYS).map((key) => `Shift+${key}`),
      label: text.frameKey,
      run: () => coach.goTo(Math.max(0, coach.stage - 1)),
    },
    { keys: hasTools ? ["q"] : ["v", "q"], label: text.check, run: () => coach.ask("check") },
    { keys: ["Escape"], label: text.closeKey, run: coach.isOpen ? coach.close : pen.narrow },
  ];
  useKeys(
    bindings.filter((it) => it.shown || it.keys.length > 0).map((it) => ({ ...it, once: true })),
  );
}
