/** Drawing clues in Enter. */
import type { Page } from "@playwright/test";
import lz from "lz-string";
import { expect, linkField } from "./helpers";
import { dragThrough } from "./pencil";

export const linkedRules = (page: Page) =>
  JSON.parse(lz.decompressFromEncodedURIComponent(linkField(page, "rules") ?? "") || "{}");

export const expectRules = (page: Page, rules: Record<string, unknown>) =>
  expect.poll(() => linkedRules(page)).toMatchObject(rules);

/** `11 12` as a clue names them. */
export const named = (places: string) => places.split(" ").map(([r, c]) => `R${r}C${c}`);

/** Takes a tool by the keyboard's way to the sheet. */
export async function pickTool(page: Page, name: string) {
  await page.locator("main [role=grid]").waitFor();
  await page.keyboard.press("/");
  await page
    .getByRole("dialog")
    .getByRole("button")
    .filter({ has: page.getByText(name, { exact: true }) })
    .press("Enter");
  await expect(page.locator(".pen-head")).toContainText(name);
}

/** A tap or a drag, by finger where there is one. `11+12` is the border between two cells. */
export async function stroke(page: Page, places: string) {
  const grid = page.locator("main [role=grid]");
  const { x = 0, y = 0, width = 0 } = (await grid.boundingBox()) ?? {};
  const side = width / (await grid.getByRole("row").count());
  const [first = { x, y }, ...rest] = places.split(" ").map((place) => {
    const cells = place.split("+");
    const mean = (at: number) => cells.reduce((sum, it) => sum + Number(it[at]), 0) / cells.length;
    return { x: x + side * (mean(1) - 0.5), y: y + side * (mean(0) - 0.5) };
  });
  const hasTouch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await dragThrough(page, first, rest, hasTouch ? "finger" : "mouse");
}
