import {
  type Language,
  type SearchBoard,
  type SearchProgress,
  SearchReplay,
  type Setup,
  type Step,
  type TreeNode,
} from "#wasm";
import type { TeachingSolver } from "./solvers";

/** One solver after some number of steps. */
export interface RacerMoment extends SearchProgress {
  solver: TeachingSolver;
  board: SearchBoard;
  /** The step just taken. */
  step?: Step;
  tree: TreeNode[];
}

/** How long a solver takes with recording off. */
export interface Timing {
  solver: TeachingSolver;
  milliseconds: number;
  state: "running" | "ended" | "gave-up";
  budget: number;
}

const SLICE_STEPS = 20_000;
/** Browsers blur their clocks, so a quick search is repeated for at least this long. */
const LEAST_TIMED_MS = 40;
const REPORT_EVERY_MS = 250;

/** Kept between calls for their checkpoints: one replay a solver. */
const replays = new Map<TeachingSolver, { key: string; replay: SearchReplay }>();

function replayOf(setup: Setup, solver: TeachingSolver, lang: Language): SearchReplay {
  const key = JSON.stringify([setup, lang]);
  const kept = replays.get(solver);
  if (kept?.key === key) return kept.replay;
  const replay = new SearchReplay(setup, { solver, lang });
  replays.set(solver, { key, replay });
  kept?.replay.free();
  return replay;
}

/** Each solver after `goal` steps, or at its end if that comes first. */
export function* momentsAt(setup: Setup, solvers: TeachingSolver[], lang: Language, goal: number) {
  const moments: RacerMoment[] = [];
  for (const solver of solvers) {
    const replay = replayOf(setup, solver, lang);
    const before = () => {
      const { counts, outcome } = replay.furthest();
      return Math.max(0, (outcome ? Math.min(goal, counts.steps) : goal) - 1);
    };
    // The end may turn up on the way, and the step before it is then the one to tell.
    do {
      while (!replay.seek(before(), SLICE_STEPS)) yield;
    } while (replay.now().counts.steps !== before());
    const [step] = goal > 0 ? replay.steps(1) : [];
    replay.seek(goal, 1);
    moments.push({ solver, step, ...replay.now(), board: replay.board(), tree: replay.tree() });
  }
  return moments;
}

/** The time of one more run, of a search that is known to be quick. */
function meanRepeat(search: SearchReplay): number {
  const started = performance.now();
  let runs = 0;
  // The batches double, so that reading the clock adds next to nothing.
  while (performance.now() - started < LEAST_TIMED_MS) {
    for (let batch = runs + 1; batch > 0; batch--, runs++) search.runUnrecorded(Infinity);
  }
  return (performance.now() - started) / runs;
}

/** Times a solver; a long search reports now and then. */
export function* time(setup: Setup, solver: TeachingSolver): Generator<Timing | undefined, Timing> {
  const search = new SearchReplay(setup, { solver });
  const budget = search.budget();
  let [spent, reported] = [0, 0];
  try {
    for (let steps = 0; steps < budget; steps += SLICE_STEPS) {
      const started = performance.now();
      const hasEnded = search.runUnrecorded(SLICE_STEPS);
      spent += performance.now() - started;
      if (hasEnded) {
        const milliseconds = spent < LEAST_TIMED_MS ? meanRepeat(search) : spent;
        return { solver, milliseconds, state: "ended", budget };
      }
      const isDue = spent > reported + REPORT_EVERY_MS;
      if (isDue) reported = spent;
      yield isDue ? { solver, milliseconds: spent, state: "running", budget } : undefined;
    }
    return { solver, milliseconds: spent, state: "gave-up", budget };
  } finally {
    search.free();
  }
}
