import type { Page } from "@playwright/test";
import { button, engine, expect, linkField, open, pressInHeader, test } from "./helpers";
import { printed } from "./stored";
import { puzzle } from "./writing";

const batch = { view: "print", size: 6, level: "easy.hard", count: 7, seed: 1, edition: 4 };
const ready = (page: Page) => expect(page.getByRole("status")).toHaveText(/ready\.|prontos?\./);

/** Opens a link afresh, with nothing left of the page before. */
async function reopen(page: Page, link: string) {
  await page.goto("about:blank");
  await page.goto(link);
}

async function takeList(page: Page, lines: string[]) {
  await page.getByRole("radio", { name: /My own list|Minha lista/ }).check();
  await page.locator("textarea").fill(lines.join("\n"));
  await button(page, /^(Use these puzzles|Usar estes jogos)$/).click();
}

test("a graded book is all in its link, and its title stays text", async ({ page, t, browser }) => {
  const title = "\"};</style><b>Ana's \\ book";
  await open(page, batch);
  await ready(page);
  await page.getByText(t("Title and page numbers", "Título e números de página")).click();
  await page.getByRole("textbox", { name: t("Title", "Título") }).pressSequentially(title);
  await page.getByLabel(t("Title page", "Folha de rosto")).check();
  await page.getByLabel(t("Whydoku's name", "Nome do Whydoku")).uncheck();
  await page.getByLabel(t("Answer key", "Gabarito")).uncheck();
  await page.getByRole("radio", { name: "A5" }).check();
  await pressInHeader(page, t("Print", "Imprimir"));
  await pressInHeader(page, t("Share", "Compartilhar"));
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();

  const other = await browser.newPage({ locale: "en-US", serviceWorkers: "block" });
  await other.goto(link);
  await expect(other.getByRole("status")).toHaveText("7 puzzles are ready.");
  await expect(other.locator(".sheet h3")).toHaveText([
    title,
    "Sudoku 6×6 · Easy",
    "Sudoku 6×6 · Hard",
  ]);
  await expect(other.locator(".sheet-running")).toHaveText([title, title]);
  await expect(other.locator(".sheet-folio")).toHaveText(["2", "3"]);
  await expect(other.locator(".print-pages")).not.toContainText("whydoku");
  await other.evaluate(() => {
    window.print = () => {
      document.body.dataset.drawn = `${document.querySelectorAll(".paper-grid").length}`;
    };
  });
  await button(other, "Print or save as PDF").click();
  await expect(other.locator("body")).toHaveAttribute("data-drawn", "7");
  const pdf = (await other.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox \[0 0 4(19|20)[\d.]* 59[45]/g)).toHaveLength(3);
  await other.close();
});

test("Back restores the form, and a small board says when it has no more", async ({ page, t }) => {
  await open(page, batch);
  await page.getByRole("radio", { name: "4×4" }).check();
  await page.getByRole("spinbutton").fill("40");
  await page.getByRole("combobox").last().selectOption("full");
  await button(page, t("Make the puzzles", "Criar os jogos")).click();
  await expect(page.getByRole("status")).toContainText(t(/Only \d different/, /\d jogos difer/), {
    timeout: 60_000,
  });
  await page.goBack();
  await expect(page.getByRole("spinbutton")).toHaveValue("7");
  await expect(page.getByRole("radio", { name: "6×6" })).toBeChecked();
});

test("an own list is printed whole or not at all, and outlasts a reload", async ({ page, t }) => {
  const easy = engine.generate({ size: 6, seed: 1, level: "easy" }).puzzle;
  const box = page.locator("textarea");
  await open(page, { view: "print" });
  await page.getByRole("radio", { name: t("My own list", "Minha lista") }).check();
  await box.fill(`${puzzle}\n${puzzle.slice(1)}\n`);
  await button(page, t("Use these puzzles", "Usar estes jogos")).click();
  await expect(page.getByRole("alert")).toContainText("80");
  await box.fill(`${puzzle}\n${easy}\n`);
  await button(page, t("Use these puzzles", "Usar estes jogos")).click();
  await expect.poll(() => linkField(page, "puzzles")).toBeTruthy();
  await page.reload();
  await expect(page.locator('[data-kind="puzzles"] h3')).toHaveText([/9×9/, /6×6/]);
  await page.getByLabel(t("Easiest first", "Os mais fáceis primeiro")).check();
  await expect(page.locator('[data-kind="puzzles"] h3')).toHaveText([/6×6/, /9×9/]);
});

test("a worked diagram keeps its pencil marks on any screen", async ({ page }) => {
  const { puzzle } = engine.generate({ size: 12, seed: 1, technique: "pointing" });
  await open(page, { view: "print", puzzle, worked: "yes" });
  await page.locator('[data-kind="working"]').scrollIntoViewIfNeeded();
  await expect.poll(() => page.locator(".sheet-working svg text").count()).toBeGreaterThan(30);
});

test("a book repeats no answer, and its link carries its puzzles", async ({ page, t }) => {
  for (const order of [
    { size: 9, level: "easy.medium.hard", count: 12 },
    { size: 4, level: "easy", count: 40, symmetry: "none" },
    { size: 6, level: "easy.medium", count: 4, variant: "killer", symmetry: "mirror" },
  ]) {
    await reopen(
      page,
      `./#${new URLSearchParams(Object.entries({ ...batch, ...order }).map(([field, value]) => [field, `${value}`]))}`,
    );
    await ready(page);
    const [grids, heads] = [await printed(page), await page.locator(".sheet h3").allTextContents()];
    expect(new Set(grids.slice(order.count)).size).toBe(order.count);
    expect(linkField(page, "seed")).toBeNull();
    await reopen(page, page.url());
    await ready(page);
    expect(await printed(page)).toEqual(grids);
    await expect(page.locator(".sheet h3")).toHaveText(heads);
  }
  await expect(page.getByLabel(t("Symmetry", "Simetria"))).toHaveValue("mirror");
  await page.goto(page.url().replace(/(puzzles=[^&]+)[^&]{4}/, "$1"));
  await expect(page.getByRole("alert")).toContainText(t("cut short", "cortado"));
  await expect(page.locator(".sheet")).toHaveCount(0);
});

test("an own list names the puzzles that lack one solution, and can drop them", async ({
  page,
  t,
}) => {
  await open(page, { view: "print" });
  await takeList(page, [`11${".".repeat(79)}`, puzzle, `1${".".repeat(80)}`]);
  await expect(page.getByRole("status")).toContainText(
    t(
      "1 of 3. Puzzle 1: no solution. Puzzle 3: several solutions.",
      "1 de 3. Jogo 1: sem solução. Jogo 3: várias soluções.",
    ),
  );
  await page.locator('[data-kind="answers"]').scrollIntoViewIfNeeded();
  await expect(page.locator('[data-kind="answers"] figcaption')).toHaveText([
    t(/no solution/, /sem solução/),
    /2\s*$/,
    t(/one of several solutions/, /uma de várias soluções/),
  ]);
  await button(page, t("Leave these out", "Deixar estes de fora")).click();
  await ready(page);
  expect((await printed(page))[0]).toBe(puzzle.replaceAll(".", ""));
});

test("a link to a list never prints the reader's own", async ({ page, t }) => {
  const small = engine.generate({ size: 4, seed: 1 }).puzzle;
  await open(page, { view: "print" });
  await takeList(page, [puzzle]);
  await ready(page);
  const sent = page.url();
  await takeList(page, [small]);
  await expect(page.locator('[data-kind="puzzles"] h3')).toHaveText([/4×4/]);
  await reopen(page, sent);
  await expect(page.locator('[data-kind="puzzles"] h3')).toHaveText([/9×9/]);

  await open(page, { view: "print", list: "own" });
  await expect(page.getByRole("alert")).toContainText(t("does not carry", "não traz"));
  await expect(page.locator(".sheet")).toHaveCount(0);
  await button(page, t(/^Use my last list/, /^Usar minha última lista/)).click();
  await expect(page.locator('[data-kind="puzzles"] h3')).toHaveText([/4×4/]);
});
