import { Suspense, useEffect } from "react";
import type { TechniqueEntry } from "#wasm";
import { useAnswer } from "../engine/useAnswer";
import { useLanguage, useText } from "../i18n";
import { drillDraw } from "../learn/practise";
import { pencilledLink } from "../play/opening";
import { usePuzzle } from "../puzzle/usePuzzle";
import { navigate } from "../route/route";
import { useSetting } from "../storage/setting";
import { Progress } from "../ui/Progress";
import { DrillTable } from "./DrillTable";
import { call } from "./engine";
import { type Heading, lessonLink } from "./lessons";

interface DrillProps {
  entry: TechniqueEntry;
  number: number;
  next?: Heading;
}

/** Makes a drill, which can be cancelled, and then sets it. */
export function Drill(props: DrillProps) {
  const [text, language] = [useText("course"), useLanguage()];
  const [{ id }, [{ seed, after }], linked] = [props.entry, useSetting(drillDraw), usePuzzle()];
  const which = [id, props.number, seed, linked];
  const { value: exercise, error } = useAnswer([which, language], (signal) =>
    linked
      ? call("linkedDrill", [id, linked, language], { signal, lane: "learn" })
      : call("newDrill", [id, props.number - 1, { seed, after }, language], {
          signal,
          lane: "learn",
        }),
  );
  // A position that is no drill is still the link's, and can be played.
  useEffect(() => {
    if (linked && exercise === null) navigate(pencilledLink(linked), { replace: true });
  }, [linked, exercise]);
  if (error) throw new Error(error);
  const answer = exercise?.trace.steps[0];
  const waiting = (
    <div className="course course-waiting">
      <Progress onCancel={() => navigate(lessonLink(id))}>{text.making}</Progress>
    </div>
  );
  if (!answer) return waiting;
  return (
    <Suspense fallback={waiting}>
      <DrillTable key={JSON.stringify(which)} {...props} exercise={exercise} answer={answer} />
    </Suspense>
  );
}
