// Builds the engine for WebAssembly: the module, its JavaScript bindings, their types and the layouts.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { embedWasm } from "./embed.mjs";
import { announce, root, run, startIdly } from "./run.mjs";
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

const PARTS = {
  page: { modules: PAGE_MODULES, flags: ["--no-default-features"], into: "page" },
  package: {
    modules: { whydoku: "whydoku-wasm", scan: "whydoku-wasm-scan" },
    flags: [],
    into: "pkg",
  },
};

/**
 * The profile of Cargo.toml that each part is built with, unless $WHYDOKU_WASM_PROFILE names one for
 * both, which then share their compiled crates. The page is built for size and the package for speed.
 */
const PROFILES = { page: "small", package: "release" };

// The linker drops a codegen unit that holds only TypeScript declarations.
const KEEP_ALL_TYPES = "profile.dev.codegen-units=1";
// Cargo otherwise keeps one build of a module, and links it again whenever its features change.
const KEEP_BOTH_PARTS = { __CARGO_DEFAULT_LIB_METADATA: "whydoku" };

/**
 * The arguments that choose a build's crates and features.
 * @param {keyof typeof PARTS} purpose
 * @returns {string[]}
 */
export function cargoSelection(purpose) {
  const { modules, flags } = PARTS[purpose];
  return [...Object.values(modules).flatMap((crate) => ["--package", crate]), ...flags];
}

/**
 * @param {keyof typeof PARTS} purpose
 * @param {string} [profile]
 * @returns {void}
 */
export function buildWasm(
  purpose,
  profile = process.env.WHYDOKU_WASM_PROFILE ?? PROFILES[purpose],
) {
  announce(`Building the engine for WebAssembly (${purpose}, ${profile})`);
  const { modules, into } = PARTS[purpose];
  const env = { ...wasmEnvironment(), ...KEEP_BOTH_PARTS, CARGO_TARGET_DIR: targetDir };
  const bindgen = ["--quiet", "--package", "whydoku-bindgen", "--profile", "tool"];
  // It fills the core that linking leaves idle. `cargo run` below waits for it, and reports any fault.
  startIdly("cargo", ["build", ...bindgen], env);

  const target = ["--target", WASM_TARGET, "--profile", profile, "--config", KEEP_ALL_TYPES];
  run("cargo", ["build", ...cargoSelection(purpose), ...target], { env });

  const compiledIn = profile === "dev" ? "debug" : profile;
  const folder = join(root, "wasm", into);
  for (const [name, crate] of Object.entries(modules)) {
    const compiled = join(targetDir, WASM_TARGET, compiledIn, `${crate.replaceAll("-", "_")}.wasm`);
    const stampFile = join(folder, `.${name}.source`);
    const stamp = createHash("sha256").update(readFileSync(compiled)).digest("hex");
    if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) continue;
    run("cargo", ["run", ...bindgen, "--", compiled, join(folder, name)], { env });
    if (name === "whydoku")
      run(process.execPath, [join(root, "scripts", "write-layouts.mjs"), folder]);
    if (purpose === "package") embedWasm(folder, name);
    writeFileSync(stampFile, stamp);
  }
}
