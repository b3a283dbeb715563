import { useEffect, useEffectEvent, useState } from "react";
import type { Setup } from "#wasm";
import { connect } from "../engine/client";
import { messageOf } from "../engine/useAnswer";
import { useLanguage } from "../i18n";
import type * as calls from "./calls";
import type { TeachingSolver } from "./solvers";

const call = connect<typeof calls>("algorithms");

/** However slow a frame is, the next is asked for no more than this much time's worth of steps. */
const LONGEST_FRAME_MS = 100;

const nextFrame = () => new Promise(requestAnimationFrame);
const clockOf = (moments: calls.RacerMoment[]) =>
  Math.max(...moments.map(({ counts }) => counts.steps));
const haveEnded = (moments: calls.RacerMoment[]) => moments.every(({ outcome }) => outcome);

interface Race {
  setup: Setup;
  solvers: TeachingSolver[];
  /** The step to show, or to run on from. */
  goal: number;
  /** Steps a second; 0 when stopped. */
  speed: number;
  onEnd(step: number): void;
}

/** The solvers on one clock. One frame is asked for at a time, so work never queues up. */
export function useRace({ setup, solvers, goal, speed, onEnd }: Race) {
  const lang = useLanguage();
  const [shown, setShown] = useState<{ moments: calls.RacerMoment[]; asked: number }>();
  const [error, setError] = useState<string>();
  const currentSpeed = useEffectEvent(() => speed);
  const end = useEffectEvent(onEnd);
  const isRunning = speed > 0;

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const play = async () => {
      let [clock, asked, then] = [goal, -1, performance.now()];
      do {
        if (Math.floor(clock) !== asked) {
          asked = Math.floor(clock);
          const moments = await call("momentsAt", [setup, solvers, lang, asked], {
            lane: "race",
            signal,
          });
          setShown({ moments, asked });
          if (isRunning && haveEnded(moments)) return end(clockOf(moments));
        }
        await nextFrame();
        const now = performance.now();
        clock += (currentSpeed() * Math.min(now - then, LONGEST_FRAME_MS)) / 1000;
        then = now;
      } while (isRunning && !signal.aborted);
    };
    play().catch((reason: unknown) => signal.aborted || setError(messageOf(reason)));
    return () => controller.abort();
  }, [setup, solvers, lang, goal, isRunning]);

  const moments = shown?.moments ?? [];
  return {
    moments,
    clock: shown ? clockOf(moments) : 0,
    hasEnded: shown !== undefined && haveEnded(moments),
    isSeeking: isRunning ? (shown?.asked ?? -1) < goal : shown?.asked !== goal,
    error,
  };
}

/** Each solver's time with recording off, measured one after another, the quickest first. */
export function useTimings(setup: Setup, solvers: TeachingSolver[]) {
  const [timings, setTimings] = useState<Partial<Record<TeachingSolver, calls.Timing>>>({});
  const isTimed = useEffectEvent(
    (solver: TeachingSolver) => (timings[solver]?.state ?? "running") !== "running",
  );
  useEffect(() => {
    const controller = new AbortController();
    const keep = (timing: calls.Timing | undefined) =>
      timing && setTimings((others) => ({ ...others, [timing.solver]: timing }));
    const options = { lane: "timing", signal: controller.signal };
    const measure = async () => {
      for (const solver of solvers.toReversed().filter((solver) => !isTimed(solver))) {
        keep(
          await call("time", [setup, solver], { ...options, onItems: (all) => keep(all.at(-1)) }),
        );
      }
    };
    // A failure here is the race's too, which reports it.
    measure().catch(() => undefined);
    return () => controller.abort();
  }, [setup, solvers]);
  return timings;
}
