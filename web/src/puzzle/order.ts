import * as v from "valibot";
import type { Level, Track, Variant } from "#wasm";
import { SIZES } from "../engine/puzzle";

export const LEVELS = ["easy", "medium", "hard", "expert", "extreme"] as const satisfies Level[];
export const TRACKS = ["classic", "killer", "lines", "regions"] as const satisfies Track[];
export const FILLS = [75, 50, 25, 10] as const;
export const VARIANTS = [
  "killer",
  "jigsaw",
  "x",
  "windoku",
  "anti-knight",
  "thermo",
  "arrow",
  "kropki",
  "whispers",
  "renban",
] as const satisfies Variant[];

/** The sizes in which a kind of puzzle is made. */
export const sizesOf = (variant: Variant | undefined) =>
  variant === "windoku" ? [9] : SIZES.filter((size) => !variant || (size > 4 && size <= 9));

/** What New puzzle makes: a size, and either a level or the percentage of cells to fill; or a technique's puzzle. */
export const Order = v.object({
  size: v.picklist(SIZES),
  kind: v.picklist([...LEVELS, ...FILLS]),
  variant: v.optional(v.picklist(VARIANTS)),
  technique: v.optional(v.string()),
});
export type Order = v.InferOutput<typeof Order>;
