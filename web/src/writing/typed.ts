import { keyOf } from "../ui/keyBinding";

/** The modifiers of a key or a click. Cmd counts as Ctrl. */
export interface Held {
  shift?: boolean;
  ctrl?: boolean;
}

export const heldIn = (event: Pick<MouseEvent, "shiftKey" | "ctrlKey" | "metaKey">): Held => ({
  shift: event.shiftKey,
  ctrl: event.ctrlKey || event.metaKey,
});

/** The symbol on a key, whatever the layout and the modifiers make of it. */
export function typedIn(event: KeyboardEvent): Held & { symbol: string } {
  const [held, key] = [heldIn(event), keyOf(event)];
  const [, place, number = ""] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  if (!place || /^\d$/.test(key)) return { ...held, symbol: key };
  if (place === "Digit") return { ...held, symbol: number };
  // Shift turns the number pad into arrows, and Windows then hides that it is held.
  const isLocked = event.getModifierState("NumLock");
  return isLocked ? { ...held, shift: true, symbol: number } : { ...held, symbol: key };
}
