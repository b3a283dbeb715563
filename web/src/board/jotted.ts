import type { Alphabet, Link } from "#wasm";
import type { TextOf } from "../i18n";
import { symbolOf } from "./alphabet";
import { type CellView, digitsIn } from "./cells";

const COLOURS = [
  "blue",
  "orange",
  "green",
  "pink",
  "yellow",
  "purple",
  "teal",
  "red",
  "grey",
] as const;

export const colourName = (colour: number, text: TextOf<"board">) =>
  text.colours[COLOURS[colour - 1] ?? "grey"];

/** For each cell, the sentences that tell a screen reader of its corner marks, colours and lines. */
export function jottedIn(
  cells: readonly CellView[],
  lines: readonly Link[],
  text: TextOf<"board">,
  alphabet?: Alphabet,
): string[] {
  const size = Math.sqrt(cells.length);
  const spelt = (digit: number) => symbolOf(digit, alphabet);
  const said = cells.map(({ corners, colours, tints = {} }) => [
    corners && text.corners({ symbols: digitsIn(corners).map(spelt).join(" ") }),
    colours && text.coloured({ names: digitsIn(colours).map((it) => colourName(it, text)) }),
    ...Object.entries(tints).map(([digit, colour]) =>
      text.tinted({ symbol: spelt(Number(digit)), name: colourName(colour, text) }),
    ),
  ]);
  for (const { from, to, kind } of lines) {
    const ends = [...from, ...to];
    for (const [at, { cell, digit }] of ends.entries()) {
      const far = ends[1 - at] ?? { cell, digit };
      const place = { row: Math.floor(far.cell / size) + 1, column: (far.cell % size) + 1 };
      said[cell]?.push(
        text.line[kind]({ symbol: spelt(digit), other: spelt(far.digit), ...place }),
      );
    }
  }
  return said.map((sentences) => sentences.filter(Boolean).join(" "));
}
