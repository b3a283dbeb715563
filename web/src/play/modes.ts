import type { Held } from "../writing/typed";

/** What a digit's key writes. A tint is the colour of one pencil mark; the last two are lines. */
export const MODES = ["digit", "corner", "centre", "colour", "tint", "strong", "weak"] as const;
export type Mode = (typeof MODES)[number];

/** Those that Space goes round, and that the smallest screen has keys for. */
export const MAIN_MODES: readonly Mode[] = MODES.slice(0, 4);

export const MODE_KEYS: Record<Mode, string[]> = {
  digit: ["z"],
  corner: ["x"],
  centre: ["c"],
  colour: ["v"],
  tint: ["b", "u"],
  strong: ["l", "r"],
  weak: ["Shift+l", "Shift+r"],
};

export const isLine = (mode: Mode) => mode === "strong" || mode === "weak";

/** Whether it writes digits, large or small. */
export const isWritten = (mode: Mode) => MODES.indexOf(mode) < MODES.indexOf("colour");

export function modeUnder({ shift, ctrl }: Held): Mode | undefined {
  if (shift) return ctrl ? "colour" : "corner";
  return ctrl ? "centre" : undefined;
}
