import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { initSync, practice, techniques, variantTechniques } from "#wasm";
import { drillOf } from "./calls";
import { progressOf } from "./drill";
import { applyStep, strike, toggleDigit } from "./moves";
import { openingOf } from "./opening";
import { blankSheet, candidates, changed, claimsOf, listed } from "./sheet";

initSync({ module: readFileSync(new URL("../../../wasm/page/whydoku_bg.wasm", import.meta.url)) });

function drillAt(id: string, seed: number) {
  const { puzzle, rules, placed, eliminated } = practice(id, seed);
  const opening = openingOf({ puzzle, rules, placed, eliminated });
  const start = changed(blankSheet(opening), opening.start);
  const drill = drillOf({ puzzle, rules, ...claimsOf(start) }, id, "en");
  if (!drill) throw new Error(`${id} has no drill`);
  return { drill, start };
}

test.each([...techniques(), ...variantTechniques()].map(({ id }) => id))(
  "the hint of a drill on %s is of that technique, and finishes it",
  { timeout: 60_000 },
  (id) => {
    const { drill, start } = drillAt(id, 1);
    expect(drill.answer.technique).toBe(id);
    expect(progressOf(drill, start, start)).toBe("open");
    expect(progressOf(drill, start, applyStep(start, drill.answer))).toBe("done");
  },
);

test("another right strike is no bar to finishing, but a wrong one or a digit is", () => {
  const { drill, start } = drillAt("x-wing", 2);
  const made = applyStep(start, drill.answer);
  const left = listed(candidates(made));
  const [wrong, right] = [true, false].map((isTrue) =>
    left.filter(({ cell, digit }) => (drill.solution[cell] === digit) === isTrue).slice(0, 1),
  );
  const { cell = 0, digit = 0 } = wrong?.[0] ?? {};
  expect(progressOf(drill, start, strike(start, right ?? []))).toBe("open");
  expect(progressOf(drill, start, strike(made, right ?? []))).toBe("done");
  expect(progressOf(drill, start, strike(made, wrong ?? []))).toBe("open");
  expect(progressOf(drill, start, toggleDigit(start, cell, digit))).toBe("left");
});
