// What a checkout needs in order to work on other people's machines.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import satisfiesAll from "semver/ranges/subset.js";
import { commandLine, output, root } from "../../scripts/lib/run.mjs";
import { nativeEnvironment } from "../../scripts/lib/rust.mjs";
import { emptyFolder, runIn } from "./consumer.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");

test("every Node that the package admits is one that Vite does", () => {
  const nodes = (path) => JSON.parse(read(path)).engines.node;
  assert.ok(satisfiesAll(nodes("package.json"), nodes("node_modules/vite/package.json")));
});

test("git checks sources out with LF, even when it is set to write CRLF", () => {
  const folder = emptyFolder();
  const git = (...args) => runIn(folder, "git", "-c", "core.autocrlf=true", ...args);
  const source = join(folder, "source.js");
  copyFileSync(join(root, ".gitattributes"), join(folder, ".gitattributes"));
  writeFileSync(source, "one;\ntwo;\n");
  git("init", "--quiet");
  git("add", ".");
  rmSync(source);
  git("checkout-index", "source.js");
  assert.equal(readFileSync(source, "utf8"), "one;\ntwo;\n");
});

test("npm is started with no batch file and no shell", () => {
  const windows = { platform: "win32", execPath: "C:\\Program Files\\nodejs\\node.exe" };
  const script = "C:\\Program Files\\nodejs\\node_modules\\npm\\bin\\npm-cli.js";
  const started = (env) => commandLine("npm", ["ci"], { ...windows, env });
  assert.deepEqual(started({}), [windows.execPath, [script, "ci"]]);
  assert.deepEqual(started({ npm_execpath: "D:\\yarn.js" })[1], [script, "ci"]);
  assert.deepEqual(started({ npm_execpath: "D:\\npm-cli.js" })[1], ["D:\\npm-cli.js", "ci"]);
  assert.match(String(execFileSync(...commandLine("npm", ["--version"]))), /^\d+\./);
});

test("the workflow uses no action that runs on Node 20, which GitHub has retired", () => {
  const oldest = {
    cache: 5,
    checkout: 5,
    "setup-node": 5,
    "upload-pages-artifact": 5,
    "deploy-pages": 5,
  };
  const workflow = read(".github/workflows/ci.yml") + read(".github/setup/action.yml");
  const used = [...workflow.matchAll(/uses: actions\/(\S+)@v(\d+)/g)];
  assert.notEqual(used.length, 0);
  for (const [line, name, version] of used) assert.ok(version >= (oldest[name] ?? 0), line);
});

test("each crate ships the licence, and the credits of what it embeds", () => {
  for (const [crate, folder, credits] of [
    ["whydoku", "cli", []],
    ["whydoku-engine", "engine", []],
    ...["board", "check", "formats", "kernel", "reason", "trace", "words"].map((name) => [
      `whydoku-${name}`,
      `engine/${name}`,
      [],
    ]),
    ["whydoku-draw", "engine/draw", ["font/OFL.txt"]],
    ["whydoku-scan", "scan", ["model/CREDITS.txt", "train/fonts.txt"]],
  ]) {
    const list = ["package", "--list", "--allow-dirty", "--package", crate];
    const files = output("cargo", list, { env: nativeEnvironment() })
      .replaceAll("\\", "/")
      .split("\n");
    for (const file of ["LICENSE", ...credits])
      assert.ok(files.includes(file), `${crate}: ${file}`);
    assert.equal(read(`${folder}/LICENSE`), read("LICENSE"));
  }
});
