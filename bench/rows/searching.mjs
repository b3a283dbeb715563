// Long searches: a hard Sukaku, large counts, and the variants with their candidates.

import assert from "node:assert/strict";
import { at } from "../lib/at.mjs";
import { eachBuild } from "../lib/builds.mjs";
import { lessOneClue } from "../lib/drafts.mjs";
import { contender, given, measure, race, whydoku, writeLines } from "../lib/programs.mjs";
import { equivalents, range } from "../lib/puzzles.mjs";
import { comparison } from "../lib/report.mjs";

/** @import { Build, Command, Row } from "../lib/types.js" */

const COUNT_LIMIT = 100_000;
const NO_BUDGET = Number.MAX_SAFE_INTEGER;
/** @param {Build} build */
const solving = ({ whydoku }) => [whydoku, "solve", "--threads=1"];

/** @type {Row} */
export function* sukaku({ baseline, list, tdoku }) {
  const input = writeLines("puzzles", [at(list("../inputs/sukaku-729.txt"), 1)]);
  /** @type {string | undefined} */
  let answer;
  /** @param {Command} command */
  const solver = (command) =>
    contender(command, input, ([record = ""]) => {
      answer ??= record;
      assert.match(record, /\tunique$/);
      assert.equal(record, answer);
    });
  const builds = eachBuild(baseline, (build) => solver(solving(build)));
  const seconds = race(1, { ...builds, tdoku: solver(given(tdoku)) });
  yield comparison("`solve`, a hard Sukaku", 1.5, seconds);
}

/** @type {Row} */
export function* count({ baseline, list, random, tdoku }) {
  const whole = list("17-clue.txt");
  const chosen = range(100).map(() => at(whole, random(whole.length)));
  const puzzles = equivalents(chosen, chosen.length, random).map((puzzle) => {
    const givens = range(81).filter((cell) => puzzle[cell] !== ".");
    const lost = at(givens, random(givens.length));
    return `${puzzle.slice(0, lost)}.${puzzle.slice(lost + 1)}`;
  });
  const input = writeLines("puzzles", puzzles);
  /** @type {string[] | undefined} */
  let counts;
  /** @param {Command} command */
  const counter = (command) =>
    contender(command, input, (records) => {
      counts ??= records;
      assert.equal(records.length, puzzles.length);
      assert.deepEqual(records, counts);
    });
  const seconds = race(3, {
    ...eachBuild(baseline, ({ whydoku }) =>
      counter([whydoku, "count", `--limit=${COUNT_LIMIT}`, "--threads=1"]),
    ),
    tdoku: counter(given(tdoku, "--count", `${COUNT_LIMIT}`)),
  });
  yield comparison("`count`, 17-clue less one given", 3, seconds, puzzles.length);
}

/** @type {Row} */
export function* variants({ baseline, list, iss }) {
  const lines = list("../variants/puzzles.jsonl");
  /** @type {{ family: string, puzzle: object, solution: string }[]} */
  const entries = lines.map((line) => JSON.parse(line));
  const theirs = measure(given(iss, writeLines("variants", lines))).lines();
  assert.equal(theirs.length, entries.length);
  for (const family of new Set(entries.map((entry) => entry.family).sort())) {
    const members = range(entries.length).filter((index) => at(entries, index).family === family);
    const own = members.map((index) => at(entries, index));
    const input = writeLines(
      "puzzles",
      own.map(({ puzzle }) => JSON.stringify(puzzle)),
    );
    const answers = own.map(({ solution }) => `${solution}\tunique`);
    const milliseconds = members.map((index) => {
      const [name, verdict, time] = at(theirs, index).split("\t");
      assert.equal(verdict, "unique", name);
      return Number(time);
    });
    const ISS = sumOf(milliseconds) / 1000;
    const builds = eachBuild(baseline, (build) =>
      contender(solving(build), input, (records) => assert.deepEqual(records, answers)),
    );
    const seconds = { ...race(ISS > 10 ? 1 : 5, builds), ISS };
    yield comparison(`Variants: ${family}, all ${own.length}`, 3, seconds);
  }
}

/** @param {number[]} values */
const sumOf = (values) => values.reduce((sum, each) => sum + each);

/** @param {number[]} values */
function medianOf(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (at(sorted, (sorted.length - 1) >> 1) + at(sorted, sorted.length >> 1)) / 2;
}

/** @type {Row} */
export function* candidates({ list, random, iss }) {
  const drafts = list("../variants/puzzles.jsonl")
    .map((line) => JSON.parse(line))
    .filter(({ family }) => ["mixed", "one other rule"].includes(family))
    .map(({ name, puzzle }) => ({ name, puzzle: lessOneClue(puzzle, random) }));
  const lines = drafts.map((draft) => JSON.stringify(draft));
  const theirs = measure(given(iss, "--candidates", writeLines("variants", lines)))
    .lines()
    .map((line) => line.split("\t"));
  assert.equal(theirs.length, drafts.length);
  const seconds = theirs.map((fields) => Number(at(fields, 2)) / 1000);
  const command = [whydoku, "candidates", "--json", "--threads=1", `--budget=${NO_BUDGET}`];
  const ours = drafts.map(({ name, puzzle }, index) => {
    const answer = at(at(theirs, index), 1);
    // Starting a process takes longer than most of these do.
    const copies = at(seconds, index) < 0.05 ? 20 : 1;
    const input = writeLines("puzzles", Array(copies).fill(JSON.stringify(puzzle)));
    const Whydoku = contender(command, input, ([record = ""]) => {
      const found = JSON.parse(record);
      assert.ok(found.complete, name);
      if (answer !== "timeout") assert.deepEqual(found.candidates, JSON.parse(answer), name);
    });
    return Whydoku(true) / copies;
  });
  const unfinished = theirs.filter((fields) => fields[1] === "timeout").length;
  const work = `\`candidates\`, ${drafts.length} variants less a clue`;
  yield comparison(`${work}, median`, 3, { Whydoku: medianOf(ours), ISS: medianOf(seconds) });
  yield {
    ...comparison(`${work}, all`, 3, { Whydoku: sumOf(ours), ISS: sumOf(seconds) }),
    note: unfinished > 0 ? `ISS was stopped on ${unfinished}` : undefined,
  };
}
