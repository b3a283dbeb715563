// Ruff and mypy on the Python that trains the picture reader and checks the public lists.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, attempt, fail, root, run } from "./lib/run.mjs";
import { installFromDebian } from "./lib/setup.mjs";

const SOURCES = ["scan/train", ".ci/corpus", "engine/draw/font"];
/** With the types of the light libraries. PyTorch and OpenCV are needed only to train. */
const TOOLS = ["ruff==0.17.8", "mypy==2.5.0", "numpy==2.4.6", "pillow==13.0.0"];

const folder = join(root, ".toolchain", "python");
const python = join(folder, process.platform === "win32" ? "Scripts" : "bin", "python");
const installed = join(folder, ".installed");

if (!existsSync(installed) || readFileSync(installed, "utf8") !== TOOLS.join()) {
  announce("Installing Ruff and mypy");
  const create = () => attempt("python3", ["-m", "venv", "--clear", folder]);
  if (!create() && !(installFromDebian("python3-venv") && create())) {
    fail("The tests need Python 3.11 or later, with its venv module.");
  }
  run(python, [
    "-m",
    "pip",
    "install",
    "-q",
    "--no-compile",
    "--disable-pip-version-check",
    ...TOOLS,
  ]);
  writeFileSync(installed, TOOLS.join());
}

announce("Checking Python");
const config = "scan/train/pyproject.toml";
run(python, ["-m", "ruff", "format", "--check", "--no-cache", "--config", config, ...SOURCES]);
run(python, ["-m", "ruff", "check", "--no-cache", "--config", config, ...SOURCES]);
run(python, [
  "-m",
  "mypy",
  "--config-file",
  config,
  "--cache-dir",
  join(folder, "cache"),
  ...SOURCES,
]);
