/** A trace that a host page hands over. It is checked only as far as showing it needs. */
import * as v from "valibot";
import type { Step, Trace } from "#wasm";
import type { TextOf } from "../i18n";

const NEWEST_VERSION = 2;

const Candidates = v.optional(v.array(v.object({ cell: v.number(), digit: v.number() })));
const Told = v.looseObject({ text: v.string() });

const Outline = v.looseObject({
  version: v.pipe(v.number(), v.maxValue(NEWEST_VERSION)),
  puzzle: v.string(),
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

/** A compact trace has only the plain text, and nothing to draw. */
function whole<Part extends Pick<Step, "text" | "spans" | "drawing">>(part: Part): Part {
  return { ...part, spans: part.spans ?? [{ text: part.text }], drawing: part.drawing ?? {} };
}

function faultOf(issue: v.GenericIssue, text: TextOf<"element">): string {
  if (issue.type === "max_value") return text.notATrace.newer;
  const field = v.getDotPath(issue);
  const difference = { expected: issue.expected ?? "", found: issue.received };
  return field ? text.notATrace.field({ field, ...difference }) : text.notATrace.whole(difference);
}

/** Throws an `Error` that names the cause. */
export function readTrace(given: unknown, text: TextOf<"element">): Trace {
  const value: unknown = typeof given === "string" ? JSON.parse(given) : given;
  const [issue] = v.safeParse(Outline, value).issues ?? [];
  if (issue) throw new Error(faultOf(issue, text));
  const trace = value as Trace;
  const steps = trace.steps.map((step) => ({ ...whole(step), frames: step.frames?.map(whole) }));
  return { ...trace, steps };
}
