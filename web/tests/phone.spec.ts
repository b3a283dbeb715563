import { expectRules, stroke } from "./drawing";
import { boardLine, button, engine, expect, open, smallTargets, test } from "./helpers";
import { actOnStep, expectStep, explanation, lessonPosition, needing, nextButton } from "./replay";
import { expectInSight, onEachPhone } from "./sight";
import { cellAt, emptyCells, heading, puzzle, solution, withCell, wrongDigit } from "./writing";

const TOLD = "[role=status] [aria-current] p";
const EARLIER = ".frames-past [data-supposes=false]:not([data-cut]) p";
const BOARD = "main [role=grid]";
const KEYS = ".pad > * > .button";

const lessonsBy = (measure: (step: engine.Step) => number, lang: engine.Language) =>
  engine
    .techniques()
    .map(({ id }) => lessonPosition(id, lang))
    .sort((a, b) => measure(b.step) - measure(a.step));
const depthOf = ({ frames = [] }: engine.Step) => Math.max(0, ...frames.map(({ depth }) => depth));

test("each sentence of a nested argument is in sight, with its board and Next", async ({
  page,
  t,
}) => {
  const [deepest] = lessonsBy(depthOf, t("en", "pt-BR"));
  const frames = deepest?.step.frames ?? [];
  expect(deepest && depthOf(deepest.step)).toBeGreaterThan(1);
  await onEachPhone(page, async (size) => {
    await open(page, { ...deepest?.fields, step: 1 });
    await expectInSight(page.locator(".step-conclusion p"), size);
    for (const { text } of frames) {
      await page.keyboard.press("ArrowRight");
      await expect(page.locator(TOLD)).toHaveText(text);
      await expectInSight(page.locator(`${TOLD}, ${BOARD}, .next, ${EARLIER}`), size);
    }
    expect(await smallTargets(page)).toEqual([]);
  });
});

test("the longest step keeps its conclusion in sight, in Explain, a hint and a lesson", async ({
  page,
  t,
}) => {
  const [longest] = lessonsBy(({ text }) => text.length, t("en", "pt-BR"));
  const conclusion = ".step-conclusion p";
  await open(page, { ...longest?.fields, first: longest?.conclusion ?? "", step: 1 });
  await expect(explanation(page)).toContainText(longest?.step.text ?? "");
  await onEachPhone(page, (size) =>
    expectInSight(page.locator(`${conclusion}, ${BOARD}, .next`), size),
  );

  await actOnStep(page, t("How it works", "Como funciona"));
  const parts = `${conclusion}, [role=grid], .example-actions .button`;
  await onEachPhone(page, async (size) => {
    await page.locator(".example").evaluate((example) => example.scrollIntoView(false));
    await expectInSight(page.getByRole("dialog").locator(parts), size);
  });

  await open(page, { ...longest?.fields, view: "play" });
  await button(page, t("Hint", "Dica")).click();
  await expect(heading(page)).toHaveText(t("Where to look", "Onde olhar"));
  for (const key of "hh") await page.keyboard.press(key);
  await onEachPhone(page, (size) =>
    expectInSight(page.locator(`${conclusion}, ${BOARD}, .panel-actions .button`), size),
  );
});

test("a double tap on Skip passes one argument, and no more", async ({ page, t }) => {
  const { puzzle, step } = needing("xy-chain");
  await open(page, { puzzle, step, frame: 2 });
  const skip = button(page, t(/^Skip/, /^Pular/));
  const { x = 0, y = 0 } = (await skip.boundingBox()) ?? {};
  for (const _tap of [1, 2]) await page.touchscreen.tap(x + 20, y + 20);
  await expectStep(page, step + 1);
  await page.keyboard.press("ArrowUp");
  await expectStep(page, step);
});

test("a whole game is played by touch, and a hint leaves every key in sight", async ({
  page,
  t,
}) => {
  await open(page, { view: "play", puzzle });
  await button(page, t("Hint", "Dica")).tap();
  await expect(heading(page)).toHaveText(t("Where to look", "Onde olhar"));
  const own = page.viewportSize();
  for (const _stage of ["where", "technique", "explanation"]) {
    await onEachPhone(page, async (size) => {
      await expectInSight(
        page.locator(`.panel p, .panel-actions .button, ${BOARD}, ${KEYS}`),
        size,
      );
      expect(await smallTargets(page)).toEqual([]);
    });
    await page.keyboard.press("h");
  }
  if (own) await page.setViewportSize(own);

  const centres = (selector: string) =>
    page
      .locator(selector)
      .evaluateAll((all) =>
        all
          .map((it) => it.getBoundingClientRect())
          .map(({ x, y, width, height }) => [x + width / 2, y + height / 2] as const),
      );
  await expectInSight(page.locator(`${BOARD}, ${KEYS}`));
  // Nothing moves from the first digit to the last, so a thumb need not look.
  const [cells, keys] = [await centres("[role=gridcell]"), await centres(".keypad > *")];
  for (const cell of emptyCells(await boardLine(page))) {
    for (const [x, y] of [cells[cell] ?? [0, 0], keys[Number(solution[cell]) - 1] ?? [0, 0]]) {
      await page.touchscreen.tap(x, y);
    }
  }
  await expect(heading(page)).toHaveText(t("Solved!", "Resolvido!"));
  await expectInSight(page.locator(`.panel p, .panel-actions .button, ${BOARD}`));
});

test("Enter shows its ways on and its repairs without scrolling", async ({ page }) => {
  await open(page, { view: "enter", puzzle });
  await onEachPhone(page, (size) =>
    expectInSight(
      page.locator(".panel-actions .button").or(page.locator(`${BOARD}, ${KEYS}`)),
      size,
    ),
  );
  const { cell, symbol } = wrongDigit(puzzle, { clashes: false });
  await open(page, { view: "enter", puzzle: withCell(puzzle, cell, symbol) });
  const fix = page.locator(".mends .button").first();
  await onEachPhone(page, (size) => expectInSight(fix, size));

  // A touch on the board brings the keypad back, and a button then counts the repairs.
  await cellAt(page, 0).tap();
  await expectInSight(page.locator(KEYS));
  await button(page, /^\d+ (repairs?|correç..s?)$/).tap();
  await expectInSight(fix);
});

test("a killer is one press from a blank Enter, and the board keeps still", async ({ page, t }) => {
  await open(page, { view: "enter" });
  await expectInSight(page.locator(".panel-actions .button"));
  await button(page, "Killer").tap();
  await page.locator(".pen").waitFor();
  const place = await page.locator(BOARD).boundingBox();
  await stroke(page, "11 12");
  for (const key of ["1", "0"]) {
    await button(page, key).tap();
    expect(await page.locator(BOARD).boundingBox()).toEqual(place);
  }
  await expectRules(page, { killercage: [{ cells: ["R1C1", "R1C2"], value: "10" }] });
  await expect(page.locator(".pen")).toContainText(t("10 of 405", "10 de 405"));
  expect(await page.locator(BOARD).boundingBox()).toEqual(place);
  await onEachPhone(page, (size) =>
    expectInSight(page.locator(`${BOARD}, ${KEYS}, .pen-actions .button`), size),
  );
});

test("a zoomed 16x16 pans under a swipe, and comes to a hint", async ({ page, context, t }) => {
  const large = engine.generate({ size: 16, seed: 1 }).puzzle;
  const [{ cell = 0 } = {}] = engine.explain(large, { maxSteps: 1 }).steps[0]?.place ?? [];
  await open(page, { view: "play", puzzle: large });
  await button(page, t("Zoom the board", "Ampliar o tabuleiro")).tap();
  const touch = await context.newCDPSession(page);
  for (const [at, type] of (
    ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"] as const
  ).entries()) {
    const touchPoints = type === "touchEnd" ? [] : [{ x: 250 - at * 40, y: 260 - at * 40 }];
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect
    .poll(() => page.locator(".board-window").evaluate((pane) => pane.scrollTop))
    .toBeGreaterThan(0);
  const selected = page.locator("[aria-selected=true]");
  await expect(selected).toHaveCount(0);

  await cellAt(page, cell < 128 ? 255 : 0).tap();
  await expect(selected).toHaveCount(1);
  await page.keyboard.press("h");
  await expect(heading(page)).toHaveText(t("Where to look", "Onde olhar"));
  await expect(page.locator(".cell[data-role]").first()).toBeInViewport();
  for (const key of "hh") await page.keyboard.press(key);
  await expectInSight(cellAt(page, cell).or(page.locator(".step-conclusion p")));
});

test("a tall phone has room for the scrubber and a row of tools", async ({ page, t }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, { puzzle, step: 1 });
  await expectInSight(
    page.getByRole("slider").or(nextButton(page)).or(page.locator(".step-words p")),
  );
  await open(page, { view: "enter", puzzle });
  await expectInSight(button(page, t("Solve", "Resolver")).or(page.locator(`${BOARD}, ${KEYS}`)));
});
