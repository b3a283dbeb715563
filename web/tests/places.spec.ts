/** A link means one step, and the reader stays where they were. */
import type { Page } from "@playwright/test";
import { boardLine, button, engine, expect, linkField, open, test } from "./helpers";
import {
  actOnStep,
  expectStep,
  explanation,
  lessonPosition,
  needing,
  nextButton,
  showPath,
} from "./replay";
import { cellAt } from "./writing";

const { puzzle, steps, step } = needing("x-wing");
const marks = (page: Page) =>
  page.locator("main [role=gridcell]").evaluateAll((all) => all.map((it) => it.ariaLabel));

/** Holds back the workers' news from the first that has `sign` in it, until the result is called. */
async function holdNews(page: Page, sign: string) {
  await page.addInitScript((held) => {
    const waiting: (() => void)[] = [];
    let isFree = false;
    Object.assign(window, {
      release() {
        isFree = true;
        for (const deliver of waiting.splice(0)) deliver();
      },
    });
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(this: Worker, listener: (event: { data: unknown }) => void) {
        let isHeld = false;
        this.addEventListener("message", ({ data }) => {
          const parts = data.items?.map((item: unknown) => ({ ...data, items: [item] })) ?? [data];
          for (const part of parts) {
            if (isHeld && !isFree) waiting.push(() => listener({ data: part }));
            else listener({ data: part });
            isHeld ||= held in Object(part.items?.[0]);
          }
        });
      },
    });
  }, sign);
  return () => page.evaluate("release()");
}

test("a link to a step of the simplest path outlives a change of that path", async ({ page }) => {
  await open(page, { puzzle, step });
  await expect.poll(() => linkField(page, "concludes")).toMatch(/^x-wing_/);
  const board = await marks(page);
  await page.goto(page.url().replace(`step=${step}`, `step=${step + 3}`));
  await expectStep(page, 1);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("X-Wing");
  expect(await marks(page)).toEqual(board);
});

test("moves made while a link loads leave its step alone", async ({ page }) => {
  const release = await holdNews(page, "step");
  await open(page, { puzzle, step });
  await expect(page.locator(".counter")).toHaveText(/1 \w+ 1…$/);
  await nextButton(page).click();
  for (const key of ["ArrowDown", "PageDown", "ArrowLeft"]) await page.keyboard.press(key);
  await release();
  await expectStep(page, step, steps.length);
});

test("a step shared during planning opens as that step", async ({ page, context }) => {
  const { puzzle, placed, eliminated } = engine.lesson("dynamic-forcing-chain").example;
  const [planned] = engine.explain({ puzzle, placed, eliminated }, { path: "short" }).steps;
  const release = await holdNews(page, "draft");
  await open(page, { ...lessonPosition("dynamic-forcing-chain").fields, path: "short", step: 1 });
  await expect.poll(() => linkField(page, "concludes")).toBeTruthy();
  const [link, drafted] = [page.url(), linkField(page, "concludes")];
  await release();
  await expectStep(page, 1);
  await expect.poll(() => linkField(page, "concludes")).not.toBe(drafted);
  expect(linkField(page, "concludes")).toContain(planned?.technique);
  expect(linkField(page, "first")).toBeNull();

  const reader = await context.newPage();
  await reader.goto(link);
  await expectStep(reader, 1);
  expect(linkField(reader, "concludes")).toBe(drafted);
});

test("switching a technique keeps the position", async ({ page, t }) => {
  const toggle = async (name: string) => {
    await actOnStep(page, t(/^Techniques/, /^Técnicas/));
    await page.getByRole("checkbox", { name, exact: true }).click();
    await expect.poll(() => linkField(page, "concludes")).toBeTruthy();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
  };
  await open(page, { puzzle, step });
  await expectStep(page, step);
  const board = await boardLine(page);
  await toggle("Jellyfish");
  await expectStep(page, step, steps.length);
  await toggle("X-Wing");
  await expectStep(page, step);
  await expect(page.getByRole("heading", { level: 2 })).not.toHaveText("X-Wing");
  expect(await boardLine(page)).toBe(board);

  // Here the steps before it change too.
  await toggle(t("Hidden single", "Único oculto"));
  const filled = (line: string | null) => line?.replaceAll(".", "").length;
  expect(filled(linkField(page, "filled"))).toBe(
    steps.slice(0, step - 1).flatMap(({ place = [] }) => place).length,
  );
  expect(linkField(page, "placed")).toBeNull();
});

test("Why? returns to a search's step, and to the position on another path", async ({
  page,
  t,
}) => {
  const askAt = async (fields: Record<string, string>) => {
    await open(page, { puzzle, step, ...fields });
    await expectStep(page, step);
    await cellAt(page, puzzle.lastIndexOf(".")).click();
    await page.keyboard.press("w");
    await expect(explanation(page)).toContainText(t(/shows? why/, /por quê/));
  };
  const whole = () => actOnStep(page, t("Whole solution", "Solução completa"));
  await askAt({ solver: "stack" });
  await whole();
  await expectStep(page, step);
  expect(linkField(page, "solver")).toBe("stack");

  await askAt({});
  await showPath(page);
  await button(page, t("Simplest path", "Mais simples")).click();
  await page.getByRole("menuitemradio", { name: t("Short path", "Mais curto") }).click();
  await page.keyboard.press("Escape");
  const asked = linkField(page, "from-filled");
  await whole();
  await expect.poll(() => linkField(page, "concludes")).toBeTruthy();
  expect(linkField(page, "filled")?.replaceAll(".", "").length).toBe(
    asked?.replaceAll(".", "").length ?? -1,
  );
});
