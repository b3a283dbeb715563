import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { button, engine, expect, open, test } from "./helpers";
import { EXTREME } from "./puzzles";
import { expectStep, needing } from "./replay";

async function save(page: Page, view: string) {
  const device = test.info().project.name;
  const path = fileURLToPath(new URL(`../../screenshots/${view}-${device}.png`, import.meta.url));
  await page.evaluate(() => document.fonts.ready);
  await page.mouse.move(0, 0);
  await page.screenshot({ path });
}

const expectRated = (page: Page) => expect(page.locator(".facts")).toContainText(/\(\d/);

test("explain", async ({ page }) => {
  const { puzzle, step } = needing("x-wing");
  await open(page, { puzzle, step });
  await expectStep(page, step);
  await expectRated(page);
  await save(page, "explain");
});

test("chain", async ({ page }) => {
  const { puzzle, step, steps } = needing("xy-chain");
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, { puzzle, step, frame: (steps[step - 1]?.frames?.length ?? 2) - 2 });
  await expectStep(page, step);
  await expectRated(page);
  await save(page, "chain");
});

test("play", async ({ page }) => {
  const { puzzle } = engine.generate({ seed: 4, level: "medium", symmetry: "rotational" });
  await open(page, { view: "play", puzzle });
  const [next, ...made] = engine.explain(puzzle, { maxSteps: 9 }).steps.reverse();
  for (const { cell, digit } of made.flatMap(({ place = [] }) => place)) {
    await page.getByRole("gridcell").nth(cell).click();
    await page.keyboard.press(String(digit));
  }
  for (const name of ["Hint", "Name the technique", "Explain it"]) await button(page, name).click();
  await expect(page.getByRole("status", { name: "Explanation" })).toHaveText(next?.text ?? "");
  await save(page, "play");
});

test("algorithms", async ({ page }) => {
  const puzzle = EXTREME;
  await open(page, { view: "algorithms", puzzle, step: 300 });
  await expect(page.locator("dd[data-count=time]").first()).toHaveText(/s$/);
  await expect(page.locator("dd[data-count=time]").last()).toHaveText(/s$/);
  await expectRated(page);
  await save(page, "algorithms");
});
