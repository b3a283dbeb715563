/** The fields that Explain adds to a link. */

import * as v from "valibot";
import type { Conclusion, Path, Solver } from "#wasm";
import { cellNamed } from "../board/geometry";
import { badField } from "../puzzle/link";
import { PATHS, pathField } from "../puzzle/way";
import { LAST, type Place } from "../replay/timeline";
import type { Fields } from "../route/route";
import { setting } from "../storage/setting";
import { readConclusion } from "./anchor";

export const SOLVERS = [
  "logic",
  "brute-force",
  "dynamic",
  "smart",
  "stack",
] as const satisfies Solver[];

/** The techniques that are switched off. */
export const withoutChoice = setting("techniques-off", v.array(v.string()), []);

export interface ExplainLink extends Place {
  solver: Solver;
  path: Path;
  /** What the first step must conclude, whatever the path would have done. */
  first?: Conclusion;
  /** What the step asked for concludes, as the link has it. */
  concludes?: string;
  /** Where in the whole solution Why? was asked. */
  from: Place;
  /** The cell whose steps alone are shown. */
  why?: number;
  without: string[];
}

function readCount(field: string, text = "0"): number {
  if (!/^\d{1,15}$/.test(text)) throw badField(field, text);
  return Number(text);
}

/** Throws a `BrokenLink`. `preferred` is what the reader has switched off. */
export function readExplainLink(fields: Fields, size: number, preferred: string[]): ExplainLink {
  const solver = SOLVERS.find((id) => id === (fields.solver ?? "logic"));
  if (!solver) throw badField("solver", fields.solver ?? "");
  const why = fields.why === undefined ? undefined : cellNamed(size, fields.why);
  if (fields.why !== undefined && (why === undefined || solver !== "logic")) {
    throw badField("why", fields.why);
  }
  // A link to a step means the same step for everyone, whatever they have switched off.
  const unlisted = fields.step === undefined ? preferred : [];
  const path = PATHS.find((id) => id === (fields.path ?? "simplest"));
  if (!path) throw badField("path", fields.path ?? "");
  const [step, frame] = fields.from?.split(".") ?? [];
  return {
    solver,
    path,
    first: fields.first === undefined ? undefined : readConclusion("first", fields.first, size),
    concludes: fields.concludes,
    from: { step: readCount("from", step), frame: readCount("from", frame) },
    why,
    without: fields.without?.split(".").filter(Boolean) ?? unlisted,
    step: fields.step === "last" ? LAST : readCount("step", fields.step),
    frame: readCount("frame", fields.frame),
  };
}

/** The fields that choose the steps. An empty `without` keeps the reader's own switches out. */
export function wayFields({ path, without }: Pick<ExplainLink, "path" | "without">): Fields {
  const overrules = withoutChoice.get().length > 0;
  return { path: pathField(path), without: without.join(".") || (overrules ? "" : undefined) };
}

export function placeFields({ step, frame }: Place): Fields {
  return {
    step: step === LAST ? "last" : step > 0 ? String(step) : undefined,
    frame: frame > 0 ? String(frame) : undefined,
  };
}
