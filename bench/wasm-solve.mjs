// `node wasm-solve.mjs SOLVER` solves the lines on standard input one call at a time, through a
// checkout's js/node.js or the crate's .wasm module. It prints each answer, then the CPU
// seconds that the calls took in the quickest pass.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** @typedef {(puzzle: string) => { verdict?: string, solution?: string | null }} Solver */

/**
 * @typedef {object} CrateExports
 * @property {WebAssembly.Memory} memory
 * @property {() => number} new_line
 * @property {(address: number) => number} solve
 */

const PASSES = 4;
const VERDICTS = ["none", "unique", "multiple"];

/**
 * @param {string} path
 * @returns {Promise<Solver>}
 */
async function whydoku(path) {
  const { default: init, solve } = await import(pathToFileURL(path).href);
  await init();
  return solve;
}

/**
 * @param {string} path
 * @returns {Promise<Solver>}
 */
async function crate(path) {
  const { instance } = await WebAssembly.instantiate(readFileSync(path));
  const exports = /** @type {WebAssembly.Exports & CrateExports} */ (instance.exports);
  const address = exports.new_line();
  const line = new Uint8Array(exports.memory.buffer, address, 81);
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  return (text) => {
    encoder.encodeInto(text, line);
    return { verdict: VERDICTS[exports.solve(address)], solution: decoder.decode(line) };
  };
}

const path = process.argv[2] ?? "";
const solve = await (path.endsWith(".wasm") ? crate(path) : whydoku(path));
const puzzles = readFileSync(0, "latin1").trimEnd().split("\n");
// The pass that is printed also warms the solver up.
const answers = puzzles.map((puzzle) => {
  const { solution, verdict } = solve(puzzle);
  return `${solution}\t${verdict}\n`;
});
// CPU time counts the compilers' threads, which may still be at work in the next pass or two.
const passes = Array.from({ length: PASSES }, () => {
  const start = process.cpuUsage();
  for (const puzzle of puzzles) solve(puzzle);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
});
console.log(answers.join("") + Math.min(...passes));
