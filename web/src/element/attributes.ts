/** An element's attributes. One that makes no sense takes its default, and is complained of. */
import type { TextOf } from "../i18n";
import { LAST, type Place } from "../replay/timeline";

type Text = TextOf<"element">;

/** The steps that may be shown, with both ends, and the one that is asked for. */
export interface Asked {
  from: number;
  to: number;
  step?: number;
  frame: number;
}

export function readAttributes(attribute: (name: string) => string | null, text: Text) {
  const faults: string[] = [];
  const count = (name: string, mayBeLast = true) => {
    const value = attribute(name)?.trim();
    if (value === "last" && mayBeLast) return LAST;
    if (value && /^\d{1,15}$/.test(value)) return Number(value);
    if (value) faults.push(text.notACount[mayBeLast ? "step" : "frame"]({ name, value }));
    return undefined;
  };
  const choice = <Option extends string>(name: string, options: Option[]) => {
    const value = attribute(name);
    const chosen = options.find((option) => option === value);
    if (value && !chosen) faults.push(text.notAChoice({ name, value, options }));
    return chosen;
  };
  const [from = 0, to = LAST, step] = ["from", "to", "step"].map((name) => count(name));
  if (from > to) faults.push(text.backwards);
  const asked: Asked = { from, to: from > to ? LAST : to, step, frame: count("frame", false) ?? 0 };
  const [path, theme] = [choice("path", ["simplest", "short"]), choice("theme", ["light", "dark"])];
  return { asked, path, theme, faults };
}

/** What was asked, cut to a trace that has `length` steps, or `LAST` while more may come. */
export function within(asked: Asked, length: number) {
  const [from, to] = [Math.min(asked.from, length), Math.min(asked.to, length)];
  const step = asked.step ?? from;
  const place: Place = { step: Math.max(from, step), frame: asked.frame };
  return { from, to, place };
}

/** What was asked and is not in a whole trace, whose step on show has so many `frames`. */
export function missing(asked: Partial<Asked>, length: number, frames: number, text: Text) {
  const [first, last] = [asked.from ?? 0, asked.to ?? LAST].map((end) => Math.min(end, length));
  const lacks = (name: keyof Asked, least = 0, most = length) => {
    const value = asked[name] ?? LAST;
    const isThere = value === LAST || (value >= least && value <= most);
    return isThere ? [] : text.outOfRange({ name, value: String(value), least, most });
  };
  return [lacks("from"), lacks("to"), lacks("step", first, last), lacks("frame", 0, frames)].flat();
}
