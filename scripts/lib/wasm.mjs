// Builds the engine for WebAssembly: the module, its JavaScript bindings, their types and the layouts.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { embedWasm } from "./embed.mjs";
import { announce, root, run } from "./run.mjs";
import { WASM_TARGET, wasmEnvironment } from "./rust.mjs";

// Its own folder, because the wasm toolchain may not be the machine's native one.
const targetDir = join(root, "target", "wasm");

/**
 * The page's modules and their crates. `name` becomes `#wasm/name.js` and `#wasm/name_bg.wasm`.
 * Each is loaded on first use.
 */
const PAGE_MODULES = {
  whydoku: "whydoku-wasm",
  reader: "whydoku-wasm-reader",
  scan: "whydoku-wasm-scan",
};

const PAGE = { modules: PAGE_MODULES, flags: ["--no-default-features"], into: "page" };
const PACKAGE = {
  modules: { whydoku: "whydoku-wasm", scan: "whydoku-wasm-scan" },
  flags: [],
  into: "pkg",
};

/** With `small`, the package shares the page's compiled crates. */
const PACKAGE_PROFILE = process.env.WHYDOKU_PACKAGE_PROFILE ?? "release";

/**
 * The page is built for size and the npm package for speed.
 * The profiles are in Cargo.toml.
 */
const BUILDS = {
  package: { part: PACKAGE, profile: PACKAGE_PROFILE, compiledIn: PACKAGE_PROFILE },
  page: { part: PAGE, profile: "small", compiledIn: "small" },
  development: { part: PAGE, profile: "dev", compiledIn: "debug" },
};

// The linker drops a codegen unit that holds only TypeScript declarations.
const KEEP_ALL_TYPES = "profile.dev.codegen-units=1";

/**
 * The arguments that choose a build's crates and features.
 * @param {keyof typeof BUILDS} purpose
 * @returns {string[]}
 */
export function cargoSelection(purpose) {
  const { modules, flags } = BUILDS[purpose].part;
  return [...Object.values(modules).flatMap((crate) => ["--package", crate]), ...flags];
}

/**
 * @param {keyof typeof BUILDS} purpose
 * @returns {void}
 */
export function buildWasm(purpose) {
  announce(`Building the engine for WebAssembly (${purpose})`);
  const { part, profile, compiledIn } = BUILDS[purpose];
  const { modules, into } = part;
  const env = wasmEnvironment();
  /** @type {(command: string, ...args: string[]) => void} */
  const cargo = (command, ...args) =>
    run("cargo", [command, "--target-dir", targetDir, ...args], { env });

  const target = ["--target", WASM_TARGET, "--profile", profile, "--config", KEEP_ALL_TYPES];
  cargo("build", ...cargoSelection(purpose), ...target);

  const folder = join(root, "wasm", into);
  for (const [name, crate] of Object.entries(modules)) {
    const compiled = join(targetDir, WASM_TARGET, compiledIn, `${crate.replaceAll("-", "_")}.wasm`);
    const stampFile = join(folder, `.${name}.source`);
    const stamp = createHash("sha256").update(readFileSync(compiled)).digest("hex");
    if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) continue;
    const bindgen = ["--quiet", "--package", "whydoku-bindgen", "--profile", "tool"];
    cargo("run", ...bindgen, "--", compiled, join(folder, name));
    if (name === "whydoku")
      run(process.execPath, [join(root, "scripts", "write-layouts.mjs"), folder]);
    if (purpose === "package") embedWasm(folder, name);
    writeFileSync(stampFile, stamp);
  }
}
