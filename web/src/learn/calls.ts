import {
  type ExplainOptions,
  hints,
  type Language,
  lesson,
  practice,
  type Setup,
  type Step,
  techniquesUnder,
} from "#wasm";

export const catalogue = (puzzle: Setup, language: Language) => techniquesUnder(puzzle, language);

export const lessonOn = (technique: string, language: Language) => lesson(technique, language);

export const practiceOf = (technique: string, seed: number) => practice(technique, seed);

/** The moves in a position: one list a technique, the simplest first. */
export function* movesIn(setup: Setup, options: ExplainOptions): Generator<Step[] | undefined> {
  const isLastResort = (id: string) => id.startsWith("nested-");
  const ids = techniquesUnder(setup)
    .map(({ id }) => id)
    .filter((id) => !options.without?.includes(id));
  let hasFound = false;
  for (const technique of [...ids.filter((id) => !isLastResort(id)), ...ids.filter(isLastResort)]) {
    // The last resort refutes nearly any wrong candidate, and slowly.
    if (hasFound && isLastResort(technique)) return;
    const { steps } = hints(setup, { ...options, technique });
    hasFound ||= steps.length > 0;
    yield steps.length > 0 ? steps : undefined;
  }
}
