import { useCallback, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import * as v from "valibot";
import { useText } from "../i18n";
import { badField, type LinkedPuzzle } from "../puzzle/link";
import { PuzzleFacts } from "../puzzle/PuzzleFacts";
import { usePuzzle } from "../puzzle/usePuzzle";
import { amendRoute, useRoute } from "../route/route";
import { setting, useSetting } from "../storage/setting";
import { Button } from "../ui/Button";
import { Progress } from "../ui/Progress";
import { usePhone } from "../ui/usePhone";
import { RaceControls, SPEEDS } from "./RaceControls";
import { Racer } from "./Racer";
import { FEWEST_SOLVERS, TEACHING, type TeachingSolver } from "./solvers";
import { useRace, useTimings } from "./useRace";
import "./algorithms.css";

const speedChoice = setting("race-speed", v.picklist(SPEEDS), 10);
const TOP_SPEED = Math.max(...SPEEDS);
const FASTEST_READ = 10;
const FOLLOW_MS = 400;

function readSolvers(field: string): TeachingSolver[] {
  const ids = field.split(".");
  const solvers = TEACHING.filter((solver) => ids.includes(solver));
  if (solvers.length !== ids.length || ids.length < FEWEST_SOLVERS)
    throw badField("solvers", field);
  return solvers;
}

function readStep(field = "0"): number {
  if (!/^\d{1,15}$/.test(field)) throw badField("step", field);
  return Number(field);
}

function SolverToggles({
  solvers,
  onChange,
}: {
  solvers: TeachingSolver[];
  onChange(to: string): void;
}) {
  const text = useText("algorithms");
  const { solvers: names, solverNotes } = useText("replay");
  const toggled = (solver: TeachingSolver) =>
    TEACHING.filter((other) => solvers.includes(other) !== (other === solver));
  return (
    <div className="actions race-solvers" role="group" aria-label={text.solvers}>
      {TEACHING.map((solver) => (
        <Button
          key={solver}
          aria-pressed={solvers.includes(solver)}
          title={solverNotes[solver]}
          inactive={toggled(solver).length < FEWEST_SOLVERS}
          onClick={() => onChange(toggled(solver).join("."))}
        >
          {names[solver]}
        </Button>
      ))}
    </div>
  );
}

function Race({ linked }: { linked: LinkedPuzzle }) {
  const text = useText("algorithms");
  const route = useRoute();
  const usual = usePhone() ? "brute-force.stack" : TEACHING.join(".");
  const solvers = useMemo(() => readSolvers(route.solvers ?? usual), [route.solvers, usual]);
  const linkedStep = readStep(route.step);
  const [chosenSpeed, setChosenSpeed] = useSetting(speedChoice);
  const [mode, setMode] = useState<"stopped" | "running" | "finishing">("stopped");
  const speed = { stopped: 0, running: chosenSpeed, finishing: TOP_SPEED }[mode];
  const [startedAt, setStartedAt] = useState(0);
  const goal = mode === "stopped" ? linkedStep : startedAt;

  const goTo = useCallback((step: number) => {
    setMode("stopped");
    amendRoute({ step: step > 0 ? String(step) : undefined });
  }, []);
  const race = useRace({ setup: linked, solvers, goal, speed, onEnd: goTo });
  const written = useRef(0);
  const timings = useTimings(linked, solvers);
  // Keys can be pressed faster than the worker answers.
  const here = race.isSeeking && mode === "stopped" ? goal : race.clock;
  const start = (as: typeof mode, from: number) => {
    goTo(from);
    written.current = from;
    setStartedAt(from);
    setMode(as);
  };
  // The link follows a run. Any other change to its step is a link being followed, and ends the run.
  const follow = useEffectEvent(() => {
    written.current = Math.max(race.isSeeking ? 0 : race.clock, startedAt);
    amendRoute({ step: String(written.current) });
  });
  useEffect(() => {
    if (mode === "stopped") return;
    const timer = setInterval(() => follow(), FOLLOW_MS);
    return () => clearInterval(timer);
  }, [mode]);
  useEffect(() => void (linkedStep === written.current || setMode("stopped")), [linkedStep]);
  if (race.error) throw new Error(race.error);

  return (
    <div className="race">
      <div className="race-head">
        <PuzzleFacts linked={linked} />
        {race.isSeeking && (
          <Progress onCancel={() => goTo(race.clock)}>{text.seeking({ step: goal })}</Progress>
        )}
        <SolverToggles
          solvers={solvers}
          onChange={(to) => {
            start(mode, here);
            amendRoute({ solvers: to });
          }}
        />
      </div>
      <RaceControls
        clock={race.clock}
        hasEnded={race.hasEnded}
        isRunning={speed > 0}
        speed={speed || chosenSpeed}
        onSpeed={(to) => {
          setChosenSpeed(SPEEDS.find((choice) => choice === to) ?? chosenSpeed);
          if (mode === "finishing") setMode("running");
        }}
        onRun={() => start("running", race.hasEnded ? 1 : here + 1)}
        onFinish={() => start("finishing", here)}
        onGoTo={goTo}
        onMove={(by) => goTo(here + by)}
      />
      <div className="racers" data-count={solvers.length}>
        {race.moments.map((moment) => (
          <Racer
            key={moment.solver}
            linked={linked}
            moment={moment}
            timing={timings[moment.solver]}
            isBlurred={speed > FASTEST_READ}
            isRunning={speed > 0}
            onGoTo={goTo}
          />
        ))}
      </div>
    </div>
  );
}

/** Two to four teaching solvers on one puzzle, step for step. */
export default function AlgorithmsView() {
  const linked = usePuzzle();
  return linked && <Race key={JSON.stringify(linked)} linked={linked} />;
}
