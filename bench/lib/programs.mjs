// Building the contenders, and running them under measurement in a scratch folder.

import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { announce, root, run } from "../../scripts/lib/run.mjs";
import { WASM_TARGET, wasmEnvironment } from "../../scripts/lib/rust.mjs";
import { buildWasm } from "../../scripts/lib/wasm.mjs";

/** @import { Command, Contender, Times } from "./types.js" */

export const bench = join(root, "bench");
/** @param {string[]} path */
const built = (...path) => join(bench, "target", ...path);

export const whydoku = process.env.WHYDOKU ?? join(root, "target", "release", "whydoku");
export const crate = built("native", "release", "peer");
export const crateModule = built("wasm", WASM_TARGET, "release", "peer_module.wasm");
export const stopwatch = built("release", "stopwatch");
const usage = built("release", "usage");

const scratch = mkdtempSync(join(tmpdir(), "whydoku-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
/** @param {string} name */
export const scratchFile = (name) => join(scratch, name);

/**
 * @param {{ withWasm: boolean }} options
 * @returns {void}
 */
export function build({ withWasm }) {
  announce("Building Whydoku, the crate and the instruments");
  /** @type {(args: string[], env?: NodeJS.ProcessEnv) => void} */
  const cargo = (args, env) => run("cargo", ["build", "--release", ...args], { cwd: bench, env });
  run("cargo", ["build", "--release"]);
  cargo(["--package=tools"]);
  const native = { ...process.env, RUSTFLAGS: "-C target-cpu=native" };
  cargo(["--package=peer", "--bin=peer", "--target-dir=target/native"], native);
  if (!withWasm) return;
  buildWasm("package");
  const target = [`--target=${WASM_TARGET}`, "--target-dir=target/wasm"];
  cargo(["--package=peer", "--lib", ...target], wasmEnvironment());
}

/**
 * A command line that the user gave, with more arguments.
 * @param {string} command
 * @param {string[]} args
 * @returns {Command}
 */
export const given = (command, ...args) => ["sh", "-c", `exec ${command} "$@"`, "sh", ...args];

/** @param {string} path */
export const readLines = (path) => readFileSync(path, "latin1").trimEnd().split(/\r?\n/);

/**
 * @param {string} name
 * @param {string[]} lines
 * @returns {string}
 */
export function writeLines(name, lines) {
  writeFileSync(scratchFile(name), `${lines.join("\n")}\n`);
  return scratchFile(name);
}

/**
 * Runs a command from one file into another. Returns its `cpu` and `wall` seconds, its peak
 * `bytes`, and its output as a `path` and as `lines()`, which last until the next run.
 * @param {Command} command
 * @param {string} [input]
 * @returns {{ cpu: number, wall: number, bytes: number, path: string, lines: () => string[] }}
 */
export function measure(command, input = "/dev/null") {
  const [path, report] = [scratchFile("output"), scratchFile("usage.json")];
  const files = [openSync(input, "r"), openSync(path, "w")];
  /** @type {import("node:child_process").SpawnSyncOptions} */
  const options = { cwd: scratch, stdio: [...files, "pipe"], maxBuffer: Infinity };
  const { status, stderr, error } = spawnSync(usage, [report, ...command], options);
  files.forEach(closeSync);
  if (status !== 0) throw new Error(`\`${command.join(" ")}\` failed: ${error ?? stderr}`);
  return { ...JSON.parse(readFileSync(report, "utf8")), path, lines: () => readLines(path) };
}

/**
 * Lets the contenders take turns, and returns the least seconds of each by name. A contender is
 * told whether to check its answers, which it does once.
 * @param {number} rounds
 * @param {Record<string, Contender | undefined>} contenders
 * @returns {Times}
 */
export function race(rounds, contenders) {
  /** @type {Times} */
  const least = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, contender] of Object.entries(contenders)) {
      if (contender) least[name] = Math.min(least[name] ?? Infinity, contender(round === 0));
    }
  }
  return least;
}

/**
 * A slow peer, which runs in only the first rounds of a race.
 * @param {number} rounds
 * @param {Contender} contender
 * @returns {Contender}
 */
export function inFirst(rounds, contender) {
  let left = rounds;
  return (shouldCheck) => (left-- > 0 ? contender(shouldCheck) : Infinity);
}

/**
 * A contender that runs a command, counts its CPU time, and has its output lines checked.
 * @param {Command} command
 * @param {string | undefined} input
 * @param {(lines: string[], path: string) => void} check
 * @returns {Contender}
 */
export const contender = (command, input, check) => (shouldCheck) => {
  const result = measure(command, input);
  if (shouldCheck) check(result.lines(), result.path);
  return result.cpu;
};

/**
 * The answers of a command that times each puzzle itself.
 * @param {Command} command
 * @param {string} input
 * @returns {{ solution: string, verdict: string, seconds: number }[]}
 */
export function timedAnswers(command, input) {
  const records = measure(command, input).lines();
  return records.map((record) => {
    const [solution = "", verdict = "", seconds] = record.split("\t");
    return { solution, verdict, seconds: Number(seconds) };
  });
}

/**
 * @param {number} count
 * @param {number} seed
 * @param {string[]} options
 * @returns {string[]}
 */
export function generate(count, seed, ...options) {
  return measure([whydoku, "generate", `--count=${count}`, `--seed=${seed}`, ...options]).lines();
}
