/** Digits that break a rule, lit and named. */
import type { Alphabet, Drawing, Language, Layout } from "#wasm";
import { symbolOf, toLine } from "../board/alphabet";
import { breachesOn, type Puzzle } from "../engine/puzzle";
import { type CellPart, textIn, type Words } from "../i18n";
import { clashesIn } from "./clashes";

export const clashDrawing = (cells: readonly number[]): Drawing => ({
  cells: cells.map((cell) => ({ cell, role: "clash" })),
});

const MOST_NAMED = 4;

interface Written {
  layout: Layout;
  rules?: Puzzle["rules"];
  digits: readonly number[];
}

/** Each repeat within a house, and each clue that the engine finds broken. */
function faultsOn({ layout, rules, digits }: Written, language: Language, alphabet?: Alphabet) {
  const repeats = clashesIn(layout, digits).flatMap((pair) => {
    const [first, second] = pair;
    const house = layout.houses.find(({ cells }) => pair.every((cell) => cells.includes(cell)));
    if (!house) return [];
    const name = (cell: number): CellPart => ({ size: layout.size, cell, role: "clash" });
    const symbol = symbolOf(digits[first] ?? 0, alphabet);
    const spans = textIn(language, "writing").clash({
      cell: name(first),
      otherCell: name(second),
      symbol,
      house,
    });
    return [{ cells: pair, culprits: pair, spans }];
  });
  return [...repeats, ...breachesOn({ puzzle: toLine(digits), rules, alphabet }, language)];
}

/** What a board's digits break: the cells concerned, a drawing, and the first few in words. */
export function clashNotice(board: Written, language: Language, alphabet?: Alphabet) {
  const faults = faultsOn(board, language, alphabet);
  const cells = new Set(faults.flatMap(({ cells }) => cells));
  const culprits = new Set(faults.flatMap(({ culprits }) => culprits));
  const drawing = {
    cells: [...cells].map((cell) => ({ cell, role: culprits.has(cell) ? "clash" : "base" })),
  } satisfies Drawing;
  const sentences: (Words | string)[] = faults.slice(0, MOST_NAMED).map(({ spans }) => spans);
  const unnamed = faults.length - sentences.length;
  if (unnamed > 0) sentences.push(textIn(language, "writing").moreClashes({ count: unnamed }));
  return { cells, drawing, sentences };
}
