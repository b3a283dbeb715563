import type { Candidate, Diagnosis } from "#wasm";
import { fromLine } from "../board/alphabet";

/** A change that leaves exactly one solution. */
export interface Mend {
  kind: "add" | "change" | "clear" | "move" | "swap";
  /** The cell in question with what it holds now, and for a slip the one beside it. 0 is empty. */
  was: Candidate[];
  /** What those cells should hold. */
  becomes: Candidate[];
  weight: number;
}

/** A diagnosis's repairs and slips as one list, likeliest first. */
export function mendsOf({
  puzzle,
  repairs,
  slips,
}: Pick<Diagnosis, "puzzle" | "repairs" | "slips">): Mend[] {
  const digits = fromLine(puzzle);
  const at = (cell: number) => ({ cell, digit: digits[cell] ?? 0 });
  const mends = [
    ...repairs.map(
      ({ cell, digit, weight }): Mend => ({
        kind: digit ? (digits[cell] ? "change" : "add") : "clear",
        was: [at(cell)],
        becomes: [{ cell, digit: digit ?? 0 }],
        weight,
      }),
    ),
    ...slips.map(
      ({ from, to, weight }): Mend => ({
        kind: digits[to] ? "swap" : "move",
        was: [at(from), at(to)],
        becomes: [
          { ...at(to), cell: from },
          { ...at(from), cell: to },
        ],
        weight,
      }),
    ),
  ];
  return mends.sort((a, b) => b.weight - a.weight);
}

/** The clues that another total would mend, each with that total. */
export const totalsOf = ({ clues = [] }: Pick<Diagnosis, "clues">) =>
  clues.flatMap(({ rule, index, total }) => (total === null ? [] : { rule, index, total }));
