// Large and awkward grids, against a SAT solver.

import assert from "node:assert/strict";
import { join } from "node:path";
import { at } from "../lib/at.mjs";
import { eachBuild } from "../lib/builds.mjs";
import {
  bench,
  given,
  inFirst,
  race,
  stopwatch,
  timedAnswers,
  writeLines,
} from "../lib/programs.mjs";
import { assertSolves, equivalents, range, shuffled, sparseGrid } from "../lib/puzzles.mjs";
import { comparison } from "../lib/report.mjs";

/** @import { Command, Contender, Row, Settings, Times } from "../lib/types.js" */

const ROUNDS = 5;

/** @param {number[]} seconds */
const total = (seconds) => seconds.reduce((sum, each) => sum + each);
/** @param {number[]} seconds */
const slowest = (seconds) => Math.max(...seconds);

/**
 * Races on `puzzles`; both must give the `verdicts`, or the same ones if none are known.
 * @param {Settings} settings
 * @param {string[]} puzzles
 * @param {{ peerRounds: number, summary: (seconds: number[]) => number, verdicts?: string[] }} options
 * @returns {Times}
 */
function againstCadical({ baseline, python }, puzzles, { peerRounds, summary, verdicts = [] }) {
  const input = writeLines("puzzles", puzzles);
  /** @type {(command: Command) => Contender} */
  const solver = (command) => () => {
    const answers = timedAnswers(command, input);
    assert.equal(answers.length, puzzles.length);
    answers.forEach(({ solution, verdict }, index) => {
      verdicts[index] ??= verdict;
      assert.equal(verdict, verdicts[index], puzzles[index]);
      if (verdict !== "none") assertSolves(solution, at(puzzles, index));
    });
    return summary(answers.map(({ seconds }) => seconds));
  };
  const cadical = given(python, join(bench, "cadical.py"));
  const builds = eachBuild(baseline, (build) => solver([build.stopwatch, "fast"]));
  return race(ROUNDS, { ...builds, CaDiCaL: inFirst(peerRounds, solver(cadical)) });
}

/** @type {Row} */
export function* top44(settings) {
  const { list, random } = settings;
  const puzzles = equivalents(list("16x16-top44.txt"), 2 * 44, random);
  const verdicts = puzzles.map(() => "unique");
  const seconds = againstCadical(settings, puzzles, { peerRounds: 2, summary: total, verdicts });
  yield comparison("16x16 uniqueness, top44", 3, seconds, puzzles.length);
}

/** @type {Row} */
export function* awkward(settings) {
  const { list, random } = settings;
  const cases = list("awkward.tsv").map((record) => record.split("\t"));
  const copies = range(3).flatMap(() => cases);
  const puzzles = [
    ...cases.map((fields) => at(fields, 0)),
    ...copies.map((fields) => shuffled(at(fields, 0), random)),
  ];
  const verdicts = [...cases, ...copies].map((fields) => at(fields, 1));
  const seconds = againstCadical(settings, puzzles, { peerRounds: 2, summary: slowest, verdicts });
  yield comparison("Awkward grids, the slowest", 1, seconds);
}

/** @type {Row} */
export function* sparse(settings) {
  const { list, random } = settings;
  const published = writeLines("puzzles", list("16x16-published.txt"));
  const solved = timedAnswers([stopwatch, "fast"], published).map(({ solution }) => solution);
  const puzzles = equivalents(solved, 500, random).flatMap((solution) => [
    sparseGrid(10 + random(101), random, solution),
    sparseGrid(10 + random(101), random),
  ]);
  const seconds = againstCadical(settings, puzzles, { peerRounds: 1, summary: slowest });
  yield comparison("1,000 sparse 16x16, the slowest", 1, seconds);
}
