export interface KeyBinding {
  /** As in `KeyboardEvent.key`, letters in lower case, after any `Ctrl+` and then `Shift+`. */
  keys: string[];
  /** What the list of keys says of it. */
  label: string;
  /** What the list shows in place of the keys, such as `1–9`. */
  shown?: string;
  /** Held down, it acts only once. */
  once?: boolean;
  /** Left out for a key that is listed here and handled elsewhere. */
  run?: (event: KeyboardEvent) => void;
}

/** A press's key; on a keyboard of another script, the Latin letter in its place. */
export const keyOf = ({ key, code }: KeyboardEvent) =>
  (/^(?!\p{Script=Latin})\p{L}$/u.test(key) && /^Key(.)$/.exec(code)?.[1]) || key;

/** A key press, as a binding spells it. */
export function nameOf(event: KeyboardEvent): string {
  const [key, { ctrlKey, metaKey, shiftKey }] = [keyOf(event), event];
  const isSymbol = key.length === 1 && key.toLowerCase() === key.toUpperCase();
  const modifiers = (ctrlKey || metaKey ? "Ctrl+" : "") + (shiftKey && !isSymbol ? "Shift+" : "");
  return modifiers + (key.length === 1 ? key.toLowerCase() : key);
}
