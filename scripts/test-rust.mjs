// The native half of `npm test`.

import { join } from "node:path";
import { announce, root, run } from "./lib/run.mjs";
import { nativeEnvironment } from "./lib/rust.mjs";

const env = nativeEnvironment();

announce("Checking Rust formatting and lints");
const everything = ["--locked", "--workspace", "--all-targets", "--no-default-features"];
const sharedBuilds = ["--target-dir", join(root, "target")];
for (const workspace of [".", "bench", "fuzz"]) {
  const there = { env, cwd: join(root, workspace) };
  run("cargo", ["fmt", "--all", "--check"], there);
  run("cargo", ["clippy", ...everything, ...sharedBuilds, "--", "-D", "warnings"], there);
}

announce("Running the Rust tests");
run("cargo", ["test", "--locked", "--no-fail-fast"], { env });
