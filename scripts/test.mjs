// `npm test`: formatting, lints, types, and every test that needs nothing outside the repository.

import { announce, run, runAside } from "./lib/run.mjs";
import { nativeEnvironment } from "./lib/rust.mjs";
import { installBrowser, installHeadlessShell, installPackages } from "./lib/setup.mjs";
import { buildPackage, buildSite } from "./lib/site.mjs";

// Any install of Rust happens here, before two processes could both attempt it.
nativeEnvironment();
const rustTests = runAside("scripts/test-rust.mjs");

installPackages();
const withBrowser = { env: { ...process.env, CHROMIUM: await installBrowser() } };
installHeadlessShell();
buildSite();
buildPackage();

announce("Checking JavaScript and TypeScript");
run("npm", ["run", "lint"]);
run("npm", ["run", "typecheck"]);
run("npm", ["run", "lint:python"]);
run("npm", ["run", "test:unit"]);
run(process.execPath, ["--test", "bench/lib/puzzles.test.mjs"]);

announce("Waiting for the Rust lints and tests");
await rustTests();

announce("Testing the JavaScript API and its package");
run("npm", ["run", "test:package"], withBrowser);
announce("Testing the page in Chromium");
run("npm", ["run", "test:browser"], withBrowser);
