// `npm run check`: formatting, lints, types and unit tests, on incremental builds.

import { checkScripts } from "./lib/checks.mjs";
import { announce, runAside } from "./lib/run.mjs";
import { nativeEnvironment } from "./lib/rust.mjs";
import { installPackages } from "./lib/setup.mjs";
import { buildWasm } from "./lib/wasm.mjs";

// Any install of Rust happens here, before two processes could both attempt it.
nativeEnvironment();
const rustTests = runAside("scripts/test-rust.mjs", "--quick");

installPackages();
buildWasm("page", "dev");
buildWasm("package", "dev");
checkScripts();

announce("Waiting for the Rust lints and tests");
await rustTests();
