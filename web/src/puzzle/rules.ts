/** A puzzle's rules and preface as one field of a link: their JSON, packed as f-puzzles packs its own. */
import lz from "lz-string";
import * as v from "valibot";
import { type Puzzle, puzzleOf } from "../engine/puzzle";
import { PrefaceFields, RulesRecord } from "../storage/games";
import { unpacked } from "./unpacking";

const Written = v.pipe(v.string(), v.parseJson(), RulesRecord);

/** A setter's drawings take a while to pack, and the link is written at every step and key. */
let latest = { json: "", field: "" };

export function rulesField(holder: Puzzle): string | undefined {
  const { puzzle: _, rules, ...preface } = puzzleOf(holder);
  const json = JSON.stringify({ ...rules, ...preface });
  if (json === "{}") return undefined;
  if (json !== latest.json) latest = { json, field: lz.compressToEncodedURIComponent(json) };
  return latest.field;
}

/** Nothing, if the field is damaged. Whether the rules make sense is the engine's to say. */
export function readRules(field: string): Omit<Puzzle, "puzzle"> | undefined {
  try {
    const written = v.parse(Written, unpacked(field));
    const rules = Object.entries(written).filter(([key]) => !Object.hasOwn(PrefaceFields, key));
    return { ...v.parse(v.object(PrefaceFields), written), rules: Object.fromEntries(rules) };
  } catch {
    return undefined;
  }
}
