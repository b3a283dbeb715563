import {
  type Conclusion,
  type Ending,
  type ExplainOptions,
  explain,
  findStep,
  type Idea,
  SearchReplay,
  type Setup,
  type Step,
  StepStream,
  why,
} from "#wasm";
import { nextOf, PLANNING_SLICE } from "../engine/planning";

/** The page never shows a step's proof, which can be most of its size. */
const lighten = (step: Step): Step => ({ ...step, truths: undefined });

/** One thing that the work on a path has to report. */
export interface News {
  step?: Step;
  /** A valid next step, for as long as the short path is being planned. */
  draft?: Step;
  /** The few steps that carry the short path, once its last has come. */
  ideas?: Idea[];
  /** The sentence that answers Why?, before its steps do. */
  answer?: string;
  /** A technique that was to be left out, and that the engine does not have. */
  unknown?: string;
}

function isTechnique(id: string): boolean {
  try {
    new StepStream("1...............", { without: [id] }).free();
    return true;
  } catch {
    return false;
  }
}

/** The steps of a path that follows so many `earlier` ones. */
function* pathNews(
  setup: Setup,
  options: ExplainOptions,
  earlier = 0,
): Generator<News | undefined, Ending> {
  const stream = new StepStream(setup, options);
  try {
    for (;;) {
      const draft = stream.prepare(PLANNING_SLICE) ? undefined : stream.draft();
      if (draft) yield { draft: lighten(draft) };
      const next = yield* nextOf(stream);
      if ("ending" in next) {
        yield { ideas: stream.ideas().map((idea) => ({ ...idea, step: idea.step + earlier })) };
        return next.ending;
      }
      yield { step: lighten(next.step) };
    }
  } finally {
    stream.free();
  }
}

/** The steps of a path: all of them, those that the cell `why` needs, or all from a given `first`. */
export function* logicNews(
  setup: Setup,
  asked: ExplainOptions,
  { why: cell, first }: { why?: number; first?: Conclusion },
): Generator<News | undefined, Ending> {
  const unknown = asked.without?.filter((id) => !isTechnique(id)) ?? [];
  yield* unknown.map((id) => ({ unknown: id }));
  const options = { ...asked, without: asked.without?.filter((id) => !unknown.includes(id)) };
  if (cell !== undefined) {
    const trace = why(setup, cell, options);
    yield { answer: trace.why?.text };
    yield* trace.steps.map((step) => ({ step: lighten(step) }));
    return { result: trace.result, stop: trace.stop };
  }
  const technique = first?.technique && isTechnique(first.technique) ? first.technique : undefined;
  const step = first && findStep(setup, { ...first, technique }, options);
  if (!step) return yield* pathNews(setup, options);
  yield { step: lighten(step) };
  const placed = [...(setup.placed ?? []), ...(step.place ?? [])];
  const eliminated = [...(setup.eliminated ?? []), ...(step.eliminate ?? [])];
  return yield* pathNews({ ...setup, placed, eliminated }, options, 1);
}

/** Steps that a search runs between two chances to pause. */
const STRIDE = 20_000;

let kept: { key: string; replay: SearchReplay } | undefined;

/** The latest search is kept for its checkpoints. It may be freed at any pause: ask again after. */
function replayOf(setup: Setup, options: ExplainOptions): SearchReplay {
  const key = JSON.stringify([setup, options]);
  if (kept?.key !== key) {
    const replay = new SearchReplay(setup, options);
    kept?.replay.free();
    kept = { key, replay };
  }
  return kept.replay;
}

/** Runs a search to its end or its budget, yielding how many steps it has so far. */
export function* searchLength(setup: Setup, options: ExplainOptions): Generator<number, Ending> {
  for (;;) {
    const replay = replayOf(setup, options);
    replay.seek(Number.POSITIVE_INFINITY, STRIDE);
    const { counts, outcome } = replay.furthest();
    const isHopeless = counts.steps >= replay.budget();
    yield counts.steps;
    if (outcome) return { result: outcome };
    if (isHopeless) return { result: "partial", stop: "budget" };
  }
}

/** Step `at` of a search, the boards either side of it, and `rows` summaries after step `from`. */
export function* searchMoment(
  setup: Setup,
  options: ExplainOptions,
  { at, from, rows }: { at: number; from: number; rows: number },
) {
  // Only a restarted worker has not been this far yet.
  const isKnown = ({ counts, outcome } = replayOf(setup, options).furthest()) =>
    outcome !== undefined || counts.steps >= at;
  while (!isKnown()) {
    replayOf(setup, options).seek(at, STRIDE);
    yield;
  }
  const replay = replayOf(setup, options);
  const boardAfter = (steps: number) => {
    replay.seek(steps, Number.POSITIVE_INFINITY);
    return replay.board();
  };
  replay.seek(from, Number.POSITIVE_INFINITY);
  const steps = replay.steps(rows);
  return {
    at,
    from,
    summaries: steps.map((step) => step.summary),
    step: steps[at - from - 1],
    before: boardAfter(Math.max(0, at - 1)),
    after: boardAfter(at),
  };
}

/** Every step of a search, which must be short. */
export const searchSteps = (setup: Setup, options: ExplainOptions) => explain(setup, options).steps;
