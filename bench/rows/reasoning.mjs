// Generating, rating and explaining 9x9 puzzles.

import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { at } from "../lib/at.mjs";
import { eachBuild } from "../lib/builds.mjs";
import {
  contender,
  crate,
  generate as generated,
  given,
  inFirst,
  measure,
  race,
  readLines,
  scratchFile,
  writeLines,
} from "../lib/programs.mjs";
import { assertAllUnique, equivalents, range } from "../lib/puzzles.mjs";
import { comparison } from "../lib/report.mjs";

/** @import { Build, Command, Contender, Row } from "../lib/types.js" */

/**
 * By the crate: every puzzle has one solution, and the first hundred need all their givens.
 * @param {string[]} puzzles
 * @param {number} count
 * @returns {void}
 */
function assertMinimal(puzzles, count) {
  assert.equal(new Set(puzzles).size, count);
  /** @param {string[]} lines */
  const solved = (lines) => measure([crate], writeLines("check", lines)).lines();
  assertAllUnique(solved(puzzles), puzzles);
  /** @param {string} puzzle */
  const lacking = (puzzle) =>
    range(81)
      .filter((cell) => puzzle[cell] !== ".")
      .map((cell) => `${puzzle.slice(0, cell)}.${puzzle.slice(cell + 1)}`);
  const records = solved(puzzles.slice(0, 100).flatMap(lacking));
  assert(
    records.every((record) => record.endsWith("multiple")),
    "a given could be spared",
  );
}

/** @type {Row} */
export function* generate({ baseline, seed }) {
  const count = 5_000;
  /** @param {Command} command */
  const maker = (command) => contender(command, undefined, (made) => assertMinimal(made, count));
  const options = ["--minimal", "--threads=1", `--count=${count}`, `--seed=${seed}`];
  const seconds = race(7, {
    ...eachBuild(baseline, ({ whydoku }) => maker([whydoku, "generate", ...options])),
    crate: maker([crate, String(count)]),
  });
  yield comparison("`generate --minimal`", 1.5, seconds, count);
}

/**
 * skfr on puzzles.txt, which it rates into puzzles_rat.txt.
 * @param {string} skfr
 * @param {string[]} puzzles
 * @param {(ratings: number[]) => void} [check]
 * @returns {Contender}
 */
function skfrRating(skfr, puzzles, check = () => {}) {
  return contender(given(skfr, "-ipuzzles"), undefined, () => {
    const records = readLines(scratchFile("puzzles_rat.txt"));
    assert.equal(records.length, puzzles.length);
    check(records.map((record) => Number(/ED=([\d.]+)/.exec(record)?.[1] ?? assert.fail(record))));
  });
}

/** @type {Row} */
export function* rate({ baseline, seed, skfr }) {
  const puzzles = generated(3_000, seed, "--minimal");
  const input = writeLines("puzzles.txt", puzzles);
  /** @type {number[]} */
  let ours = [];
  /** @param {Build} build */
  const rater = (build) =>
    contender([build.whydoku, "rate", "--threads=1"], input, (records) => {
      assert.equal(records.length, puzzles.length);
      if (build !== baseline) ours = records.map((record) => Number(record.split("\t")[1]));
    });
  const peer = skfrRating(skfr, puzzles, (theirs) => {
    assert.equal(ours.filter(Number.isFinite).length, puzzles.length);
    // From 4.0 up, our scale has techniques that skfr's older one lacks.
    const shared = range(puzzles.length).filter((index) => at(theirs, index) < 4);
    const close = shared.filter((index) => Math.abs(at(theirs, index) - at(ours, index)) < 0.35);
    assert(close.length > 0.95 * shared.length, `${close.length} of ${shared.length} agree`);
  });
  const seconds = race(5, { ...eachBuild(baseline, rater), skfr: inFirst(3, peer) });
  yield comparison("`rate`, random minimal", 1, seconds, puzzles.length);
}

/**
 * Times the readable text, and checks the same explanations as traces.
 * @param {Build} build
 * @param {string} input
 * @param {string[]} puzzles
 * @param {string[]} [flags]
 * @returns {Contender}
 */
function explaining({ whydoku }, input, puzzles, flags = []) {
  return contender([whydoku, "explain", ...flags], input, () => {
    const { path, lines } = measure([whydoku, "explain", "--json", ...flags], input);
    const results = lines().map((trace) => JSON.parse(trace).result);
    assert.deepEqual(results, Array(puzzles.length).fill("solved"));
    renameSync(path, scratchFile("traces"));
    measure([whydoku, "verify"], scratchFile("traces"));
  });
}

/** @type {Row} */
export function* explain({ baseline, seed, hodoku }) {
  const puzzles = generated(1_000, seed, "--minimal");
  const input = writeLines("puzzles.txt", puzzles);
  // HoDoKu would take an absolute path for an option.
  const options = ["/bs", "puzzles.txt", "/vp", "/o", "stdout"];
  const peer = contender(given(hodoku, ...options), undefined, (lines) => {
    assert.equal(lines.filter((line) => /^[.\d]{81} #/.test(line)).length, puzzles.length);
  });
  const builds = eachBuild(baseline, (build) => explaining(build, input, puzzles));
  const seconds = race(5, { ...builds, HoDoKu: inFirst(1, peer) });
  yield comparison("`explain`, random minimal", 10, seconds, puzzles.length);
}

/** @type {Row} */
export function* hardest({ baseline, list, random, skfr }) {
  const sample = list("hardest.txt").filter((_, index) => index % 100 === 0);
  const puzzles = equivalents(sample, sample.length, random);
  const input = writeLines("puzzles.txt", puzzles);
  const builds = eachBuild(baseline, (build) => explaining(build, input, puzzles));
  const seconds = race(1, { ...builds, skfr: skfrRating(skfr, puzzles) });
  yield comparison("`explain`, hardest", 1, seconds, puzzles.length);
}

/** @type {Row} */
export function* short({ baseline, list, random, skfr }) {
  const samples = { hardest: list("hardest.txt").slice(0, 100), tridagon: list("tridagon.txt") };
  for (const [name, all] of Object.entries(samples)) {
    const sample = all.filter((_, index) => index % (all.length / 10) === 0);
    const puzzles = equivalents(sample, sample.length, random);
    const input = writeLines("puzzles.txt", puzzles);
    const seconds = race(1, {
      ...eachBuild(baseline, (build) => explaining(build, input, puzzles, ["--path=short"])),
      skfr: skfrRating(skfr, puzzles),
    });
    yield comparison(`\`explain --path short\`, ${name}`, 1, seconds, puzzles.length);
  }
}
