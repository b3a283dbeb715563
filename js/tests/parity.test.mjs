// The engine gives the same puzzles and traces natively and in wasm. `npm test` builds the command.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import init, { count, draw, explain, generate, rate, solve } from "whydoku";
import { root } from "../../scripts/lib/run.mjs";

const command = process.env.WHYDOKU ?? join(root, "target/once/whydoku");
const SIZES = [4, 6, 9, 12, 16];
await init();

function native(args, lines = []) {
  const options = { input: lines.join("\n"), encoding: "utf8", maxBuffer: 1 << 30 };
  const { stdout, error } = spawnSync(command, args.map(String), options);
  assert.ifError(error);
  return stdout.trimEnd().split("\n");
}

const flagsOf = (options) =>
  Object.entries(options).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, value],
  );

const puzzles = (options, length) =>
  Array.from({ length }, (_, index) => generate({ ...options, index }).puzzle);

test("a seed gives the same puzzles", () => {
  const plain = SIZES.flatMap((size) => [
    { size },
    { size, fill: 25 },
    { size, symmetry: "rotational" },
  ]);
  const special = [
    { minimal: true },
    { level: "hard" },
    { level: "extreme" },
    { technique: "x-wing" },
  ];
  for (const options of [...plain, ...special]) {
    const flags = flagsOf(options);
    const expected = native(["generate", "--seed", 7, "--count", 3, ...flags]);
    assert.deepEqual(puzzles({ seed: 7, ...options }, 3), expected, flags.join(" "));
  }
});

test("every solver gives the same traces", () => {
  const lines = [
    ...SIZES.flatMap((size) => puzzles({ size, seed: 2 }, 1)),
    ...puzzles({ seed: 3, level: "extreme" }, 4),
  ];
  for (const solver of ["logic", "brute-force", "dynamic", "smart", "stack"]) {
    for (const lang of ["en", "pt-BR"]) {
      const args = ["explain", "--json", "--solver", solver, "--lang", lang, "--max-steps", 400];
      const traces = lines.map((line) => explain(line, { solver, lang, maxSteps: 400 }));
      assert.deepEqual(
        traces,
        native(args, lines).map((line) => JSON.parse(line)),
      );
    }
  }
});

test("the vector kernels agree on unique, many-solution and broken grids", () => {
  const sound = puzzles({ seed: 4, minimal: true }, 200);
  const sparse = SIZES.flatMap((size) => puzzles({ size, seed: 5, fill: 25 }, 10));
  const broken = sound.map((line, at) => line.replace(".", String(1 + (at % 9))));
  const lines = [...sound, ...sparse, ...broken];
  const answers = lines.map((line) => solve(line));
  assert.equal(new Set(answers.map(({ verdict }) => verdict)).size, 3);
  const records = answers.map(({ solution, verdict }) => `${solution ?? "-"}\t${verdict}`);
  assert.deepEqual(records, native(["solve"], lines));
  const counts = lines.map((line) => String(count(line, 50)));
  assert.deepEqual(counts, native(["count", "--limit", 50], lines));
});

test("ratings are the same", () => {
  const lines = puzzles({ seed: 6, minimal: true }, 50);
  const expected = native(["rate"], lines).map((record) => Number(record.split("\t")[1]));
  assert.deepEqual(
    lines.map((line) => rate(line).rating),
    expected,
  );
});

test("pictures are the same", () => {
  const [line] = puzzles({ seed: 3, technique: "xy-chain" }, 1);
  const step = explain(line).steps.findIndex(({ frames }) => frames) + 1;
  for (const options of [
    {},
    { solution: true },
    { step, frame: 2, theme: "dark", lang: "pt-BR" },
  ]) {
    const flags = flagsOf(options);
    assert.equal(draw(line, options).trimEnd(), native(["draw", ...flags], [line]).join("\n"));
  }
  assert.throws(() => draw(line, { step: 999 }), /there is no step 999/);
  assert.throws(() => draw(line, { frame: 1 }), /give a step/);
  assert.throws(() => draw(line, { theme: "pink" }), /theme/);
});

test("minutes are the same", () => {
  const lines = puzzles({ seed: 7 }, 10);
  assert.deepEqual(
    lines.map((line) => rate(line).minutes),
    native(["rate", "--json"], lines).map((record) => JSON.parse(record).minutes),
  );
});
