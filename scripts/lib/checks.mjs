import { announce, run } from "./run.mjs";

/**
 * Lints, types and unit tests of all that is not Rust. The types need both builds of the wasm.
 * @returns {void}
 */
export function checkScripts() {
  announce("Checking JavaScript and TypeScript");
  run("npm", ["run", "lint"]);
  run("npm", ["run", "typecheck"]);
  run("npm", ["run", "lint:python"]);
  run("npm", ["run", "test:unit"]);
  run(process.execPath, ["--test", "bench/lib/puzzles.test.mjs", "js/tests/relay.test.mjs"]);
}
