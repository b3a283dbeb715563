/** What the tests of Play and of entry share. */
import type { Page } from "@playwright/test";
import { engine } from "./helpers";
import { MEDIUM } from "./puzzles";

export const puzzle = MEDIUM;
export const solution = engine.solve(puzzle).solution ?? "";

export const emptyCells = (line: string) =>
  [...line].flatMap((it, cell) => (it === "." ? cell : []));

export const withCell = (line: string, cell: number, symbol: string) =>
  line.slice(0, cell) + symbol + line.slice(cell + 1);

export const nameOf = (cell: number) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/** The first change to an empty cell that has no solution, with a clash or without. */
export function wrongDigit(line: string, { clashes }: { clashes: boolean }) {
  const tries = emptyCells(line).flatMap((cell) =>
    [..."123456789"].map((symbol) => ({ cell, symbol })),
  );
  const found = tries.find(({ cell, symbol }) => {
    const diagnosis = engine.diagnose(withCell(line, cell, symbol));
    return diagnosis.verdict === "none" && diagnosis.clashes.length > 0 === clashes;
  });
  if (!found) throw new Error("the puzzle has no such digit");
  return found;
}

export const cellAt = (page: Page, cell: number) =>
  page.locator(`main [data-cell="${cell}"]`).first();
export const heading = (page: Page) => page.locator(".panel h2");

export const litCells = (page: Page) =>
  page
    .locator("[data-cell][data-lit]")
    .evaluateAll((cells) => cells.map((it) => Number(it.dataset.cell)));

/** Chooses a cell and presses a key of the keypad. */
export async function write(page: Page, cell: number, symbol: string) {
  await cellAt(page, cell).click();
  await page.locator(".keypad").getByRole("button", { name: symbol, exact: true }).click();
}

/** Presses one of a view's tools, whether it is in sight or in the view's menu. */
export async function pressTool(page: Page, name: string) {
  const tools = page.locator(".desk-tools");
  await tools.first().waitFor();
  const shown = tools.getByRole("button", { name, exact: true });
  if (await shown.isVisible()) return shown.click();
  await tools.locator('[aria-haspopup="menu"]').last().click();
  await page.getByRole("menuitem", { name, exact: true }).click();
}
