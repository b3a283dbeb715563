/** The traces that Share embeds. They hold the steps on screen, so no later release changes them. */
import type { Ending, Step } from "#wasm";
import type { StoredTrace } from "../element/stored";
import { isClassic, puzzleOf } from "../engine/puzzle";
import { positionAt, type Session } from "../explain/session";
import type { LinkedPuzzle } from "../puzzle/link";

function traceOf(
  session: Session,
  start: LinkedPuzzle,
  steps: Step[],
  ending: Ending,
): StoredTrace {
  const { layout, link } = session;
  const { placed, eliminated, alphabet = "1-G" } = start;
  const isVariant = !isClassic({ puzzle: start.puzzle, rules: start.rules });
  return {
    version: isVariant ? 2 : 1,
    size: layout.size,
    ...puzzleOf(start),
    layout: isVariant || layout.legend ? layout : undefined,
    alphabet,
    placed,
    eliminated,
    solver: link.solver,
    ...ending,
    steps,
  };
}

/** The step on show, from the position before it. */
export function stepTrace(session: Session): StoredTrace | undefined {
  const { step, before } = session.moment;
  return step && traceOf(session, positionAt(session, before), [step], { result: "partial" });
}

export function wholeTrace(session: Session, steps: Step[]): StoredTrace {
  const { linked, link, run, answer } = session;
  const trace = traceOf(session, linked, steps, run.value ?? { result: "partial", stop: "budget" });
  if (link.why === undefined || !answer) return trace;
  const placed = steps.at(-1)?.place?.find(({ cell }) => cell === link.why);
  return { ...trace, why: { cell: link.why, digit: placed?.digit ?? null, text: answer } };
}
