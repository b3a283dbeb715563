import { useEffect, useState } from "react";
import type { Diagnosis } from "#wasm";
import { connect } from "../engine/client";
import { isClassic, isPartlyRead, puzzleOf } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { useStream } from "../engine/useStream";
import type { LinkedPuzzle } from "../puzzle/link";
import { useWeighed } from "../puzzle/weighing";
import type * as calls from "./calls";
import { hasMoves } from "./draft";

export const call = connect<typeof calls>("entry");

const LINGER_MS = 300;

/** A value, or for a moment the one before it, so that the panel does not blink at each key. */
function useLingering<Value>(value: Value | undefined): Value | undefined {
  const [last, setLast] = useState(value);
  useEffect(() => {
    if (value) return setLast(value);
    const fading = setTimeout(() => setLast(undefined), LINGER_MS);
    return () => clearTimeout(fading);
  }, [value]);
  return value ?? last;
}

/** What the engine makes of the board: its solutions and, unless it has just one, a diagnosis. */
export function useFindings(board: LinkedPuzzle | null) {
  const weighed = useWeighed(board ?? undefined)?.puzzle;
  const isPart = weighed !== undefined && isPartlyRead(weighed);
  const { value: census, error } = useAnswer(weighed && !isPart ? board : null, async (signal) =>
    board
      ? call("census", [board], { signal, lane: isClassic(board) ? "quick" : "count" })
      : undefined,
  );
  const lingering = useLingering(isPart ? "unknown" : census);
  // A diagnosis is of givens, so it has nothing to say where moves are what went wrong.
  const needsDiagnosis =
    board && census && (hasMoves(board) ? census.ofGivens === 0 : census.solutions !== 1);
  const puzzle = needsDiagnosis ? puzzleOf(board) : null;
  const stream = useStream<Diagnosis>(
    puzzle,
    (options) => call("diagnoses", [puzzle ?? { puzzle: "" }], { ...options, lane: "diagnose" }),
    { latestOnly: true },
  );
  return {
    weighed,
    isUnknown: lingering === "unknown",
    census: lingering === "unknown" ? undefined : lingering,
    diagnosis: stream.items.at(-1),
    error: error ?? stream.error,
    /** Present while the diagnosis is still growing. */
    stop: puzzle && !stream.end ? stream.stop : undefined,
  };
}

export type Findings = ReturnType<typeof useFindings>;
