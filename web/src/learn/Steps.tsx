import { type ReactNode, useMemo, useState } from "react";
import type { Step } from "#wasm";
import { useText } from "../i18n";
import type { LinkedPuzzle } from "../puzzle/link";
import { Button } from "../ui/Button";
import { Example } from "./Example";

interface StepsProps {
  /** A position, and the steps from it. */
  trace: LinkedPuzzle & { steps: Step[] };
  /** What stands above the steps' words. */
  children?: ReactNode;
}

/** A few steps on a board of their own, one after another. */
export function Steps({ trace, children }: StepsProps) {
  const text = useText("learn");
  const [at, setAt] = useState(0);
  const { steps } = trace;
  const position = useMemo(() => {
    const taken = trace.steps.slice(0, at);
    const placed = [trace.placed ?? [], ...taken.map(({ place = [] }) => place)].flat();
    const eliminated = [
      trace.eliminated ?? [],
      ...taken.map(({ eliminate = [] }) => eliminate),
    ].flat();
    return { ...trace, placed, eliminated };
  }, [trace, at]);
  const before = (
    <>
      {children}
      {steps.length > 1 && (
        <div className="actions example-actions">
          <span className="note" role="status">
            {text.stepOf({ step: at + 1, steps: steps.length, name: steps[at]?.name ?? "" })}
          </span>
          <Button
            icon="previous"
            label={text.previousStep}
            inactive={at === 0}
            onClick={() => setAt(at - 1)}
          />
          <Button
            kind="primary"
            icon="next"
            label={text.nextStep}
            inactive={at + 1 === steps.length}
            onClick={() => setAt(at + 1)}
          />
        </div>
      )}
    </>
  );
  const hasMarks = trace.rules || trace.eliminated?.length || steps.some((step) => step.eliminate);
  return <Example position={position} step={steps[at]} isUnmarked={!hasMarks} before={before} />;
}
