// Generating variant puzzles, at every level.

import assert from "node:assert/strict";
import { measure, whydoku, writeLines } from "../lib/programs.mjs";
import { range } from "../lib/puzzles.mjs";
import { duration, table } from "../lib/report.mjs";

/** @import { Settings } from "../lib/types.js" */

const VARIANTS = [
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
];
const LEVELS = ["Easy", "Medium", "Hard", "Expert", "Extreme"];
const SEEDS = 10;

/**
 * The mean and the slowest of a few seeds, and the least and the most effort of their puzzles.
 * @param {string} variant
 * @param {string} level
 * @param {number} firstSeed
 * @returns {string}
 */
function times(variant, level, firstSeed) {
  const options = [`--variant=${variant}`, `--level=${level.toLowerCase()}`, "--threads=1"];
  const runs = range(SEEDS).map((index) => {
    const { cpu, lines } = measure([
      whydoku,
      "generate",
      ...options,
      `--seed=${firstSeed + index}`,
    ]);
    return { cpu, made: lines() };
  });
  const made = runs.flatMap((run) => run.made);
  const records = measure([whydoku, "rate", "--json"], writeLines("puzzles", made)).lines();
  const rated = records.map((record) => JSON.parse(record));
  assert.equal(rated.filter((it) => it.level === level.toLowerCase()).length, SEEDS);
  const efforts = rated.map((it) => it.effort);
  const spread = `${Math.min(...efforts)}–${Math.max(...efforts)}`;
  const seconds = runs.map((run) => run.cpu);
  const mean = seconds.reduce((sum, each) => sum + each) / SEEDS;
  return `${duration(mean)}, ${duration(Math.max(...seconds))}; ${spread}`;
}

/**
 * @param {Settings} settings
 * @returns {string}
 */
export function settingTable({ seed }) {
  const rows = VARIANTS.map((variant) => [
    `\`${variant}\``,
    ...LEVELS.map((level) => times(variant, level, seed)),
  ]);
  return table(["Variant", ...LEVELS], rows);
}
