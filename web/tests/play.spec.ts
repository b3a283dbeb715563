import { smallPhone } from "../playwright.config";
import {
  boardLine,
  button,
  engine,
  expect,
  expectAccessible,
  open,
  pressInHeader,
  smallTargets,
  test,
} from "./helpers";
import { HARD } from "./puzzles";
import { actOnStep, explanation } from "./replay";
import {
  cellAt,
  emptyCells,
  heading,
  litCells,
  nameOf,
  pressTool,
  puzzle,
  solution,
  withCell,
  write,
  wrongDigit,
} from "./writing";

const [first = 0, second = 0, third = 0] = emptyCells(puzzle);
const answer = (cell: number) => solution[cell] ?? "";

test("digits, notes and their history survive a reload", async ({ page, t, isMobile }) => {
  await open(page, { view: "play", puzzle });
  await write(page, first, answer(first));
  await expect(page.locator('.digit[data-equal="true"]')).toHaveCount(
    puzzle.split(answer(first)).length,
  );
  await cellAt(page, second).click();
  if (isMobile) await button(page, t("Select several cells", "Selecionar várias casas")).tap();
  await cellAt(page, third).click({ modifiers: isMobile ? [] : ["Shift"] });
  await page.keyboard.press("4");
  await page.keyboard.press("9");
  await button(page, t("Undo", "Desfazer")).click();

  await page.reload();
  await expect(cellAt(page, third)).toHaveAccessibleName(/s 4$/);
  await button(page, t("Redo", "Refazer")).click();
  await expect(cellAt(page, second)).toHaveAccessibleName(/s 4 9$/);
  expect(await boardLine(page)).toBe(withCell(puzzle, first, answer(first)));

  await pressInHeader(page, t("Share", "Compartilhar"));
  const link = await page
    .getByRole("textbox", { name: t("This position", "Esta posição") })
    .inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect(button(page, t("Undo", "Desfazer"))).toBeDisabled();
  expect(await boardLine(page)).toBe(withCell(puzzle, first, answer(first)));
});

test("a hint comes in stages, in sight of the board and the keypad", async ({
  page,
  t,
  isMobile,
  locale,
}) => {
  const [step] = engine.explain(puzzle, { lang: locale === "pt-BR" ? locale : "en" }).steps;
  await open(page, { view: "play", puzzle });
  await button(page, t("Hint", "Dica")).click();
  await expect(heading(page)).toHaveText(t("Where to look", "Onde olhar"));
  await page.keyboard.press("Enter");
  await expect(heading(page)).toHaveText(step?.name ?? "");
  // Held down, Enter does not go on to Apply.
  for (const _ of [1, 2, 3]) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(explanation(page)).toHaveText(step?.text ?? "");
  for (const part of ["[role=grid]", ".panel", ".keypad"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
  if (isMobile) expect(await smallTargets(page)).toEqual([]);
  await expectAccessible(page);
  await button(page, t("Apply", "Aplicar")).click();
  const cell = step?.place?.[0]?.cell ?? 0;
  expect(await boardLine(page)).toBe(withCell(puzzle, cell, answer(cell)));
});

test("a mistake comes before any hint, with a way back", async ({ page, t }) => {
  await open(page, { view: "play", puzzle });
  const clash = wrongDigit(puzzle, { clashes: true });
  await write(page, clash.cell, clash.symbol);
  await button(page, t("Check", "Conferir")).click();
  await expect(heading(page)).toHaveText(t("That breaks a rule", "Isso quebra uma regra"));
  await expect(explanation(page)).toContainText(nameOf(clash.cell));
  await button(page, t("Remove the mistakes", "Remover os erros")).click();

  const wrong = wrongDigit(puzzle, { clashes: false });
  const later = emptyCells(puzzle).at(-1) ?? 0;
  await write(page, wrong.cell, wrong.symbol);
  await write(page, later, answer(later));
  await page.keyboard.press("h");
  await expect(heading(page)).toHaveText(t("That is not the solution", "Essa não é a solução"));
  expect(await litCells(page)).toEqual([wrong.cell]);
  await button(page, t("Go back 2 moves", "Voltar 2 jogadas")).click();
  expect(await boardLine(page)).toBe(puzzle);
  await page.keyboard.press("v");
  await expect(explanation(page)).toContainText(t("incomplete", "incompleto"));
});

test("partial pencil marks count only when the player says so", async ({ page, t }) => {
  const wrong = wrongDigit(puzzle, { clashes: false });
  await open(page, { view: "play", puzzle });
  await button(page, t("Notes", "Notas")).click();
  await write(page, wrong.cell, wrong.symbol);
  await page.keyboard.press("h");
  await button(page, t("Yes, I ruled them out", "Sim, eu os eliminei")).click();
  await expect(explanation(page)).toContainText(t("you struck out", "você riscou"));
  await button(page, t("Go back 1 move", "Voltar 1 jogada")).click();
  await page.keyboard.press("h");
  await button(page, t("No, they are partial", "Não, são parciais")).click();
  await expect(heading(page)).toHaveText(t("Where to look", "Onde olhar"));
});

test.describe("whatever room there is", () => {
  test.skip(
    ({ viewport }) => viewport?.height === smallPhone.viewport.height,
    "the larger phone has it",
  );

  test("a small puzzle is solved by the hint key alone, against the clock", async ({ page, t }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const small = engine.generate({ size: 4, seed: 2 });
    await open(page, { view: "play", puzzle: small.puzzle });
    await pressTool(page, t("Options", "Opções"));
    await page.getByRole("dialog").getByLabel(t("Timer", "Cronômetro")).check();
    await page
      .getByRole("dialog")
      .getByLabel(t("Automatic candidates", "Candidatos automáticos"))
      .check();
    await page.keyboard.press("Escape");
    await expect(page.locator(".pencil-marks > text").first()).toBeVisible();
    for (const _ of emptyCells(small.puzzle)) {
      await page.keyboard.press("h");
      await expect(heading(page)).toHaveText(t("Where to look", "Onde olhar"));
      for (const key of "hhh") await page.keyboard.press(key);
    }
    await expect(heading(page)).toHaveText(t("Solved!", "Resolvido!"));
    await expect(page.getByRole("timer")).toHaveText(/^\d+:\d\d$/);
    expect(await boardLine(page)).toBe(small.solution);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await expectAccessible(page);
  });

  test("with several solutions, a hint says where logic ends", async ({ page, t }) => {
    await open(page, { view: "play", puzzle: ".2.4.4.221434321" });
    await button(page, t("Hint", "Dica")).click();
    await expect(heading(page)).toHaveText(t("Logic ends here", "A lógica termina aqui"));
    await write(page, 0, "3");
    await page.keyboard.press("v");
    await expect(explanation(page)).toContainText(t("several solutions", "várias soluções"));
  });

  test("a Sukaku is not solved by a grid that its candidates rule out", async ({ page, t }) => {
    await open(page, { view: "play", puzzle: ".2.4.4.221434321", eliminated: "r1c1-3" });
    const fill = async (digits: string) => {
      for (const [at, digit] of [...digits].entries()) await write(page, 2 * at, digit);
    };
    await fill("3113");
    await expect(heading(page)).toHaveText(t("That is not the solution", "Essa não é a solução"));
    await fill("1331");
    await expect(heading(page)).toHaveText(t("Solved!", "Resolvido!"));
  });
});

test("Play from here opens that position, where a hinted elimination can be made by hand", async ({
  page,
  t,
}) => {
  const hard = HARD;
  const { steps } = engine.explain(hard);
  const at = steps.findIndex((step) => step.eliminate);
  await open(page, { puzzle: hard, step: at + 1 });
  await page.locator(".name").first().waitFor();
  await actOnStep(page, t("Play from here", "Jogar a partir daqui"));
  await button(page, t("Notes", "Notas")).click();
  await page.keyboard.press("h");
  await button(page, t("Name the technique", "Qual é a técnica?")).click();
  for (const { cell, digit } of steps[at]?.eliminate ?? []) await write(page, cell, `${digit}`);
  await expect(heading(page)).toHaveText(t("Your turn", "Sua vez"));
  await page.keyboard.press("v");
  await expect(heading(page)).toHaveText(t("Right so far", "Tudo certo até aqui"));
});

test("a 16x16 is played in its own alphabet", async ({ page, t, isMobile }) => {
  const large = engine.generate({ size: 16, seed: 1 });
  const cell = large.puzzle.indexOf(".");
  await open(page, { view: "play", puzzle: large.puzzle, alphabet: "A-P" });
  await write(page, cell, "H");
  await expect(cellAt(page, cell)).toHaveAccessibleName(/: H,/);
  await page.keyboard.press("h");
  await page.keyboard.press("t");
  await expect(heading(page)).toHaveText(t("Where to look", "Onde olhar"));
  await expect(page.locator(".keypad")).toBeInViewport({ ratio: 1 });
  if (isMobile) expect(await smallTargets(page)).toEqual([]);
});
