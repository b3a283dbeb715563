/** What releases 8fce55d and 189f54a promised. Their own pages made the fixtures, which are never edited. */
import { readFileSync } from "node:fs";
import { boardLine, expect, linkField, open, test } from "./helpers";
import { printed, shown } from "./released";

const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8"));

test("links of every view show what they showed", async ({ page }) => {
  for (const [link, expected] of Object.entries(fixture("links-1"))) {
    await page.goto(`./#${link}`);
    await expect.poll(() => shown(page), link).toEqual(expected);
  }
});

test("links with rules, or with a step's position, show the board that they showed", async ({
  page,
}) => {
  for (const [link, expected] of Object.entries<{ boards: string[] }>(fixture("links-2"))) {
    await page.goto(`./#${link}`);
    await expect.poll(async () => (await shown(page)).boards, link).toEqual(expected.boards);
  }
});

test("a variant's saved game opens whole", async ({ page }) => {
  const { store, link, played, redone } = fixture("store-2");
  await page.addInitScript((items) => void Object.assign(localStorage, items), store);
  await page.goto(`./#${link}`);
  await expect.poll(() => shown(page)).toEqual(played);
  await page.keyboard.press("Control+y");
  await expect.poll(() => shown(page)).toEqual(redone);
});

test("a worksheet of one classic level keeps its very puzzles", async ({ page }) => {
  for (const [link, expected] of Object.entries(fixture("worksheets-2"))) {
    await page.goto(`./#${link}`);
    await expect.poll(() => linkField(page, "puzzles"), link).toBeTruthy();
    await expect.poll(() => printed(page), link).toEqual(expected);
  }
});

test("a worksheet that cannot be made again says so, and shows no other", async ({ page }) => {
  for (const order of ["level=easy.hard", "level=easy&variant=killer"]) {
    await page.goto("about:blank");
    await page.goto(`./#view=print&size=9&${order}&count=4&seed=1&symmetry=rotational&edition=2`);
    await expect(page.getByRole("alert")).toContainText("cannot make the same ones again");
    await expect(page.locator(".sheet")).toHaveCount(0);
  }
  await page.getByRole("button", { name: "Make the puzzles" }).click();
  await expect(page.getByRole("status")).toHaveText("4 puzzles are ready.");
});

test("a saved game and every setting open whole", async ({ page }) => {
  const { store, link, played, undone, redone } = fixture("store-1");
  await page.addInitScript((items) => {
    if (localStorage.length === 0) Object.assign(localStorage, items);
  }, store);
  await page.goto(`./#${link}`);
  await expect.poll(() => shown(page)).toEqual(played);
  await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await expect.poll(() => shown(page)).toEqual(undone);
  await page.keyboard.press("Control+y");
  await page.keyboard.press("Control+y");
  await expect.poll(() => shown(page)).toEqual(redone);

  await open(page, { view: "enter" });
  await expect.poll(() => boardLine(page)).toMatch(/^53\.+$/);

  await open(page, { view: "print", size: 4, level: "easy", count: 2, seed: 1 });
  await expect(page.locator(".sheet")).toHaveCount(2);

  await open(page);
  await expect(page.locator(".facts")).toContainText("6×6 · Médio");
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => linkField(page, "without")).toBe("x-wing");
});
