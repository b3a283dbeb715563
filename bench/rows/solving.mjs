// Solving 9x9 lists: on one thread, on two, and in WebAssembly.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { eachBuild } from "../lib/builds.mjs";
import {
  bench,
  contender,
  crate,
  crateModule,
  given,
  measure,
  race,
  scratchFile,
  whydoku,
  writeLines,
} from "../lib/programs.mjs";
import { assertAllUnique, equivalents } from "../lib/puzzles.mjs";
import { comparison } from "../lib/report.mjs";

/** @import { Command, Contender, Row } from "../lib/types.js" */

// Each count keeps the peers busy for about half a second.
const LISTS = [
  { name: "easy", count: 400_000, target: 1.5 },
  { name: "17-clue", count: 150_000, target: 1.5 },
  { name: "top1465", count: 43_950, target: 1.2 },
  { name: "hardest", count: 8_000, target: 1.2 },
];

// Room for the output that may wait behind a stalled thread, however long the input.
const QUEUE_BYTES = 16e6;

/** @param {number} threads */
const solveOn = (threads, program = whydoku) => [program, "solve", `--threads=${threads}`];

/** @type {Row} */
export function* solve({ baseline, list, random, tdoku }) {
  for (const { name, count, target } of LISTS) {
    const puzzles = equivalents(list(`${name}.txt`), count, random);
    const input = writeLines("puzzles", puzzles);
    /** @param {Command} command */
    const solver = (command) =>
      contender(command, input, (records) => assertAllUnique(records, puzzles));
    const seconds = race(7, {
      ...eachBuild(baseline, (build) => solver(solveOn(1, build.whydoku))),
      tdoku: tdoku ? solver(given(tdoku)) : undefined,
      crate: solver([crate]),
    });
    yield comparison(`\`solve\`, ${name}`, target, seconds, count);
  }
}

/** @type {Row} */
export function* threads({ baseline, list, random }) {
  const [block, repeats] = [100_000, 100];
  // Easy puzzles alone would time the file system, and the hardest would take minutes.
  const puzzles = equivalents(["easy.txt", "17-clue.txt"].flatMap(list), block, random);
  const short = writeLines("puzzles", puzzles);
  const onShort = measure(solveOn(2), short);
  assertAllUnique(onShort.lines(), puzzles);
  const [long, answers] = [scratchFile("long"), scratchFile("answers")];
  for (let copy = 0; copy < repeats; copy++) {
    appendFileSync(long, readFileSync(short));
    appendFileSync(answers, readFileSync(onShort.path));
  }
  let peak = 0;
  /** @type {(count: number, program: string) => Contender} */
  const on = (count, program) => (shouldCheck) => {
    const { wall, bytes, path } = measure(solveOn(count, program), long);
    if (shouldCheck) execFileSync("cmp", [path, answers]);
    if (program === whydoku) peak = Math.max(peak, bytes);
    return wall;
  };
  const seconds = race(3, {
    ...eachBuild(baseline, (build) => on(2, build.whydoku)),
    "one thread": on(1, whydoku),
  });
  for (const file of [long, answers]) rmSync(file);
  assert(peak < onShort.bytes + QUEUE_BYTES, `memory grew from ${onShort.bytes} to ${peak} bytes`);
  const [high, low] = [peak, onShort.bytes].map((bytes) => (bytes / 1e6).toFixed(1));
  const note = `${high} MB; ${low} MB on 100,000 lines`;
  yield { ...comparison("Two threads, ten million lines in all", 1.8, seconds), note };
}

/** @type {Row} */
export function* wasm({ baseline, list, random }) {
  for (const { name, count } of LISTS) {
    const puzzles = equivalents(list(`${name}.txt`), Math.ceil(count / 4), random);
    const input = writeLines("puzzles", puzzles);
    /** @type {(solver: string) => Contender} */
    const inNode = (solver) => (shouldCheck) => {
      const command = [process.execPath, join(bench, "wasm-solve.mjs"), solver];
      const records = measure(command, input).lines();
      const seconds = Number(records.pop());
      if (shouldCheck) assertAllUnique(records, puzzles);
      return seconds;
    };
    const seconds = race(5, {
      ...eachBuild(baseline, (build) => inNode(join(build.root, "js", "node.js"))),
      crate: inNode(crateModule),
    });
    yield comparison(`\`solve()\` in wasm, ${name}`, 1.2, seconds, puzzles.length);
  }
}
