import type { Layout } from "#wasm";

interface Cited {
  rule: string;
  index?: number;
}

/** A clue as the board draws it. A rule for the whole board has none. */
export const drawnClue = ({ legend }: Layout, { rule, index }: Cited) =>
  legend?.clues.find((it) => it.rule === rule && it.index === index);

export const statedRule = ({ legend }: Layout, rule: string) =>
  legend?.rules.find(({ key }) => key === rule)?.text;

/** A clue's own sentence, or else its rule's. */
export const clueInWords = (layout: Layout, clue: Cited) =>
  drawnClue(layout, clue)?.text ?? statedRule(layout, clue.rule) ?? clue.rule;
