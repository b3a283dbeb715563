import { count, DiagnosisStream, type Language, type Setup, solve, why } from "#wasm";
import initReader, { convert, type Format, type ReadRecord, read, textOf } from "#wasm/reader.js";
import readerAddress from "#wasm/reader_bg.wasm?url";
import { onFirstUse } from "../engine/modules";
import { puzzleOf } from "../engine/puzzle";
import { reportsOf } from "../engine/slices";

/** Solutions are counted up to here. */
const COUNT_LIMIT = 1000;

/** How many solutions a position has, and how many its givens alone have, up to two. */
export function census(setup: Setup) {
  const solutions = count(setup, COUNT_LIMIT);
  const hasMoves = Boolean(setup.placed?.length || setup.eliminated?.length);
  return {
    solutions,
    isCapped: solutions === COUNT_LIMIT,
    ofGivens: solutions > 1 ? 2 : hasMoves ? count(puzzleOf(setup), 2) : solutions,
  };
}

const SHORTEST_TIMING_MS = 10;

/** A browser's clock is coarser than most solves, so a quick one is repeated and averaged. */
export function timedSolve(setup: Setup) {
  const start = performance.now();
  const solved = solve(setup);
  let runs = 1;
  for (; performance.now() - start < SHORTEST_TIMING_MS; runs++) solve(setup);
  return { ...solved, milliseconds: (performance.now() - start) / runs };
}

/** The diagnosis each time that it grows. */
export const diagnoses = (puzzle: Setup) =>
  reportsOf(new DiagnosisStream(puzzle), ({ diagnosis }) => diagnosis);

/** The steps from givens that have no solution to a dead end. */
export const argument = (setup: Setup, lang: Language) =>
  why(setup, setup.puzzle.indexOf("."), { lang });

/** Text or a file to read. Its `id` stands for its contents. */
export interface Source {
  id: number;
  blob: Blob;
  lang: Language;
  size: number | undefined;
}

const loadReader = onFirstUse(initReader, readerAddress);

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

let latest: { id: number; records: ReadRecord[] } | undefined;

/** The latest source's records stay here: there may be too many to hand to the page at once. */
async function recordsOf({ id, blob, lang, size }: Source): Promise<ReadRecord[]> {
  await loadReader();
  if (latest?.id !== id) latest = { id, records: read(await bytesOf(blob), { lang, size }) };
  return latest.records;
}

/** A file's text, unless it is not text. */
export async function text(blob: Blob) {
  await loadReader();
  return textOf(await bytesOf(blob));
}

const isFault = (record: ReadRecord) => "error" in record;

export async function page(source: Source, from: number, most: number) {
  const all = await recordsOf(source);
  return {
    length: all.length,
    faults: all.filter(isFault).length,
    records: all.slice(from, from + most),
  };
}

/** The next unreadable record after `at`, going round to the first. */
export async function faultAfter(source: Source, at: number): Promise<number> {
  const all = await recordsOf(source);
  const next = all.findIndex((record, place) => place > at && isFault(record));
  return next >= 0 ? next : all.findIndex(isFault);
}

/** A file's text, and why its program may not open it. */
export async function write(setup: Setup, format: Format, lang: Language) {
  await loadReader();
  const warnings: string[] = [];
  const text = convert(setup, format, { lang, onWarning: (message) => warnings.push(message) });
  return { text, warnings };
}
