// The native half of `npm test`, or with `--quick` of `npm run check`.

import { join } from "node:path";
import { announce, root, run } from "./lib/run.mjs";
import { nativeEnvironment } from "./lib/rust.mjs";

const isQuick = process.argv.includes("--quick");
const env = isQuick ? nativeEnvironment() : { ...nativeEnvironment(), CARGO_INCREMENTAL: "0" };

announce("Checking Rust formatting and lints");
const everything = ["--locked", "--workspace", "--all-targets", "--no-default-features"];
const sharedBuilds = ["--target-dir", join(root, "target")];
for (const workspace of [".", "bench", "fuzz"]) {
  const there = { env, cwd: join(root, workspace) };
  run("cargo", ["fmt", "--all", "--check"], there);
  run("cargo", ["clippy", ...everything, ...sharedBuilds, "--", "-D", "warnings"], there);
}

announce("Running the Rust tests");
run("cargo", ["test", "--locked", "--no-fail-fast", isQuick ? "--lib" : "--profile=once"], { env });
