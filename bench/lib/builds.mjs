// The builds of Whydoku that race: this checkout's, and perhaps another's.

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fail, output, root, run } from "../../scripts/lib/run.mjs";
import { bench, stopwatch, whydoku } from "./programs.mjs";

/** @import { Build, Contender } from "./types.js" */

/** @type {Build} */
const CURRENT = { name: "Whydoku", root, whydoku, stopwatch };

/**
 * A checkout with its command built. Nothing is written there: its stopwatch is built here.
 * @param {string} folder
 * @param {{ withWasm: boolean, shouldBuild: boolean }} options
 * @returns {Build}
 */
export function openBaseline(folder, { withWasm, shouldBuild }) {
  const root = resolve(process.env.INIT_CWD ?? "", folder);
  const whydoku = join(root, "target", "release", "whydoku");
  if (!existsSync(whydoku)) fail(`${whydoku} is missing; run \`cargo build --release\` there.`);
  if (withWasm && !existsSync(join(root, "wasm", "pkg", "whydoku_bg.wasm"))) {
    fail(`${root} has no wasm/pkg; run \`npm run build\` there.`);
  }
  const commit = output("git", ["rev-parse", "--short=7", "HEAD"], { cwd: root });
  const name = commit?.trim() ?? fail(`${root} is not a git checkout.`);
  const target = join(bench, "target", name);
  if (shouldBuild) {
    const options = ["--release", "--locked", "--bin=stopwatch", `--target-dir=${target}`];
    run("cargo", ["build", "--package=tools", ...options], { cwd: join(root, "bench") });
  }
  const stopwatch = join(target, "release", "stopwatch");
  if (!existsSync(stopwatch)) fail(`${stopwatch} is missing; run once without --no-build.`);
  return { name, root, whydoku, stopwatch };
}

/**
 * The same work on each build.
 * @param {Build | undefined} baseline
 * @param {(build: Build) => Contender} contenderOf
 * @returns {Record<string, Contender>}
 */
export function eachBuild(baseline, contenderOf) {
  const Whydoku = contenderOf(CURRENT);
  return baseline ? { Whydoku, baseline: contenderOf(baseline) } : { Whydoku };
}
