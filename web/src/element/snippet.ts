/** The HTML that shows a trace in a page that has the script beside it. */
import type { Frame, Language, Step } from "#wasm";
import { pack } from "./packing";
import { SCRIPT } from "./script";
import type { StoredTrace } from "./stored";

/** Spans spell the text, and the element shows no proof or notation. */
const lean = (step: Step) => ({
  ...unspelt(step),
  truths: undefined,
  eureka: undefined,
  frames: step.frames?.map(unspelt),
});

const unspelt = (part: Step | Frame) => ({ ...part, text: undefined });

/** Text that HTML, Markdown and templates leave alone, on one line and in any character set. */
const inert = (text: string) =>
  text.replace(/\s+/g, " ").replace(/[^a-z\d ,.:;()-]/giu, (it) => `&#${it.codePointAt(0)};`);

interface Showing {
  lang: Language;
  /** It is of one step, so it has no start to go back to. */
  isOneStep: boolean;
  frame?: number;
  /** What a feed shows, or a page with no script. Editors also drop an element that is empty. */
  fallback: string;
}

export async function snippetOf(trace: StoredTrace, showing: Showing): Promise<string> {
  const { lang, isOneStep, frame, fallback } = showing;
  // The layout has the setter's artwork, drawn.
  const kept = { ...trace, artwork: undefined, steps: trace.steps.map(lean) };
  const packed = await pack(JSON.stringify(kept));
  const attributes = Object.entries({ lang, from: isOneStep && 1, frame, packed })
    .flatMap(([name, value]) => (value ? `${name}="${value}"` : []))
    .join(" ");
  return `<script src="${SCRIPT}" defer></script>
<whydoku-replay ${attributes}>${inert(fallback)}</whydoku-replay>`;
}
