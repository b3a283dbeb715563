/** What an element shows: a stored trace as it is, or a puzzle's steps as the engine finds them. */
import type { ExplainOptions, Language, Layout } from "#wasm";
import { CLASSIC_LAYOUTS } from "#wasm/whydoku_layouts.js";
import { PLANNING_SLICE } from "../engine/planning";
import { type TextOf, textIn } from "../i18n";
import { unpack } from "./packing";
import { readTrace, type StoredTrace } from "./stored";

export interface Attributes {
  puzzle: string | null;
  /** A trace, or its JSON. */
  trace: unknown;
  /** A trace as Share writes it. */
  packed: string | null;
  /** The address of a trace. */
  src: string | null;
  path: ExplainOptions["path"];
  lang: Language;
}

export interface Loaded {
  layout: Layout;
  trace: StoredTrace;
  isWhole: boolean;
}

async function engine(ifAbsent: string) {
  const wasm = await import("#wasm");
  if ("isAbsent" in wasm) throw new Error(ifAbsent);
  await wasm.default();
  return wasm;
}

/** The host's own work gets a turn this often. */
const SLICE_MS = 30;

async function* explained(puzzle: string, { path, lang }: Attributes): AsyncGenerator<Loaded> {
  const text = textIn(lang, "element");
  const { explain, layout: layoutOf, StepStream } = await engine(text.needsEngine.puzzle);
  const layout = layoutOf(puzzle, lang);
  const trace = explain(puzzle, { maxSteps: 0 });
  const stream = new StepStream(puzzle, { path, lang });
  try {
    for (let since = performance.now(); ; ) {
      const next = stream.prepare(PLANNING_SLICE) ? stream.advance() : undefined;
      if (next && "ending" in next) {
        return yield {
          layout,
          trace: { ...trace, stop: undefined, ...next.ending },
          isWhole: true,
        };
      }
      if (next) trace.steps.push(next.step);
      if (performance.now() - since < SLICE_MS) continue;
      yield { layout, trace: { ...trace, steps: [...trace.steps] }, isWhole: false };
      await new Promise((resolve) => setTimeout(resolve));
      since = performance.now();
    }
  } finally {
    stream.free();
  }
}

const failing = (message: string) => (cause: unknown) =>
  Promise.reject(new Error(message, { cause }));

async function fetched(address: string, text: TextOf<"element">): Promise<string> {
  const response = await fetch(address).catch(failing(text.unreachable({ address })));
  if (!response.ok) throw new Error(text.notFetched({ address, status: response.status }));
  return response.text();
}

export async function* load(source: Attributes): AsyncGenerator<Loaded> {
  const text = textIn(source.lang, "element");
  const stored =
    source.trace ||
    (source.packed && (await unpack(source.packed).catch(failing(text.damaged)))) ||
    (source.src && (await fetched(source.src, text)));
  if (!stored) return source.puzzle ? yield* explained(source.puzzle, source) : undefined;
  const trace = readTrace(stored, text);
  const { puzzle, rules, artwork } = trace;
  const isPlain = !rules && !artwork;
  const classic = CLASSIC_LAYOUTS.find(
    ({ regions }) => isPlain && regions.length === puzzle.length,
  );
  const board = { puzzle, rules, artwork, asRead: true };
  const layout =
    trace.layout ?? classic ?? (await engine(text.needsEngine.layout)).layout(board, source.lang);
  const [found, expected] = [puzzle.length, layout.regions.length];
  if (found !== expected) throw new Error(text.notATrace.length({ found, expected }));
  yield { layout, trace, isWhole: true };
}
