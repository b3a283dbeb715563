/** A trace that a host page hands over. It is checked only as far as showing it needs. */
import * as v from "valibot";
import type { Alphabet, Step, Trace } from "#wasm";
import { ALPHABETS, symbolOf } from "../board/alphabet";
import type { TextOf } from "../i18n";

/** Share's also says how its digits are written. */
export type StoredTrace = Trace & { alphabet?: Alphabet };

const NEWEST_VERSION = 2;

const Cells = v.array(v.number());
const Candidates = v.optional(v.array(v.object({ cell: v.number(), digit: v.number() })));
const Told = v.looseObject({
  text: v.optional(v.string()),
  spans: v.optional(v.array(v.looseObject({ text: v.string() }))),
});

const Outline = v.looseObject({
  version: v.pipe(v.number(), v.maxValue(NEWEST_VERSION)),
  puzzle: v.string(),
  alphabet: v.optional(v.picklist(ALPHABETS)),
  layout: v.optional(v.looseObject({ size: v.number(), peers: v.array(Cells), regions: Cells })),
  placed: Candidates,
  eliminated: Candidates,
  steps: v.array(
    v.looseObject({
      ...Told.entries,
      place: Candidates,
      eliminate: Candidates,
      frames: v.optional(v.array(Told)),
    }),
  ),
});

/** A compact trace has only the plain text, and nothing to draw. Share's has only the spans. */
function whole<Part extends Pick<Step, "text" | "spans" | "drawing">>(part: Part): Part {
  const spans = part.spans ?? [{ text: part.text ?? "" }];
  const text = part.text ?? spans.map((span) => span.text).join("");
  return { ...part, text, spans, drawing: part.drawing ?? {} };
}

function faultOf(issue: v.GenericIssue, text: TextOf<"element">): string {
  if (issue.type === "max_value") return text.notATrace.newer;
  const field = v.getDotPath(issue);
  const difference = { expected: issue.expected ?? "", found: issue.received };
  return field ? text.notATrace.field({ field, ...difference }) : text.notATrace.whole(difference);
}

function parsed(json: string, text: TextOf<"element">): unknown {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new Error(text.notATrace.json, { cause });
  }
}

/** Throws an `Error` that names the cause. */
export function readTrace(given: unknown, text: TextOf<"element">): StoredTrace {
  const value = typeof given === "string" ? parsed(given, text) : given;
  const [issue] = v.safeParse(Outline, value).issues ?? [];
  if (issue) throw new Error(faultOf(issue, text));
  const trace = value as StoredTrace;
  const steps = trace.steps.map((step) => ({ ...whole(step), frames: step.frames?.map(whole) }));
  return { ...trace, steps };
}

/** The symbols that a trace's sentences use, which its board must use too. */
export function alphabetOf({ alphabet, steps }: StoredTrace): Alphabet | undefined {
  const spans = steps.flatMap((step) => step.spans);
  const spells = (it: Alphabet) =>
    spans.every(
      ({ digit, cell, text }) => !digit || cell !== undefined || text === symbolOf(digit, it),
    );
  return alphabet ?? ALPHABETS.find(spells);
}
