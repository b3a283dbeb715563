/** A puzzle's rules and preface as one field of a link: their JSON, packed as f-puzzles packs its own. */
import lz from "lz-string";
import * as v from "valibot";
import { type Puzzle, puzzleOf } from "../engine/puzzle";
import { PrefaceFields, RulesRecord } from "../storage/games";

/** Several times a 16x16 killer's, with the longest preface. It also bounds what a field can unpack to. */
const LONGEST_FIELD = 30_000;

const Written = v.pipe(v.string(), v.parseJson(), RulesRecord);

export function rulesField(holder: Puzzle): string | undefined {
  const { puzzle: _, rules, ...preface } = puzzleOf(holder);
  const json = JSON.stringify({ ...rules, ...preface });
  return json === "{}" ? undefined : lz.compressToEncodedURIComponent(json);
}

/** Nothing, if the field is damaged. Whether the rules make sense is the engine's to say. */
export function readRules(field: string): Omit<Puzzle, "puzzle"> | undefined {
  if (field.length > LONGEST_FIELD) return undefined;
  try {
    const written = v.parse(Written, lz.decompressFromEncodedURIComponent(field));
    const rules = Object.entries(written).filter(([key]) => !Object.hasOwn(PrefaceFields, key));
    return { ...v.parse(v.object(PrefaceFields), written), rules: Object.fromEntries(rules) };
  } catch {
    return undefined;
  }
}
