import type { Locator, Page } from "@playwright/test";
import { boardLine, button, expect, linkField, open, test } from "./helpers";
import { forgetTap } from "./pencil";
import { expectStep, nextButton } from "./replay";
import {
  cellAt,
  emptyCells,
  heading,
  pressTool,
  puzzle,
  solution,
  withCell,
  write,
} from "./writing";

/** Two taps a tenth of a second apart, however busy the machine is; with a mouse, a double click. */
async function pressTwice(page: Page, target: Locator) {
  // The first must not be the second half of an earlier double tap.
  await forgetTap(page);
  await target.click({ trial: true });
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  const point = { x: x + width / 2, y: y + height / 2 };
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const timestamp = start + clickCount / 10;
    if (test.info().project.use.hasTouch) {
      await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [point],
        timestamp,
      });
      await session.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp,
      });
    } else {
      for (const type of ["mousePressed", "mouseReleased"] as const) {
        await session.send("Input.dispatchMouseEvent", {
          type,
          ...point,
          button: "left",
          clickCount,
          timestamp,
        });
      }
    }
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }
}

const expectStart = (page: Page, start: string) =>
  expect.poll(async () => (await boardLine(page)).replace(/\.*$/, "")).toBe(start);

test("a control that has just appeared does not take a second tap", async ({ page, t }) => {
  const applyTwice = async () => {
    await page.keyboard.press("h");
    await expect(heading(page)).toHaveText(t("Where to look", "Onde olhar"));
    for (const key of "hh") await page.keyboard.press(key);
    await pressTwice(page, button(page, t("Apply", "Aplicar")));
  };
  const [first = 0] = emptyCells(puzzle);
  await open(page, { view: "play", puzzle });
  await cellAt(page, first).click();
  await applyTwice();
  await expect(heading(page)).toHaveText(t("Your turn", "Sua vez"));
  expect(emptyCells(await boardLine(page))).toHaveLength(emptyCells(puzzle).length - 1);

  const nearly = withCell(solution, 40, ".");
  await open(page, { view: "play", puzzle: nearly });
  await expectStart(page, nearly);
  await applyTwice();
  await expect(heading(page)).toHaveText(t("Solved!", "Resolvido!"));

  await pressTool(page, t("Saved games", "Jogos salvos"));
  await pressTwice(page, button(page, t("Delete", "Excluir")));
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(2);
  expect(linkField(page, "puzzle")).toBe(nearly);

  await open(page, { puzzle });
  await cellAt(page, first).click();
  await pressTwice(page, button(page, t(/^Why\?/, /^Por quê\?/)));
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(/^(Why|Por que) r/);
});

test("a control that stays takes every tap", async ({ page }) => {
  await open(page, { puzzle, step: 1 });
  await expectStep(page, 1);
  await pressTwice(page, nextButton(page));
  await expectStep(page, 3);
  await open(page, { view: "enter" });
  await pressTwice(page, button(page, "7"));
  await expectStart(page, "77");
});

test("after a click, Space and Enter are the view's keys; after Tab, the button's", async ({
  page,
  t,
}) => {
  await open(page, { view: "enter", puzzle });
  await pressTool(page, t("Clear", "Limpar"));
  await page.keyboard.type("53 1");
  await expectStart(page, "53.1");
  await pressTool(page, t("Undo", "Desfazer"));
  await page.keyboard.type(" 2\n4");
  await expectStart(page, "53..2....4");
  await pressTool(page, t("Check", "Conferir"));
  await page.keyboard.type(" 6");
  await expectStart(page, "53..2....4.6");
  await pressTool(page, t("Clear", "Limpar"));
  await page.getByRole("radio", { name: "4×4" }).click();
  await page.keyboard.type(" \n2");
  await expectStart(page, "....2");

  const [first = 0, second = 0] = emptyCells(puzzle);
  await open(page, { view: "play", puzzle });
  await expectStart(page, puzzle.replace(/\.*$/, ""));
  for (const cell of [first, second]) await write(page, cell, solution[cell] ?? "");
  await pressTool(page, t("Undo", "Desfazer"));
  await page.keyboard.type("\n ");
  await expect(button(page, t("Notes", "Notas"))).toHaveAttribute("aria-pressed", "true");
  expect(await boardLine(page)).toBe(withCell(puzzle, first, solution[first] ?? ""));
  await pressTool(page, t("Redo", "Refazer"));
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("  ");
  expect(await boardLine(page)).toBe(puzzle);
});

test("Enter's cursor behaves as in a line of text", async ({ page, t }) => {
  await open(page, { view: "enter" });
  await expect(cellAt(page, 0)).toBeFocused();
  await page.keyboard.type("538z7");
  await expectStart(page, "537");
  await page.keyboard.type("zzy1");
  await expectStart(page, "531");

  await write(page, 0, "9");
  await button(page, t("Erase", "Apagar")).click();
  await expectStart(page, ".31");

  await cellAt(page, 78).click();
  await page.keyboard.type("2");
  await page.reload();
  await expect(cellAt(page, 79)).toBeFocused();
  await page.keyboard.type("46 8\n ");
  await expectStart(page, `.31${".".repeat(75)}246`);
  await page.keyboard.press("Backspace");
  await expectStart(page, `.31${".".repeat(75)}24`);
});
