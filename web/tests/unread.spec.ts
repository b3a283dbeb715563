import type { Page } from "@playwright/test";
import lz from "lz-string";
import {
  boardLine,
  button,
  expect,
  expectAccessible,
  linkField,
  open,
  packed,
  reader,
  showView,
  test,
} from "./helpers";
import { explanation } from "./replay";
import { cellAt, heading, pressTool, write } from "./writing";

// As a classic, r1c2 is forced, and the 1s and 3s of the first two rows could change places.
const puzzle = "...4.4.221434321";
const solution = "1234341221434321";
const words = { title: "Two <b>ways</b>", author: "A test", ruleset: "The first digit is lowest." };
const untested = { puzzle, rules: packed({ ...words, unread: ["ruleset"] }) };
const tested = { puzzle, rules: packed({ ...words, unread: ["ruleset"], solution }) };

const facts = (page: Page) => page.locator(".facts");
const asRead = (page: Page) =>
  button(page, /^(Use only the rules as read|Usar só as regras lidas)$/);

async function fill(page: Page, digits: string) {
  for (const [at, cell] of [0, 1, 2, 4, 6].entries()) await write(page, cell, digits[at] ?? "");
}

test("a pasted link with a rule in prose is partly read, in Enter and in its own link", async ({
  page,
  t,
}) => {
  const cells = [0, 4, 8, 12].map((start) =>
    [...puzzle.slice(start, start + 4)].map((it) => (it === "." ? {} : { value: it, given: true })),
  );
  const file = { size: 4, grid: cells, ...words, solution: [...solution].map(Number) };
  await open(page, { view: "enter" });
  await pressTool(page, t("Paste or open", "Colar ou abrir"));
  const link = `https://f-puzzles.com/?load=${lz.compressToBase64(JSON.stringify(file))}`;
  await page.getByRole("dialog").getByRole("textbox").fill(link);
  await button(page, t("Read it", "Ler")).click();
  await expect(heading(page)).toHaveText(t("Only partly read", "Lido só em parte"));
  for (const text of Object.values(words)) await expect(explanation(page)).toContainText(text);
  await expect(facts(page)).toContainText(t("only partly read", "lido só em parte"));
  await expectAccessible(page);
  expect(reader.read(page.url())).toMatchObject([{ ...words, unread: ["ruleset"], solution }]);

  await page.reload();
  await write(page, 0, "1");
  await expect(heading(page)).toHaveText(t("One solution", "Uma solução"));
  await showView(page, t("Algorithms", "Algoritmos"));
  await expect(facts(page)).toContainText(t("one solution", "uma solução"));
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("Explain goes as far as the rules as read, and one press takes them for all", async ({
  page,
  t,
}) => {
  await open(page, tested);
  await expect(explanation(page)).toContainText(t("only partly read", "só foi lido em parte"));
  await expect(explanation(page)).toContainText(t("Press Next", "Aperte Próximo"));
  await page.keyboard.press("End");
  await expect(explanation(page)).toContainText(t("a rule that was not read", "regra não lida"));
  expect(await boardLine(page)).toBe(".2.4.4.221434321");
  await asRead(page).dblclick();
  await expect(facts(page)).toContainText(t("several solutions", "várias soluções"));
  await page.goBack();
  await expect(facts(page)).toContainText(t("only partly read", "lido só em parte"));
});

test("with no stored solution there is no step, no check and no Solved", async ({ page, t }) => {
  await open(page, untested);
  await expect(explanation(page)).toContainText(t("no step is given", "nenhum passo é dado"));
  await showView(page, t("Play", "Jogar"));
  await button(page, t("Hint", "Dica")).click();
  await expect(explanation(page)).toContainText(t("No solution is stored", "Não há solução"));
  await fill(page, "12331");
  await expect(heading(page)).toHaveText(t("Only partly read", "Lido só em parte"));
  await asRead(page).click();
  await expect(heading(page)).toHaveText(t("Solved!", "Resolvido!"));
});

test("Play checks against the setter's solution, and leaves no choice to the player", async ({
  page,
  t,
}) => {
  await open(page, { view: "play", ...tested });
  await write(page, 1, "2");
  await button(page, t("Hint", "Dica")).click();
  await expect(explanation(page)).toContainText(t("No step was found", "Nenhum passo"));
  await write(page, 0, "1");
  await button(page, t("Check", "Conferir")).click();
  await expect(heading(page)).toHaveText(t("Right so far", "Tudo certo até aqui"));
  await page.reload();
  for (const [cell, digit] of [
    [0, "3"],
    [2, "1"],
    [4, "1"],
    [6, "3"],
  ] as const)
    await write(page, cell, digit);
  await expect(explanation(page)).toContainText(t("does not have 3 in r1c1", "não tem 3 em r1c1"));
  for (const cell of [0, 2, 4, 6]) await write(page, cell, solution[cell] ?? "");
  await expect(heading(page)).toHaveText(t("Solved!", "Resolvido!"));

  await button(page, t("Rules", "Regras")).click();
  for (const text of Object.values(words))
    await expect(page.getByRole("dialog")).toContainText(text);
  await expectAccessible(page);
});

test("Print and the teaching solvers do not take it for a classic", async ({ page, t }) => {
  await open(page, { view: "algorithms", ...tested });
  await expect(page.getByRole("alert")).toContainText(t("may have other", "pode ter outras"));
  await open(page, { view: "print", ...tested });
  await page.locator(".sheet").first().scrollIntoViewIfNeeded();
  await expect(page.locator(".sheet").first()).toContainText(t("Only partly", "Lido só em parte"));
});

test("a link that was edited after it was read is weighed again", async ({ page, t }) => {
  await open(page, { view: "play", puzzle, rules: packed({ ...words, solution }) });
  await expect.poll(() => reader.read(page.url())[0]).toMatchObject({ unread: ["ruleset"] });
  await expect
    .poll(() => linkField(page, "rules"))
    .not.toBe(decodeURIComponent(packed({ ...words, solution })));
  await cellAt(page, 0).waitFor();
  await fill(page, "32113");
  await expect(heading(page)).toHaveText(t("That is not the solution", "Essa não é a solução"));
});
