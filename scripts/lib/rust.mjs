// Finds or installs a Rust toolchain that can build for WebAssembly.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { announce, attempt, fail, findProgram, output, root } from "./run.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";
const [, RUST_VERSION] =
  /^rust-version = "(.+)"/m.exec(readFileSync(join(root, "Cargo.toml"), "utf8")) ?? [];
// Without a network, rustup can wait for minutes before it gives up.
const RUSTUP_TIME_LIMIT_MS = 45_000;
const ownRust = join(root, ".toolchain", "rust");

/**
 * The environment in which `cargo` has the wasm target.
 * @returns {NodeJS.ProcessEnv}
 */
export function wasmEnvironment() {
  const path = `${join(ownRust, "bin")}${delimiter}${process.env.PATH ?? ""}`;
  const own = { ...process.env, PATH: path };
  if (hasWasmTarget(process.env)) return process.env;
  if (existsSync(ownRust) && hasWasmTarget(own)) return own;
  if (installWithRustup() && hasWasmTarget(process.env)) return process.env;
  if (installWithMicromamba() && hasWasmTarget(own)) return own;
  return fail(
    `Whydoku needs Rust with the ${WASM_TARGET} target. Install Rust from https://rustup.rs ` +
      `and run \`rustup target add ${WASM_TARGET}\`, or install micromamba; then try again.`,
  );
}

/**
 * The environment for native builds and lints: the machine's own Rust if it is complete.
 * @returns {NodeJS.ProcessEnv}
 */
export function nativeEnvironment() {
  const isComplete = () => ["fmt", "clippy"].every((tool) => output("cargo", [tool, "--version"]));
  if (isComplete()) return process.env;
  if (rustup(["component", "add", "rustfmt", "clippy"]) && isComplete()) return process.env;
  const env = wasmEnvironment();
  if (env !== process.env) return env;
  return fail("The tests need rustfmt and clippy: run `rustup component add rustfmt clippy`.");
}

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {boolean}
 */
function hasWasmTarget(env) {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], { env });
  return libraries !== undefined && existsSync(libraries);
}

/** @returns {boolean} */
function installWithRustup() {
  return rustup(["target", "add", WASM_TARGET]);
}

/**
 * @param {string[]} args
 * @returns {boolean}
 */
function rustup(args) {
  if (!findProgram("rustup")) return false;
  announce(`Trying rustup ${args.join(" ")}`);
  return attempt("rustup", args, { timeout: RUSTUP_TIME_LIMIT_MS, stdio: ["ignore", 2, 2] });
}

/** @returns {boolean} */
function installWithMicromamba() {
  if (!findProgram("micromamba")) return false;
  announce("Installing Rust with the wasm target into .toolchain/");
  const packages = ["rust", `rust-std-${WASM_TARGET}`].map((id) => `${id}=${RUST_VERSION}`);
  const args = ["create", "--yes", "--quiet", "--prefix", ownRust, "--channel", "conda-forge"];
  return attempt("micromamba", [...args, ...packages], { stdio: ["ignore", 2, 2] });
}
