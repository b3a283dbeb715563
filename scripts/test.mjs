// `npm test`: formatting, lints, types, and every test that needs nothing outside the repository.

import { checkScripts } from "./lib/checks.mjs";
import { announce, run, runAside } from "./lib/run.mjs";
import { nativeEnvironment } from "./lib/rust.mjs";
import { installBrowser, installHeadlessShell, installPackages } from "./lib/setup.mjs";
import { buildPackage, buildSite } from "./lib/site.mjs";

// The package shares the page's compiled crates here. `npm run test:install` tests it as it is shipped.
process.env.WHYDOKU_WASM_PROFILE ??= "small";

// Any install of Rust happens here, before two processes could both attempt it.
nativeEnvironment();
const rustTests = runAside("scripts/test-rust.mjs");

installPackages();
const withBrowser = { env: { ...process.env, CHROMIUM: await installBrowser() } };
installHeadlessShell();
buildSite();
buildPackage();

checkScripts();

announce("Waiting for the Rust lints and tests");
await rustTests();

announce("Testing the JavaScript API and its package");
run("npm", ["run", "test:package"], withBrowser);
announce("Testing the page in Chromium");
run("npm", ["run", "test:browser"], withBrowser);
