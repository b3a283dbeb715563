/** What users stored still opens. Released pages made the fixtures, which are never edited. */
import { readFileSync } from "node:fs";
import { boardLine, expect, linkField, open, test } from "./helpers";
import { labels } from "./pencil";
import { printed, shown } from "./stored";

const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8"));

type Shown = Awaited<ReturnType<typeof shown>>;

test("stored links open what they name", async ({ page }) => {
  const links = Object.entries<Shown>({ ...fixture("links-1"), ...fixture("links-2") });
  for (const [link, { boards, counter, printed }] of links) {
    await page.goto(`./#${link}`);
    const fields = new URLSearchParams(link);
    const step = fields.get("step");
    if (fields.has("solver")) {
      await expect.poll(() => shown(page), link).toMatchObject({ boards, counter });
    } else if (!step || fields.has("view") || fields.has("concludes")) {
      await expect.poll(() => shown(page), link).toMatchObject({ boards, printed });
    } else {
      // A bare number names a step of today's path.
      const place = step === "last" ? /^(\d+)\/\1$/ : new RegExp(`^${step}/`);
      await expect.poll(async () => (await shown(page)).counter, link).toMatch(place);
      const givens = fields.get("puzzle")?.replaceAll("0", ".") ?? "";
      if (!fields.has("alphabet")) expect(await boardLine(page), link).toMatch(new RegExp(givens));
    }
  }
});

test("a link's marks, colours and lines open whole", async ({ page }) => {
  const { link, cells } = fixture("pencil-1");
  await page.goto(`./#${link}`);
  await expect.poll(() => labels(page)).toEqual(cells);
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
