import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { boardLine, button, expect, expectAccessible, open, test } from "./helpers";
import { explanation } from "./replay";
import { cellAt, emptyCells, pressTool, puzzle, solution, withCell, write } from "./writing";

const [first = 0, second = 0] = emptyCells(puzzle);
const move = (page: Page, cell: number) => write(page, cell, solution[cell] ?? "");
const after = (...cells: number[]) =>
  cells.reduce((line, cell) => withCell(line, cell, solution[cell] ?? ""), puzzle);
const versionOne = readFileSync(
  new URL("../src/storage/fixtures/version-1.json", import.meta.url),
  "utf8",
);

test("a saved game is resumed from the list, beside records that cannot be read", async ({
  page,
  t,
}) => {
  const unreadable = {
    "whydoku.game.torn": '{"version":1,"val',
    "whydoku.game.next": '{"version":5,"value":0}',
  };
  await open(page, { view: "play", puzzle });
  await page.evaluate(
    ([fixture, others]) => {
      for (const [key, item] of Object.entries(JSON.parse(fixture)))
        localStorage[key] = JSON.stringify(item);
      Object.assign(localStorage, others);
    },
    [versionOne, unreadable] as const,
  );
  await page.reload();
  await expect(page.getByRole("alert")).toContainText(t("left as it is", "ficou como estava"));
  await move(page, first);
  await pressTool(page, t("Saved games", "Jogos salvos"));
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(4);
  await expectAccessible(page);
  await button(page, t("Open", "Abrir")).click();
  await expect.poll(() => boardLine(page)).toBe("123..4.22.4..321");
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(unreadable);
});

test("two tabs play one game", async ({ page, context, t }) => {
  await open(page, { view: "play", puzzle });
  await move(page, first);
  const other = await context.newPage();
  await open(other, { view: "play", puzzle });
  await move(other, second);
  await expect(explanation(page)).toContainText(t("another tab", "outra aba"));
  expect(await boardLine(page)).toBe(after(first, second));
});

test("a full store says so, and keeps what it had", async ({ page, t }) => {
  await open(page, { view: "play", puzzle });
  await move(page, first);
  await page.evaluate(() => {
    for (let length = 1 << 22, key = 0; length >= 1; key++) {
      try {
        localStorage.setItem(`${key}`, "x".repeat(length));
      } catch {
        length >>= 1;
      }
    }
  });
  await move(page, second);
  await expect(page.getByRole("alert")).toContainText(t("storage is full", "está cheio"));
  expect(await boardLine(page)).toBe(after(first, second));
  await page.reload();
  await cellAt(page, 0).waitFor();
  expect(await boardLine(page)).toBe(after(first));
});

test("with storage blocked, the game goes on and says so", async ({ page, t }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await open(page, { view: "play", puzzle });
  await move(page, first);
  await expect(page.getByRole("alert")).toContainText(
    t("does not let the page save", "não deixa a página salvar"),
  );
  expect(await boardLine(page)).toBe(after(first));
});
