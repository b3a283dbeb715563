// The heaviest things that people do on the page.

import init, { generate } from "../../js/node.js";

/** @import { Page } from "@playwright/test" */
/** @typedef {(page: Page) => Promise<void>} Journey */

export const LEVELS = ["Easy", "Medium", "Hard", "Expert", "Extreme"];
export const NEW_PUZZLES = 20;

await init();
const nine = generate({ seed: 1, technique: "dynamic-forcing-chain" }).puzzle;
const sixteen = generate({ size: 16, seed: 1, level: "extreme" }).puzzle;

/** @type {(page: Page, name: string | RegExp) => Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();

/**
 * Reads a puzzle's explanation to its end, one frame at a time.
 * @param {string} puzzle
 * @returns {Journey}
 */
export const explaining = (puzzle) => async (page) => {
  await page.goto(`#puzzle=${puzzle}`);
  const next = page.getByRole("button", { name: "Next step" });
  await next.click();
  await page.locator(".counter", { hasText: /of [\d,]+$/ }).waitFor();
  while (await next.isEnabled()) await page.keyboard.press("ArrowRight");
};

/** @type {Record<string, Journey>} */
export const JOURNEYS = {
  "A first visit": async (page) => {
    await page.goto("./");
    await press(page, "Next step");
  },
  "A 9x9 that needs dynamic chains, read to its end": explaining(nine),
  "An extreme 16x16, read to its end": explaining(sixteen),
  "A hint on that 16x16": async (page) => {
    await page.goto(`#view=play&puzzle=${sixteen}`);
    for (const name of ["Hint", "Name the technique", "Explain it"]) await press(page, name);
  },
  "Four solvers on it, at top speed": async (page) => {
    await page.goto(`#view=algorithms&puzzle=${sixteen}`);
    await page.getByRole("slider", { name: "Speed" }).press("End");
    await press(page, "Run");
    await page.waitForTimeout(5000);
    await press(page, "Stop");
  },
  "Pasting 100,000 puzzles": async (page) => {
    await page.goto("#view=enter");
    await page.getByRole("grid").waitFor();
    await page.evaluate((line) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", `${line}\n`.repeat(100_000));
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, nine);
    await page.getByRole("dialog").getByText("100,000").first().waitFor();
  },
  "Making a worksheet of 100 hard 16x16s, with worked solutions": async (page) => {
    await page.goto("#view=print&size=16&level=hard&count=100&seed=1");
    await page.getByLabel("Worked solutions").check();
    await page.locator('[data-kind="working"]').nth(99).scrollIntoViewIfNeeded();
  },
};

/**
 * Seconds from a press of New puzzle to its being drawn. Each press follows the last puzzle at
 * once, so none has been made ahead.
 * @param {Page} page
 * @param {number} size
 * @param {string} level
 * @returns {Promise<number>}
 */
export async function slowestNewPuzzle(page, size, level) {
  await page.goto("./");
  await press(page, /^Size and level/);
  for (const name of [`${size}×${size}`, level]) await page.getByRole("radio", { name }).check();
  await press(page, "Make the puzzle");
  await page.locator(".facts", { hasText: `${size}×${size} · ${level}` }).waitFor();
  return page.getByRole("button", { name: "New puzzle" }).evaluate(async (button, count) => {
    const board = () => document.querySelector("[role=grid]")?.textContent;
    let slowest = 0;
    for (let made = 0; made < count; made++) {
      const [start, before] = [performance.now(), board()];
      button.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      while (!board() || board() === before) await new Promise(requestAnimationFrame);
      slowest = Math.max(slowest, performance.now() - start);
    }
    return slowest / 1000;
  }, NEW_PUZZLES);
}
