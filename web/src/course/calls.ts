import {
  drill,
  type Exercise,
  hints,
  type Language,
  type Setup,
  solve,
  techniquesUnder,
} from "#wasm";
import { emptyIn } from "./empty";

const MOST_TRIES = 3;

/** A new drill. Puzzles vary more than stages do, so it tries for more empty cells than `after`. */
export function* newDrill(
  technique: string,
  stage: number,
  { seed, after }: { seed: number; after: number },
  lang: Language,
): Generator<undefined, Exercise> {
  let best = drill(technique, stage, seed, lang);
  for (let tries = 1; tries < MOST_TRIES && emptyIn(best) <= after; tries++) {
    yield;
    const other = drill(technique, stage, seed + tries, lang);
    if (emptyIn(other) > emptyIn(best)) best = other;
  }
  return best;
}

/** A drill at a link's position; `null` if the technique gives no move there. */
export function linkedDrill(technique: string, linked: Setup, lang: Language): Exercise | null {
  const isFit =
    techniquesUnder(linked).some(({ id }) => id === technique) &&
    solve(linked).verdict === "unique";
  const trace = isFit ? hints(linked, { technique, mostPerTechnique: 1, lang }) : undefined;
  return trace?.steps.length ? { trace, isStored: false } : null;
}
