// The package's `whydoku/scan`.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import initEngine, { hints } from "whydoku";
import init, { scan } from "whydoku/scan";

const file = (name) => readFileSync(new URL(`../../scan/tests/pictures/${name}`, import.meta.url));
const row = String(file("expected.tsv"))
  .split("\n")
  .find((it) => it.startsWith("light.png"));
const [, puzzle, placed] = row.split("\t");

test("it says so when it is not loaded", () => {
  assert.throws(() => scan(file("light.png")), /await init\(\)/);
});

test("a file's bytes give a position that the engine takes", async () => {
  await Promise.all([init(), initEngine()]);
  const read = scan(file("light.png"));
  assert.equal(read.puzzle, puzzle);
  const digits = [...placed].flatMap((it, cell) =>
    it === "." ? [] : [{ cell, digit: Number(it) }],
  );
  assert.deepEqual(read.placed, digits);
  assert.deepEqual(hints(read), hints({ puzzle, placed: digits }));
  assert.equal(
    scan(new Uint8Array(file("light.png")).buffer, { corners: read.corners }).puzzle,
    puzzle,
  );
});

test("pixels are taken as a canvas has them", () => {
  const [width, height] = [364, 364];
  const isLine = (at) => at % 40 < (at % 120 < 4 ? 4 : 1);
  const shade = (_, at) => {
    const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
    return at % 4 < 3 && (isLine(x) || isLine(y)) ? 0 : 255;
  };
  const data = Uint8ClampedArray.from({ length: 4 * width * height }, shade);
  const read = scan({ width, height, data });
  assert.deepEqual([read.puzzle, read.unique], [".".repeat(81), false]);
});

test("refusals have a code, and odd arguments do no harm", () => {
  const data = new Uint8Array(400);
  assert.throws(() => scan({ width: 10, height: 10, data }), { code: "no-grid" });
  assert.throws(() => scan({ width: 9, height: 10, data }), { code: "pixels" });
  assert.throws(() => scan({ width: 1e5, height: 1e5, data }), { code: "too-large" });
  assert.throws(() => scan(data, { lang: "pt-BR" }), { code: "not-a-picture", message: /não é/ });
  assert.throws(() => scan(file("light.png").subarray(0, 999)), { code: "damaged" });
  const trap = new Proxy(
    {},
    { get: () => assert.fail("trap"), ownKeys: () => assert.fail("trap") },
  );
  for (const odd of [undefined, null, 5, "a.png", [], {}, trap, { width: -1, height: 1, data }]) {
    assert.throws(() => scan(odd), { name: "Error" });
  }
  for (const odd of [trap, [], { size: 5 }, { grid: 0 }, { corners: [[1, 2]] }, { lang: 3 }]) {
    assert.throws(() => scan(file("tiles.gif"), odd), { name: "Error" });
  }
  assert.throws(() => scan(file("tiles.gif"), { gird: 1 }), /`gird` is not an option/);
  assert.equal(scan(file("light.png"), { size: undefined }).puzzle, puzzle);
});
