import {
  type Candidate,
  CandidateStream,
  DiagnosisStream,
  type Ending,
  type Idea,
  type Language,
  type Setup,
  StepStream,
  techniquesUnder,
} from "#wasm";
import { nextOf } from "../engine/planning";
import { reportsOf } from "../engine/slices";

export const candidates = (setup: Setup) =>
  reportsOf(new CandidateStream(setup), ({ found }) => found);

/** What a puzzle could do without, each time that it grows; or just that it lacks a single solution. */
export function* spares(puzzle: Setup) {
  const reports = reportsOf(new DiagnosisStream(puzzle), ({ diagnosis }) => {
    const { verdict, spare = [], complete } = diagnosis;
    return { verdict, spare, complete };
  });
  for (const report of reports) {
    yield report;
    if (report && report.verdict !== "unique") return;
  }
}

/** The short path, as far as some techniques take it. */
export interface Way {
  without: string[];
  ideas: Idea[];
  ending: Ending;
  /** The moves of all its steps. */
  placed: Candidate[];
  eliminated: Candidate[];
}

function* wayOf(setup: Setup, lang: Language, without: string[]): Generator<undefined, Way> {
  const stream = new StepStream(setup, { path: "short", lang, without });
  const moves: Pick<Way, "placed" | "eliminated"> = { placed: [], eliminated: [] };
  try {
    for (;;) {
      const next = yield* nextOf(stream);
      if ("ending" in next) return { without, ideas: stream.ideas(), ...next, ...moves };
      moves.placed.push(...(next.step.place ?? []));
      moves.eliminated.push(...(next.step.eliminate ?? []));
      yield;
    }
  } finally {
    stream.free();
  }
}

/** The way with no forcing chain; and then, where that is what holds it up, the way with them. */
export function* ways(setup: Setup, lang: Language): Generator<Way | undefined> {
  const chains = techniquesUnder(setup).flatMap(({ id, isForcing }) => (isForcing ? id : []));
  const plain = yield* wayOf(setup, lang, chains);
  yield plain;
  if (plain.ending.stop === "stuck") yield yield* wayOf(setup, lang, []);
}
