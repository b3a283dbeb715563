import {
  drill,
  type Exercise,
  hints,
  type Language,
  type Setup,
  solve,
  techniquesUnder,
} from "#wasm";

/** A new drill, or one at the link's position; `null` if the technique gives no move there. */
export function drillOf(
  technique: string,
  stage: number,
  seed: number,
  lang: Language,
  linked?: Setup,
): Exercise | null {
  if (!linked) return drill(technique, stage, seed, lang);
  const isFit =
    techniquesUnder(linked).some(({ id }) => id === technique) &&
    solve(linked).verdict === "unique";
  const trace = isFit ? hints(linked, { technique, mostPerTechnique: 1, lang }) : undefined;
  return trace?.steps.length ? { trace, isStored: false } : null;
}
