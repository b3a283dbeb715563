import {
  drill,
  type Exercise,
  hints,
  type Language,
  type Setup,
  solve,
  techniquesUnder,
} from "#wasm";

/** A drill at the link's position if the technique gives a move there, and otherwise a new one. */
export function drillOf(
  technique: string,
  stage: number,
  seed: number,
  lang: Language,
  linked?: Setup,
): Exercise {
  const isFit =
    linked &&
    techniquesUnder(linked).some(({ id }) => id === technique) &&
    solve(linked).verdict === "unique";
  const trace = isFit ? hints(linked, { technique, mostPerTechnique: 1, lang }) : undefined;
  return trace?.steps.length ? { trace, isStored: false } : drill(technique, stage, seed, lang);
}
