/** A player's work is kept, the link says what the screen shows, and nothing false is claimed. */
import type { Page } from "@playwright/test";
import {
  boardLine,
  button,
  engine,
  expect,
  linkField,
  open,
  pressInHeader,
  showView,
  test,
} from "./helpers";
import { actOnStep, expectStep, explanation, needing } from "./replay";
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

const [first = 0, second = 0] = emptyCells(puzzle);
const move = (page: Page, cell: number) => write(page, cell, solution[cell] ?? "");
const after = (...cells: number[]) =>
  cells.reduce((line, cell) => withCell(line, cell, solution[cell] ?? ""), puzzle);
const stored = (page: Page, key: string) =>
  page.evaluate((name) => JSON.parse(localStorage[`whydoku.${name}`] ?? "{}").value, key);

test("tabs share an unstarted game, keep their own entries, and games go through a file", async ({
  page,
  context,
  t,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, { view: "play", puzzle });
  await cellAt(other, 0).waitFor();
  await move(page, first);
  await move(other, second);
  await expect.poll(() => boardLine(page)).toBe(after(first, second));

  await pressTool(page, t("Saved games", "Jogos salvos"));
  const saving = page.waitForEvent("download");
  await button(page, t("Export all", "Exportar todos")).click();
  const file = await (await saving).path();
  await other.evaluate(() => localStorage.clear());
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(0);
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(1);

  await open(page, { view: "enter", puzzle });
  await expect.poll(() => boardLine(page)).toBe(puzzle);
  await open(other, { view: "enter", puzzle: after(first) });
  await expect.poll(() => boardLine(other)).toBe(after(first));
  await page.reload();
  await expect.poll(() => boardLine(page)).toBe(puzzle);
});

test("each view is as it was left, through Why?, a lesson and Back", async ({ page, t }) => {
  const placed = withCell(".".repeat(81), first, solution[first] ?? "");
  await open(page, { view: "play", puzzle, placed });
  await move(page, second);
  await showView(page, /^(Explain|Explicar)$/);
  await expect(explanation(page)).toContainText(t(/key move/, /jogadas?-chave/));
  await page.keyboard.press("PageDown");
  await expectStep(page, 10);
  await showView(page, /^(Algorithms|Algoritmos)$/);
  await page.locator(".race").waitFor();
  await showView(page, /^(Explain|Explicar)$/);
  await expectStep(page, 10);

  await cellAt(page, second).click();
  await page.keyboard.press("w");
  await pressInHeader(page, t("Share", "Compartilhar"));
  await expect(page.getByLabel(t("This answer", "Esta resposta"), { exact: true })).toHaveValue(
    /why=r/,
  );
  await page.keyboard.press("Escape");
  await actOnStep(page, t("Whole solution", "Solução completa"));
  await expectStep(page, 10);

  await actOnStep(page, t("How it works", "Como funciona"));
  await page.getByRole("dialog").waitFor();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectStep(page, 10);
  await showView(page, /^(Play|Jogar)$/);
  await expect.poll(() => boardLine(page)).toBe(after(first, second));
});

test("a sender's switches stay the sender's, and a reader's the reader's", async ({ page, t }) => {
  const { puzzle, steps } = needing("x-wing");
  await page.addInitScript(() => {
    localStorage["whydoku.setting.techniques-off"] ??= '{"version":1,"value":["x-wing"]}';
  });
  await open(page, { puzzle, step: 3 });
  await expectStep(page, 3, steps.length);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expectStep(page, 1, steps.length);

  await open(page, { puzzle, step: 3, without: "swordfish" });
  await expectStep(page, 3);
  await actOnStep(page, t(/^Techniques/, /^Técnicas/));
  await page.getByRole("checkbox", { name: "Jellyfish", exact: true }).uncheck();
  expect(linkField(page, "without")).toBe("swordfish.jellyfish");
  expect(await stored(page, "setting.techniques-off")).toEqual(["x-wing", "jellyfish"]);

  await open(page, { puzzle, without: "magic" });
  await expect(page.getByRole("alert")).toContainText(/without.*magic|magic.*without/);
  await expect(page.getByRole("alert")).not.toContainText("x-wing");
});

test("the link follows a race, and beats the first puzzle", async ({ page, t }) => {
  let letEngineIn = () => {};
  const allowed = new Promise<void>((resolve) => {
    letEngineIn = resolve;
  });
  await page.route("**/*.wasm", (route) => allowed.then(() => route.continue()));
  await open(page);
  await page.getByRole("banner").waitFor();
  const { puzzle } = engine.generate({ seed: 1, level: "expert" });
  await open(page, { view: "algorithms", puzzle, solvers: "brute-force.stack" });
  letEngineIn();
  await button(page, t("Run", "Rodar")).click();
  await expect.poll(() => Number(linkField(page, "step"))).toBeGreaterThan(5);
  expect(linkField(page, "puzzle")).toBe(puzzle);
});

test("nothing is claimed that did not happen", async ({ page, t }) => {
  await open(page, { puzzle: solution, step: 1 });
  await expect.poll(() => linkField(page, "step")).toBeNull();

  await open(page, { view: "play", puzzle: withCell(withCell(solution, 0, "."), 1, ".") });
  await write(page, 0, solution[0] ?? "");
  for (const _ of [1, 2]) {
    await page.keyboard.press("h");
    await expect(heading(page)).toHaveText(t(/Where/, /Onde/));
    await page.keyboard.press("Escape");
  }
  await write(page, 1, solution[2] ?? "");
  await expect(heading(page)).toHaveText(t(/rule/, /regra/));
  await page.keyboard.press("Escape");
  await expect(heading(page)).toHaveText(t("Full, but not right", "Cheio, mas com erro"));
  await page.keyboard.press("h");
  await button(page, t("Go back 1 move", "Voltar 1 jogada")).click();
  await write(page, 1, solution[1] ?? "");
  await expect(page.locator(".play-figures dd")).toHaveText(["3", "2"]);

  await open(page, { puzzle, step: 1, alphabet: "A-P" });
  await pressInHeader(page, t("Share", "Compartilhar"));
  const line = page.getByLabel(t("The puzzle as text", "O jogo em texto"), { exact: true });
  await expect(line).toHaveValue(
    puzzle.replace(/\d/g, (digit) => "ABCDEFGHI"[Number(digit) - 1] ?? ""),
  );
});

test("a path that was cancelled is not shown as whole", async ({ page, t }) => {
  const { puzzle } = engine.generate({ size: 16, seed: 3, minimal: true });
  await open(page, { puzzle, step: "last", without: "naked-single.hidden-single.full-house" });
  await button(page, t("Cancel", "Cancelar")).first().click();
  await page.keyboard.press("Home");
  await expect(button(page, t("Keep looking", "Continuar procurando"))).toBeVisible();
  await expect(page.locator(".counter")).toHaveText(/…$|^$/);
  await expect(page.locator('[data-hardest="true"]')).toHaveCount(0);
});

test("Save keeps a title, and the Paste box forgets a fault once the text changes", async ({
  page,
  t,
}) => {
  await open(page, { view: "enter" });
  await pressTool(page, t("Paste or open", "Colar ou abrir"));
  const box = page.getByRole("dialog").getByRole("textbox");
  await box.fill(puzzle.slice(1));
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("alert")).toContainText("80");
  await box.fill(`puzzle,title\n${puzzle},Monday\n`);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.keyboard.press("Control+Enter");
  await expect.poll(() => boardLine(page)).toBe(puzzle);
  await pressTool(page, t("Save", "Salvar"));
  await expect(box).toHaveValue(/Monday/);
});
