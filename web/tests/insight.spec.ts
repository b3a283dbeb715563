import type { Page } from "@playwright/test";
import { boardLine, button, engine, expect, expectAccessible, open, packed, test } from "./helpers";
import { cellAt, heading, litCells, pressTool, write } from "./writing";

const SOLUTION = "1234341221434321";
/** The thermometer alone settles the four empty cells. */
const PUZZLE = "..343412..434321";
const RULES = { thermometer: [{ lines: [["R1C1", "R1C2"]] }] };

const panel = (page: Page) => page.locator(".panel");

test("a setter sees what the clues do at each change", async ({ page, t }) => {
  await open(page, { view: "enter", puzzle: PUZZLE, rules: packed(RULES) });
  await pressTool(page, t("What the clues do", "O que as pistas fazem"));
  await expect(heading(page)).toHaveText(t("4 of 4 cells fixed", "4 de 4 casas determinadas"));
  expect([await boardLine(page), await litCells(page)]).toEqual([SOLUTION, [0, 1, 8, 9]]);
  await expectAccessible(page);

  await write(page, 0, "2");
  await expect(heading(page)).toHaveText(t("No solution", "Sem solução"));
  await write(page, 0, "1");
  await expect(heading(page)).toHaveText(t("3 of 3 cells fixed", "3 de 3 casas determinadas"));

  await button(page, t("Spare", "Sobras")).click();
  const count = engine.diagnose({ puzzle: `1${PUZZLE.slice(1)}`, rules: RULES }).spare?.length;
  await expect(heading(page)).toContainText(String(count));
  await page.locator(".insight-list button").first().press("Enter");
  await expect.poll(() => litCells(page)).toEqual([0, 1]);

  await button(page, t("Logic", "Lógica")).click();
  await expect(heading(page)).toContainText(t("Easy", "Fácil"));
  await page.keyboard.press("w");
  await expect.poll(() => boardLine(page)).toBe(`1${PUZZLE.slice(1)}`);
});

test("with several solutions, it shows their digits and where logic stops", async ({ page, t }) => {
  await open(page, { view: "enter", puzzle: "..34341...434321" });
  // On a phone, repairs take the tools' room until a cell is tapped.
  await cellAt(page, 0).click();
  await pressTool(page, t("What the clues do", "O que as pistas fazem"));
  await expect(heading(page)).toHaveText(t("1 of 5 cells fixed", "1 de 5 casas determinadas"));
  await expect(cellAt(page, 0)).toHaveAccessibleName(/1 2$/);

  await button(page, t("Logic", "Lógica")).click();
  await expect(panel(page)).toContainText(t("with 4 cells empty", "com 4 casas vazias"));
  await page.locator(".insight-list button").last().press("Enter");
  await expect(page.locator(".ending")).toHaveAttribute("data-kind", "multiple");
  expect(await boardLine(page)).toBe(PUZZLE);
});
