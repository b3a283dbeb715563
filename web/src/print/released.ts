/** Links of earlier editions, which hold only a seed. */
import type { Level } from "#wasm";
import { EDITION, type Recipe } from "./batch";

/** What the generator now XORs into a level's seed: without `needsLevel`, and with it. */
const MASKS: Record<Level, [bigint, bigint]> = {
  easy: [2471498373290096n, 889124465273075n],
  medium: [1013032366533553n, 442677208207669n],
  hard: [4475950700606502n, 2845786593339807n],
  expert: [1149859856424501n, 3450498166804327n],
  extreme: [3598290891894192n, 2445887716484884n],
};

/**
 * The recipe that gives a link's own puzzles today, if one does. A variant's puzzles change with the
 * techniques that grade them. Until the third edition, levels shared their lists and so their answers,
 * which no seed gives any more.
 */
export function migrated(recipe: Recipe): Recipe | undefined {
  const { edition, variant, levels, seed } = recipe;
  if (variant && edition < EDITION) return undefined;
  if (edition > 2) return recipe;
  const [level, another] = levels;
  if (another || !level) return undefined;
  return { ...recipe, seed: Number(BigInt(seed) ^ MASKS[level][edition === 2 ? 1 : 0]) };
}
