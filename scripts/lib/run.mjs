// Running programs from the repository's root.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { getPriority, setPriority, constants as system, tmpdir } from "node:os";
import { delimiter, join, win32 } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/**
 * What to spawn for a program. On Windows npm is a batch file, which only a shell can start, and a
 * shell would split paths at their spaces; so Node runs npm's script instead.
 * @param {string} program
 * @param {string[]} args
 * @param {Pick<NodeJS.Process, "env" | "execPath" | "platform">} [host]
 * @returns {[string, string[]]}
 */
export function commandLine(program, args, { env, execPath, platform } = process) {
  if (program !== "npm") return [program, args];
  if (env.npm_execpath?.endsWith("npm-cli.js")) return [execPath, [env.npm_execpath, ...args]];
  if (platform !== "win32") return [program, args];
  return [execPath, [win32.join(execPath, "../node_modules/npm/bin/npm-cli.js"), ...args]];
}

/**
 * Runs a program with its output shown, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {boolean}
 */
export function attempt(program, args, options = {}) {
  const [file, list] = commandLine(program, args);
  return spawnSync(file, list, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/**
 * Runs a program, and ends this one if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {void}
 */
export function run(program, args, options = {}) {
  if (!attempt(program, args, options)) fail(`\`${[program, ...args].join(" ")}\` failed.`);
}

/**
 * Starts a script beside this one. Its output is held back until the returned function is called,
 * which waits for it, and ends this program if it failed.
 * @param {string} script
 * @param {string[]} args
 * @returns {() => Promise<void>}
 */
export function runAside(script, ...args) {
  const folder = mkdtempSync(join(tmpdir(), "whydoku-"));
  const log = openSync(join(folder, "log"), "w");
  const child = spawn(process.execPath, [script, ...args], {
    cwd: root,
    stdio: ["ignore", log, log],
  });
  const ended = once(child, "exit");
  process.on("exit", () => {
    child.kill();
    rmSync(folder, { recursive: true, force: true });
  });
  return async () => {
    const [status] = await ended;
    await new Promise((written) =>
      process.stdout.write(readFileSync(join(folder, "log")), written),
    );
    if (status !== 0) fail(`${script} failed.`);
  };
}

/**
 * Starts a program that gives way to others, and whose result nobody waits for.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @returns {void}
 */
export function startIdly(program, args, env) {
  const child = spawn(program, args, { cwd: root, env, stdio: "ignore" });
  if (child.pid) setPriority(child.pid, Math.min(getPriority() + 5, system.priority.PRIORITY_LOW));
  child.unref();
  process.on("exit", () => child.kill());
}

/**
 * What a program prints, or undefined if it fails or is missing.
 * @param {string} program
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {string | undefined}
 */
export function output(program, args, options = {}) {
  const result = spawnSync(program, args, { cwd: root, ...options, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

/**
 * The path of a program on PATH.
 * @param {string} program
 * @returns {string | undefined}
 */
export function findProgram(program) {
  const file = process.platform === "win32" ? `${program}.exe` : program;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, file)).find(isExecutable);
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Progress goes to standard error, since `npm pack` callers read standard output.
 * @param {string} message
 * @returns {void}
 */
export function announce(message) {
  console.error(`\n== ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
