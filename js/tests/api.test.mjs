// The package's promises to programs written against it.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as whydoku from "whydoku";

const { convert, count, diagnose, explain, generate, hints, rate, read, solve, why } = whydoku;
const PUZZLE = "123.3.1221.34.21";
const SOLUTION = "1234341221434321";

test("a call before init says what to do, and a failed init can be tried again", async () => {
  assert.throws(() => solve(PUZZLE), /await init\(\)/);
  await assert.rejects(init(new Uint8Array(4)));
  await Promise.all([init(), init()]);
  assert.deepEqual(solve(PUZZLE), { verdict: "unique", solution: SOLUTION });
});

test("solve and count take text in any format, or a position", () => {
  assert.equal(solve("1 2|3 0\r\n3 0|1 2\r\n---+---\r\n2 1|0 3\r\n4 0|2 1\r\n").solution, SOLUTION);
  const eliminated = [{ cell: 3, digit: 4 }];
  assert.deepEqual(solve({ puzzle: PUZZLE, eliminated }), { verdict: "none", solution: null });
  assert.deepEqual([count(".".repeat(16), Infinity), count(".".repeat(16), 5)], [288, 5]);
});

test("a partly read puzzle is unknown to every function, until it is taken as read", () => {
  const words = { ruleset: "The first digit is the lowest.", solution: SOLUTION };
  const input = { puzzle: "...4.4.221434321", ...words };
  for (const answer of [solve(input), diagnose(input)]) {
    assert.deepEqual([answer.verdict, answer.unread], ["unknown", ["ruleset"]]);
    assert.match(answer.message, /The first digit/);
  }
  for (const refused of [() => count(input, 9), () => rate(input), () => convert(input, "line")])
    assert.throws(refused, /partly read/);
  assert.throws(() => whydoku.draw(input, { solution: true }), /partly read/);
  for (const path of ["simplest", "short"]) {
    const trace = explain(input, { path });
    assert.deepEqual([trace.stop, trace.steps.length, trace.ruleset], ["unread", 1, words.ruleset]);
    assert.ok(whydoku.verify(trace).ok);
  }
  for (const trace of [
    hints({ ...input, solution: undefined }),
    explain(input, { solver: "stack" }),
  ])
    assert.deepEqual([trace.stop, trace.steps], ["unread", []]);
  assert.equal(why(input, "r1c1").stop, "unread");
  assert.deepEqual(read(convert(input, "fpuzzles"))[0].unread, ["ruleset"]);

  const asRead = { asRead: true };
  assert.deepEqual([solve(input, asRead).verdict, count(input, 9, asRead)], ["multiple", 2]);
  assert.equal(diagnose(input, asRead).verdict, "multiple");
  assert.equal(explain(input, asRead).stop, "multiple");
  assert.match(whydoku.draw(input, { solution: true, ...asRead }), /^<svg/);
  assert.equal(solve({ ...input, puzzle: PUZZLE }).verdict, "unique");
});

test("a bare 9x9 line gets the answer that it gets through the reader", () => {
  const { puzzle, solution } = generate({ size: 9, seed: 1, minimal: true });
  const lacking = puzzle.replace(/\d/, ".");
  const lines = [puzzle, puzzle.replaceAll(".", "0"), solution, lacking, `11${puzzle.slice(2)}`];
  assert.deepEqual(
    lines.map((line) => solve(line).verdict),
    ["unique", "unique", "unique", "multiple", "none"],
  );
  for (const line of lines) assert.deepEqual(solve(line), solve(`${line}\n`));
  const strays = ["é", "Z"].map((stray) => puzzle.slice(0, -1) + stray);
  for (const wrong of [...strays, `${puzzle}1`, puzzle.slice(1), `${puzzle}\n${lacking}`]) {
    assert.throws(() => solve(wrong));
  }
});

test("explain, hints and why give traces", () => {
  const trace = explain(PUZZLE);
  assert.deepEqual([trace.version, trace.solver, trace.result], [1, "logic", "solved"]);
  assert.match(explain(PUZZLE, { solver: "stack", lang: "pt-BR" }).steps[0].text, /Portanto/);
  assert.equal(explain(PUZZLE, { maxSteps: 1 }).result, "partial");
  assert.equal(hints(PUZZLE, { technique: "naked-single" }).steps.length, 4);
  assert.deepEqual(
    why(PUZZLE, "r1c4").steps.map(({ place }) => place),
    [[{ cell: 3, digit: 4 }]],
  );
});

test("the short path, the best hints, and a step found again", () => {
  const { puzzle } = generate({ seed: 1, level: "expert" });
  const trace = explain(puzzle, { path: "short" });
  assert.deepEqual([trace.path, trace.result], ["short", "solved"]);
  assert.throws(() => explain(puzzle, { path: "long" }), /short/);
  const [{ place, eliminate, technique, text }] = trace.steps;
  assert.equal(whydoku.findStep(puzzle, { place, eliminate, technique }).text, text);
  assert.equal(whydoku.findStep(puzzle, {}), undefined);
  const [best] = hints(PUZZLE, { best: true }).steps;
  assert.deepEqual([best.unlocks, best.cracks], [4, true]);
});

test("steps come in Eureka notation when asked", () => {
  const options = { notation: "eureka" };
  assert.match(why(PUZZLE, "r1c4", options).steps[0].eureka, / => r1c4=4$/);
  assert.ok(hints(PUZZLE, options).steps.every(({ eureka }) => eureka.includes(" => ")));
  assert.equal(whydoku.explain(PUZZLE).steps[0].eureka, undefined);
  assert.throws(() => whydoku.explain(PUZZLE, { notation: "chess" }), /eureka/);
});

test("verify checks a trace, as an object or as JSON", () => {
  const trace = why(PUZZLE, "r1c4");
  assert.deepEqual(whydoku.verify(trace), { ok: true });
  assert.deepEqual(whydoku.verify(JSON.stringify(explain(PUZZLE))), { ok: true });
  trace.steps[0].place[0].digit = 3;
  const { ok, step, flaw } = whydoku.verify(trace);
  assert.deepEqual([ok, step], [false, 1]);
  assert.match(flaw, /^step 1 /);
  assert.throws(() => whydoku.verify({ version: 1 }), /not a trace: missing field `size`/);
});

test("generate, rate and the catalogue agree", () => {
  for (const level of whydoku.levels(9)) {
    assert.equal(rate(generate({ seed: 1, level }).puzzle).level, level);
  }
  assert.ok(whydoku.techniques().some(({ id, rating }) => id === "x-wing" && rating === 3.2));
  assert.equal(whydoku.lesson("x-wing").example.steps[0].technique, "x-wing");
  assert.equal(whydoku.practice("xy-wing", 1).steps[0].technique, "xy-wing");
});

test("candidates gives each cell's digits, and diagnose what is spare", () => {
  const { candidates, complete } = whydoku.candidates("..343412..434321");
  assert.deepEqual([candidates.slice(0, 3), complete], [[[1, 2], [1, 2], [3]], true]);
  assert.deepEqual(diagnose("1234341221434321").spare[1], { cell: 1, digit: 2 });
});

test("diagnose finds a slip, and what convert writes is read back", () => {
  const { verdict, clashes, repairs } = diagnose(`2${PUZZLE.slice(1)}`);
  assert.deepEqual([verdict, clashes[0]], ["none", [0, 1]]);
  assert.ok(repairs.some(({ cell, digit }) => cell === 0 && digit === 1));
  assert.equal(read(convert(PUZZLE, "csv"))[0].puzzle, PUZZLE);
});

test("bad input throws an Error that names the cause, and harms nothing", () => {
  const cases = [
    [() => solve(".".repeat(80)), /80 cells/],
    [() => solve(""), /no puzzle/],
    [() => solve(undefined), /must be text/],
    [() => solve({ puzzle: PUZZLE, placed: [{ cell: 16, digit: 1 }] }), /off a 4x4 board/],
    [() => count(PUZZLE, -1), /limit/],
    [() => explain(PUZZLE, { solver: "magic" }), /magic/],
    [() => explain(PUZZLE, { without: ["y-fish"] }), /y-fish/],
    [() => why(PUZZLE, "r9c9"), /r9c9/],
    [() => generate({ size: 5 }), /size 5/],
    [() => generate({ size: 4, level: "hard" }), /hard/],
    [() => generate({ seed: 1.5 }), /1\.5/],
    [() => rate(".".repeat(16)), /solution/],
    [() => convert(PUZZLE, "pdf"), /pdf/],
    [() => convert(PUZZLE), /format/],
    [() => whydoku.lesson(7), /technique/],
  ];
  for (const [call, message] of cases)
    assert.throws(call, { name: "Error", message }, String(call));
  assert.equal(solve(PUZZLE).solution, SOLUTION);
});

test("a misspelt key is refused by name, by every function that takes options", () => {
  const calls = [
    ...[solve, explain, hints, diagnose, read, whydoku.draw].map((call) => [call, PUZZLE]),
    [count, PUZZLE, 2],
    [whydoku.candidates, PUZZLE],
    [why, PUZZLE, "r1c4"],
    [whydoku.findStep, PUZZLE, {}],
    [whydoku.judge, PUZZLE, "r1c4=4"],
    [convert, PUZZLE, "line"],
    [generate],
    [whydoku.generateDistinct, 1],
  ];
  for (const [call, ...before] of calls) {
    assert.throws(() => call(...before, { levl: "hard" }), /`levl` is not an option here/);
    call(...before, { levl: undefined });
  }
});

test("an option that would do nothing is refused by name", () => {
  for (const [call, key] of [
    [() => explain(PUZZLE, { best: true }), "best"],
    [() => explain(PUZZLE, { solver: "stack", path: "short" }), "path"],
    [() => explain(PUZZLE, { solver: "stack", without: ["x-wing"] }), "without"],
    [() => explain(PUZZLE, { solver: "stack", budget: 5 }), "budget"],
    [() => why(PUZZLE, "r1c4", { solver: "stack" }), "solver"],
    [() => hints(PUZZLE, { maxSteps: 1 }), "maxSteps"],
    [() => hints(PUZZLE, { technique: "unique-rectangle", uniqueness: false }), "uniqueness"],
    [() => whydoku.findStep(PUZZLE, {}, { path: "short" }), "path"],
    [() => whydoku.draw(PUZZLE, { why: "r1c4" }), "why"],
    [() => whydoku.draw(PUZZLE, { step: 1, notation: "eureka" }), "notation"],
    [() => whydoku.draw(PUZZLE, { solution: true, marks: true }), "marks"],
    [() => generate({ variant: "killer", minimal: true }), "minimal"],
    [() => convert(PUZZLE, "line", { onWarning: true }), "onWarning"],
  ]) {
    assert.throws(call, { message: new RegExp(key) }, String(call));
  }
});

test("records and steps are inputs, whatever else they hold", () => {
  for (const record of [read(PUZZLE)[0], generate({ size: 4 }), explain(PUZZLE)]) {
    assert.equal(solve(record).verdict, "unique");
  }
  const [step] = explain(PUZZLE).steps;
  assert.equal(whydoku.findStep(PUZZLE, step).text, step.text);
});

test("convert tells its warnings to the listener", () => {
  const heard = [];
  convert([generate().puzzle, PUZZLE], "sdk", { onWarning: (...warning) => heard.push(warning) });
  assert.deepEqual(
    heard.map(([message, index]) => [typeof message, index]),
    [["string", 1]],
  );
});

test("judge says what a move is worth, and rate how long a 9x9 takes", () => {
  const { judge } = whydoku;
  const { text, trace, ...figures } = judge(PUZZLE, "r1c4=4", { trace: true });
  assert.deepEqual(figures, { verdict: "next", steps: 1, technique: "full-house", rating: 1 });
  assert.ok(whydoku.verify(trace).ok, text);
  assert.equal(judge(PUZZLE, "r1c4-4").verdict, "wrong");
  assert.equal(judge(".".repeat(16), "r1c4=4").verdict, "open");
  assert.throws(() => judge(PUZZLE, "r1c1=1"), /r1c1 is filled already/);
  assert.throws(() => judge(PUZZLE, 7), /bad move/);
  const unknown = judge({ puzzle: ".".repeat(16), ruleset: "Nobody reads this." }, "r1c4=4");
  assert.deepEqual([unknown.verdict, unknown.unread], ["unknown", ["ruleset"]]);
  assert.ok(rate(generate({ seed: 1, level: "easy" }).puzzle).minutes > 2);
  assert.equal(rate(PUZZLE).minutes, null);
  const { rating, level, effort, minutes } = rate(generate({ variant: "killer", level: "easy" }));
  assert.deepEqual([rating, level, effort > 0, minutes], [null, "easy", true, null]);
});
