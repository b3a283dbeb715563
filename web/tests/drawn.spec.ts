import type { Page } from "@playwright/test";
import { expectRules, linkedRules, pickTool, stroke } from "./drawing";
import { FOGGED, fieldsOf, LINED, solution } from "./drawn";
import {
  boardLine,
  button,
  expect,
  expectAccessible,
  open,
  reader,
  showView,
  test,
} from "./helpers";
import { explanation } from "./replay";
import { cellAt, heading, litCells, write } from "./writing";

const figures = (page: Page) => page.locator("main .board .figure");
const openRules = (page: Page) => page.locator(".rules-button").click();
const fogged = (page: Page) =>
  page
    .locator("main [data-cell]")
    .evaluateAll(
      (cells) =>
        cells.filter((it) => /^(Under fog|Sob a névoa)/.test(it.ariaDescription ?? "")).length,
    );

test("a puzzle looks as its setter drew it, in every view and in its own link", async ({
  page,
  t,
}) => {
  await open(page, { view: "enter", ...fieldsOf(LINED) });
  await expect(figures(page)).toHaveCount(6);
  await expect(figures(page).locator("text")).toHaveText(["<b>", "<3"]);
  await expect(cellAt(page, 0)).toHaveAttribute("aria-description", /green lines|linhas verdes/);
  await expect(explanation(page)).toContainText(LINED.ruleset);
  expect(reader.read(page.url())).toMatchObject([{ artwork: LINED.artwork }]);
  for (const view of [t("Explain", "Explicar"), t("Play", "Jogar")]) {
    await showView(page, view);
    await expect(figures(page)).toHaveCount(6);
  }
  await open(page, { view: "print", ...fieldsOf(LINED) });
  const sheet = page.locator(".sheet").first();
  await sheet.scrollIntoViewIfNeeded();
  await expect(sheet.locator(".figure")).toHaveCount(6);
  await expect(sheet).toContainText(`${LINED.title} · ${LINED.author}${LINED.ruleset}`);
});

test("Rules lets the reader say what a drawing means, and tells at once what comes of it", async ({
  page,
  t,
}) => {
  await open(page, { view: "play", ...fieldsOf(LINED) });
  await write(page, 1, "2");
  await openRules(page);
  const dialog = page.getByRole("dialog");
  const meaning = dialog.getByRole("combobox", { name: t("green lines", "linhas verdes") });
  await expect(meaning).toHaveValue("unread");
  expect((await dialog.innerText()).split(LINED.ruleset)).toHaveLength(2);

  await meaning.selectOption("whispers");
  await expect(dialog).toContainText(t("set aside", "fica de lado"));
  await dialog.getByRole("textbox").fill("1");
  await expect(dialog).toContainText(t("With these rules, the", "Com estas regras, o"));
  await expect(dialog).not.toContainText(t("set aside", "fica de lado"));
  await meaning.selectOption("thermometer");
  await expect(dialog.getByText(t("now whole", "lido por inteiro"))).toBeInViewport();
  await expectAccessible(page);
  await button(page, t("Use these rules", "Usar estas regras")).click();

  await expect(page.locator(".facts")).toContainText(t("one solution", "uma solução"));
  await page.reload();
  await expect.poll(() => boardLine(page)).toBe(".2.4.4.221434321");
  // The rule's own drawing is not added to the setter's.
  await expect(page.locator("main .board .clues > g:not(.figure)")).toHaveCount(0);
  await openRules(page);
  await expect(meaning).toHaveValue("thermometer");
});

test("Rules stays in reach on the smallest phone while a card speaks", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  for (const view of ["enter", "explain"]) {
    await open(page, { view, step: 1, ...fieldsOf(LINED) });
    await expect(page.locator(".screen[data-telling=true] .rules-button")).toBeInViewport();
  }
});

test("a clue that is changed or deleted takes its setter's drawing with it", async ({
  page,
  t,
}) => {
  await open(page, { view: "enter", ...fieldsOf(FOGGED) });
  await pickTool(page, t("Select a clue", "Selecionar uma pista"));
  await stroke(page, "31");
  await page.keyboard.type("7");
  await expect(page.locator("main .board .clues text")).toHaveText(["7"]);
  await expect(figures(page)).toHaveCount(0);
  // The stored solution breaks that total, and must not set the cage aside.
  await expectRules(page, { killercage: [{ value: "7" }] });
  expect(linkedRules(page).solution).toBeUndefined();
  await page.keyboard.press("Delete");
  await expect(page.locator("main .board .clues *:is(text, polyline)")).toHaveCount(0);
  await expectRules(page, { solution });
  await page.keyboard.type("zz");
  await expect(figures(page).locator("text")).toHaveText(["6"]);
});

test("fog hides givens and clues until right digits lift it", async ({ page, t }) => {
  await open(page, { view: "play", ...fieldsOf(FOGGED) });
  await expect.poll(() => boardLine(page)).toBe("....34..........");
  expect(await fogged(page)).toBe(12);
  await openRules(page);
  await button(page, /under the fog|sob a névoa/).waitFor();
  await expect(page.getByRole("combobox")).toHaveCount(0);
  await page.keyboard.press("Escape");

  // These are wrong: one beside a hidden 2, and one on a hidden 1.
  await write(page, 2, "2");
  await write(page, 15, "3");
  await page.reload();
  await expect.poll(() => boardLine(page)).toBe("..2.34.........3");
  expect([await fogged(page), await litCells(page)]).toEqual([12, []]);

  await write(page, 10, "4");
  await expect.poll(() => boardLine(page)).toBe("..2.34.2..4....1");
  expect(await fogged(page)).toBe(4);
  await page.keyboard.press("Control+z");
  await expect.poll(() => fogged(page)).toBe(12);
  for (const cell of [15, 2, 0, 1, 3, 6, 8, 9, 11, 13, 14])
    await write(page, cell, solution[cell] ?? "");
  await expect(heading(page)).toHaveText(t("Solved!", "Resolvido!"));
  expect(await fogged(page)).toBe(0);
});

test("a hint uses nothing that the fog hides", async ({ page, t }) => {
  // With the givens under the fog, several cells would be singles.
  const artwork = { ...FOGGED.artwork, fog: { lit: [4] } };
  await open(page, { view: "play", ...fieldsOf({ ...FOGGED, ...{ artwork } }) });
  await button(page, t("Hint", "Dica")).click();
  await expect(explanation(page)).toContainText(t("wholly in sight", "inteiras à vista"));
  await button(page, t("Fill that cell", "Preencher essa casa")).click();
  await expect.poll(() => boardLine(page)).toBe("1...34..........");
});

test("Enter and Explain open under fog, and say how it goes", async ({ page, t }) => {
  await open(page, { view: "enter", ...fieldsOf(FOGGED) });
  await expect.poll(() => fogged(page)).toBe(12);
  await button(page, t("Show what the fog hides", "Mostrar o que a névoa esconde")).click();
  expect(await boardLine(page)).toBe(FOGGED.puzzle);
  await showView(page, t("Explain", "Explicar"));
  await expect(explanation(page)).toContainText(t("lift all the fog", "tiram toda a névoa"));
  expect(await fogged(page)).toBe(12);
  await button(page, t("Next step", "Próximo passo")).click();
  await expect.poll(() => fogged(page)).toBe(0);
});
