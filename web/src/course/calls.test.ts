import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { initSync } from "#wasm";
import { newDrill } from "./calls";
import { emptyIn } from "./empty";

initSync({ module: readFileSync(new URL("../../../wasm/page/whydoku_bg.wasm", import.meta.url)) });

function emptyAfter(seed: number, after: number) {
  const making = newDrill("pointing", 1, { seed, after }, "en");
  for (let next = making.next(); ; next = making.next()) if (next.done) return emptyIn(next.value);
}

test("a drill that is no emptier than the one before is drawn again", () => {
  const seeds = [1, 2, 3, 4];
  const gains = seeds
    .map((seed) => emptyAfter(seed, 0))
    .map((first, at) => emptyAfter(seeds[at] ?? 0, first) - first);
  expect(Math.min(...gains)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...gains)).toBeGreaterThan(0);
});
