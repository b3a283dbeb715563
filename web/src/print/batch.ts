/** What was asked of the generator, as the fields of a link. */
import type { Level, Symmetry, Variant } from "#wasm";
import { badField } from "../puzzle/link";
import { LEVELS, sizesOf, VARIANTS } from "../puzzle/order";
import type { Fields } from "../route/route";

export const MOST_PUZZLES = 300;
export const SYMMETRIES = [
  "rotational",
  "quarter-turn",
  "mirror",
  "flip",
  "diagonal",
  "anti-diagonal",
  "full",
  "none",
] as const satisfies Symmetry[];

export interface Batch {
  size: number;
  /** In rising order. */
  levels: Level[];
  count: number;
  symmetry: Symmetry;
  variant?: Variant;
}

/** Raise it whenever a seed's puzzles or their order change, so that no link passes off others as its own. */
export const EDITION = 4;

/** What a link holds until its puzzles are made. */
export interface Recipe extends Batch {
  seed: number;
  /**
   * How the puzzles are picked from the seed's list. The first edition takes them as they come. The
   * second takes no two alike, and only those whose explanation needs their level. The third also
   * takes no answer twice. The fourth orders a level by minutes, and not by rating; it has other
   * variants, and orders them by effort.
   */
  edition: 1 | 2 | 3 | typeof EDITION;
}

function wholeNumber(field: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (!/^\d+$/.test(text) || value < least || value > most) throw badField(field, text);
  return value;
}

/** The option that a field of the link names. Throws a `BrokenLink`. */
export function oneOf<Option>(field: string, text: string, options: readonly Option[]): Option {
  const found = options.find((option) => String(option) === text);
  if (found === undefined) throw badField(field, text);
  return found;
}

/** The link's batch, if it has one. Throws a `BrokenLink`. */
export function readBatch(fields: Fields): Batch | undefined {
  const { size = "", level = "", count = "", seed = "" } = fields;
  if (!(size || level || count || seed)) return undefined;
  const variant = fields.variant ? oneOf("variant", fields.variant, VARIANTS) : undefined;
  const side = oneOf("size", size, sizesOf(variant));
  const named = level.split(".").map((name) => oneOf("level", name, LEVELS));
  return {
    size: side,
    variant,
    levels: LEVELS.filter((it) => named.includes(it)),
    count: wholeNumber("count", count, 1, MOST_PUZZLES),
    symmetry: oneOf("symmetry", fields.symmetry ?? "rotational", SYMMETRIES),
  };
}

/** The link's recipe, unless it has none or carries its puzzles. Throws a `BrokenLink`. */
export function readRecipe(fields: Fields): Recipe | undefined {
  const batch = fields.puzzles === undefined ? readBatch(fields) : undefined;
  return (
    batch && {
      ...batch,
      seed: wholeNumber("seed", fields.seed ?? "", 0, Number.MAX_SAFE_INTEGER),
      edition: oneOf("edition", fields.edition ?? "1", [1, 2, 3, EDITION] as const),
    }
  );
}

export const recipeFields = ({
  size,
  levels,
  count,
  seed,
  symmetry,
  variant,
  edition,
}: Recipe): Fields => ({
  size: String(size),
  level: levels.join("."),
  count: String(count),
  seed: String(seed),
  symmetry,
  variant,
  edition: String(edition),
});

export interface Share {
  level: Level;
  share: number;
}

/** How many puzzles each level gets. The easier ones take what does not divide. */
export const shares = ({ levels, count }: Batch): Share[] =>
  levels.map((level, at) => ({ level, share: Math.ceil((count - at) / levels.length) }));
