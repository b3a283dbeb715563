import type { Page } from "@playwright/test";
import { boardLine, button, expect, expectAccessible, smallTargets, test } from "./helpers";
import { dragOver, forgetTap, MIXED, play, pointIn, selected } from "./pencil";
import { expectInSight, onEachPhone } from "./sight";
import { cellAt, emptyCells, heading, pressTool, solution } from "./writing";

const CONTROLS = "main [role=grid], .panel-actions .button, .pad > * > .button";

const tapKey = (page: Page, key: number) =>
  page
    .locator(".keypad > *")
    .nth(key - 1)
    .tap();

const centresOf = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all
        .map((it) => it.getBoundingClientRect())
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
    );

async function expectOneScreen(page: Page, size?: string) {
  await expectInSight(page.locator(CONTROLS), size);
  const spare = await page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight - clientHeight];
  });
  expect(spare, size).toEqual([0, 0]);
}

test("a mixed variant is marked, coloured and finished by touch", async ({ page, t }) => {
  await play(page, MIXED);
  await expect(page.locator(".panel-actions .button")).toHaveCount(3);
  const boardWidth = async () => (await page.getByRole("grid").boundingBox())?.width ?? 0;
  const before = await boardWidth();
  await pressTool(page, t("Corner marks, colours and lines", "Marcas de canto, cores e linhas"));
  await forgetTap(page);
  // A flick, after which the very next tap must count.
  await dragOver(page, 0, 2, "finger");
  expect(await selected(page)).toEqual([0, 1, 2]);
  expect(await boardWidth()).toBeGreaterThanOrEqual(before);
  for (const [mode, ...pressed] of [
    [t("Corner marks", "Marcas de canto"), 3],
    [t("Centre marks", "Marcas de centro"), 1, 5],
    [t("Cell colours", "Cor das casas"), 2, 3],
  ] as const) {
    await button(page, mode).tap();
    for (const key of pressed) await tapKey(page, key);
  }
  await button(page, t("What the keys write", "O que as teclas escrevem")).tap();
  await forgetTap(page);
  await page.getByRole("menuitemradio", { name: t("Candidate", "candidatos") }).tap();
  await forgetTap(page);
  for (const key of [5, 4]) await tapKey(page, key);
  await expect(cellAt(page, 1)).toHaveAccessibleName(
    t(
      /1 5\. Corner marks 3\. Coloured orange, green\. .*5 is pink/,
      /1 5\..*canto 3\..*laranja, verde\..*rosa/,
    ),
  );
  await button(page, t("Digits", "Dígitos")).tap();
  const six = await pointIn(page, 10);
  for (const _tap of [1, 2]) await page.touchscreen.tap(six.x, six.y);
  await expect.poll(() => selected(page)).toEqual([10, 21]);
  // A pinch selects nothing.
  const touch = await page.context().newCDPSession(page);
  const fingers = [await pointIn(page, 39), await pointIn(page, 41)].map((it, id) => ({
    ...it,
    id,
  }));
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  expect(await selected(page)).toEqual([10, 21]);
  await cellAt(page, 55).tap();
  await expect(page.locator(".play-sums-line")).toHaveText(/ 8 125\s*$/);
  await expectAccessible(page);
  const own = page.viewportSize();
  await onEachPhone(page, async (size) => {
    await expectOneScreen(page, size);
    expect(await smallTargets(page)).toEqual([]);
  });
  if (own) await page.setViewportSize(own);

  await expectOneScreen(page);
  const cells = await centresOf(page, "main [data-cell]");
  const keys = await centresOf(page, ".keypad > *");
  for (const cell of emptyCells(MIXED.puzzle)) {
    for (const point of [cells[cell], keys[Number(solution[cell]) - 1]])
      await page.touchscreen.tap(point?.x ?? 0, point?.y ?? 0);
  }
  await expect(heading(page)).toHaveText(t("Solved!", "Resolvido!"));
  expect(await boardLine(page)).toBe(solution);
});

test("a notice leaves one screen, on which a killer's totals and strikes can be read", async ({
  page,
  t,
}) => {
  await page.addInitScript(() => {
    localStorage["whydoku.game.torn"] = "{";
    localStorage["whydoku.setting.pencil-tools"] = '{"version":4,"value":true}';
  });
  await play(page, MIXED);
  const leastType = (selector: string) =>
    page
      .locator(selector)
      .evaluateAll((all: SVGTextElement[]) =>
        Math.min(
          ...all.map((it) => Number(it.getAttribute("font-size")) * (it.getScreenCTM()?.a ?? 0)),
        ),
      );
  for (const width of [375, 320]) {
    await page.setViewportSize({ width, height: 553 });
    await expectInSight(page.getByRole("alert").locator("p"));
    await expectOneScreen(page, `${width}`);
    await page.keyboard.press("h");
    await expect(heading(page)).toHaveText(t("Where to look", "Onde olhar"));
    await expectOneScreen(page, `${width}, in a hint`);
    for (const key of "hh") await page.keyboard.press(key);
    await page.locator(".struck-mark").first().waitFor();
    await expect.poll(() => leastType(".clue-text > text, .struck-mark > text")).toBeGreaterThan(8);
    await expectInSight(
      page.locator("main [role=grid], .panel-actions .button, .step-conclusion p"),
    );
    await page.keyboard.press("Escape");
  }
});
