/** A worksheet's puzzles as one field of a link: a version, a dot, and their JSON, deflated, in base64url. */
import * as v from "valibot";
import { LEVELS } from "../puzzle/order";
import { AlphabetName, Line, PrefaceFields, RulesRecord } from "../storage/games";
import { MOST_PUZZLES } from "./batch";
import type { Listed } from "./calls";

const VERSION = "1.";
/** Half of the longest address that Firefox takes. */
export const LONGEST_FIELD = 500_000;
const MOST_UNPACKED = 16 << 20;

const Candidates = v.optional(v.array(v.object({ cell: v.number(), digit: v.number() })));

export const ListedRecords = v.array(
  v.object({
    puzzle: Line,
    rules: v.optional(RulesRecord),
    placed: Candidates,
    eliminated: Candidates,
    alphabet: v.optional(AlphabetName),
    ...PrefaceFields,
    level: v.optional(v.picklist(LEVELS)),
  }),
);

const Packed = v.pipe(
  v.string(),
  v.parseJson(),
  ListedRecords,
  v.minLength(1),
  v.maxLength(MOST_PUZZLES),
);

/** Nothing, if the puzzles are too much for a link. */
export async function pack(list: readonly Listed[]): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(v.parse(ListedRecords, list))]);
  if (json.size > MOST_UNPACKED) return undefined;
  const deflated = new Response(json.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await deflated.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const field = VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return field.length <= LONGEST_FIELD ? field : undefined;
}

/** Rejects a field that is cut short or changed, since deflate has a checksum. */
export async function unpack(field: string): Promise<Listed[]> {
  if (!field.startsWith(VERSION) || field.length > LONGEST_FIELD)
    throw new Error("unknown packing");
  const text = atob(field.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, output) {
      size += piece.length;
      if (size > MOST_UNPACKED) throw new Error("too much for a worksheet");
      output.enqueue(piece);
    },
  });
  const json = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(bounded);
  return v.parse(Packed, await new Response(json).text());
}
