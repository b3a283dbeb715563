import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as engine from "#wasm";
import { toLine } from "../board/alphabet";
import { loadLanguage, textIn } from "../i18n";
import { LAST } from "../replay/timeline";
import { missing, readAttributes, within } from "./attributes";
import { momentIn } from "./moment";
import { unpack } from "./packing";
import { snippetOf } from "./snippet";
import { alphabetOf, readTrace } from "./stored";

const inRepository = (path: string) => new URL(`../../../${path}`, import.meta.url);
engine.initSync({ module: readFileSync(inRepository("wasm/page/whydoku_bg.wasm")) });
const text = textIn(await loadLanguage("en"), "element");

test("every trace that a release stored plays to its end", () => {
  const folder = "engine/tests/engine/fixtures/";
  const lines = readdirSync(inRepository(folder)).flatMap((name) =>
    readFileSync(inRepository(folder + name), "utf8")
      .trim()
      .split("\n"),
  );
  const traces = lines.map((line) => readTrace(line, text));
  expect(traces.some(({ steps }) => steps.some((it) => it.technique === "backtrack"))).toBe(true);
  for (const trace of traces) {
    const board = { puzzle: trace.puzzle, rules: trace.rules };
    const layout = trace.layout ?? engine.layout(board);
    const { before, after } = momentIn(layout, trace, trace.steps.length);
    const digits = toLine(after.map(({ digit }) => digit));
    if (trace.result === "solved")
      expect(engine.solve({ ...board, puzzle: digits }).solution).toBe(digits);
    if (trace.stop === "hints") expect(before).toEqual(momentIn(layout, trace, 0).before);
  }
});

test("a backtrack takes back all that followed its guess", () => {
  const { puzzle } = engine.generate({ seed: 1, level: "hard" });
  const trace = engine.explain(puzzle, { solver: "dynamic", maxSteps: 500 });
  const at = trace.steps.findIndex(({ technique }) => technique === "backtrack");
  const guess = trace.steps.slice(0, at).findLastIndex(({ technique }) => technique === "guess");
  const digitsAfter = (step: number) =>
    momentIn(engine.layout(puzzle), trace, step).after.map(({ digit }) => digit);
  expect(digitsAfter(at)).not.toEqual(digitsAfter(guess));
  expect(digitsAfter(at + 1)).toEqual(digitsAfter(guess));
});

test("the board takes the symbols of the sentences", () => {
  const { puzzle } = engine.generate({ size: 16, seed: 1, level: "easy" });
  for (const alphabet of ["1-G", "0-F", "A-P", "1-16"] as const)
    expect(alphabetOf(engine.explain(puzzle, { alphabet, maxSteps: 40 }))).toBe(alphabet);
});

test("a snippet gives its steps back, and no text in it is markup", async () => {
  const trace = { ...engine.explain("1.3..4.22.4..3.1"), title: `"><b>é` };
  const code = await snippetOf(trace, { lang: "en", isOneStep: false, fallback: "<b>\n\n*{{é😀" });
  const [, packed = "", fallback] = /packed="([\w+/=]+)">(.*)<\/whydoku-replay>$/.exec(code) ?? [];
  expect(fallback).toBe("&#60;b&#62; &#42;&#123;&#123;&#233;&#128512;");
  const back = readTrace(await unpack(packed), text);
  expect(back).toEqual({
    ...trace,
    steps: trace.steps.map((it) => ({ ...it, truths: undefined })),
  });
  await expect(unpack(packed.slice(0, 40) + packed.slice(44))).rejects.toThrow();
});

test("a range holds the place, and each bad attribute is named", () => {
  const read = (given: Record<string, string>) =>
    readAttributes((name) => given[name] ?? null, text);
  const { asked } = read({ from: "3", to: "5", step: "1" });
  expect(within(asked, 9)).toEqual({ from: 3, to: 5, place: { step: 3, frame: 0 } });
  expect(within(read({ from: "last" }).asked, LAST).place.step).toBe(LAST);
  expect(missing(asked, 9, 0, text)).toEqual(['step="1" must be from 3 to 5.']);
  expect(missing({ to: 12, frame: 3 }, 9, 2, text)).toEqual([
    'to="12" must be from 0 to 9.',
    'frame="3" must be from 0 to 2.',
  ]);
  expect(read({ from: "5", to: "3", step: "-1", frame: "last", path: "long" }).faults).toEqual([
    'step="-1" must be a whole number, or last.',
    text.backwards,
    'frame="last" must be a whole number.',
    'path="long" must be simplest or short.',
  ]);
});
