import type { Page } from "@playwright/test";
import {
  boardLine,
  button,
  engine,
  expect,
  expectAccessible,
  linkField,
  open,
  pressInHeader,
  showView,
  test,
} from "./helpers";
import { cellAt, emptyCells, heading, pressTool, write } from "./writing";

const SEED = 7;

/** Opens a drill, and gives the same one as the engine makes it. */
async function openDrill(page: Page, lesson: string, drill: number) {
  await page.addInitScript((seed) => {
    sessionStorage["whydoku.setting.drill"] ??= JSON.stringify({
      version: 4,
      value: { seed, after: 0 },
    });
  }, SEED);
  await open(page, { view: "learn", lesson, drill });
  return engine.drill(lesson, drill - 1, SEED).trace;
}

const stored = (page: Page, lesson: string) =>
  page.evaluate((key) => JSON.parse(localStorage[key] ?? "{}").value, `whydoku.progress.${lesson}`);

test("a first visit offers the course, whose first lessons are taken in turn", async ({
  page,
  t,
}) => {
  await open(page);
  await button(page, t("See the course", "Ver o curso")).click();
  await button(page, t("Start", "Começar")).click();
  await button(page, t("Next lesson", "Próxima lição")).click();
  await expect(page.getByRole("article")).toContainText(
    engine.lesson("full-house", t("en", "pt-BR")).spot,
  );
  await button(page, t("Drill 1", "Exercício 1")).click();
  for (const drill of [1, 2, 3]) {
    await expect(page.locator(".facts")).toContainText(String(drill));
    await expect(heading(page)).toHaveText(t("Full house", "Última casa"));
    const { steps } = engine.hints(await boardLine(page), { technique: "full-house" });
    const { cell = 0, digit = 0 } = steps.at(-1)?.place?.[0] ?? {};
    await write(page, cell, String(digit));
    await expect(heading(page)).toContainText(t("done", "feito"));
    await page.locator('.panel [data-kind="primary"]').click();
  }
  await expect.poll(() => linkField(page, "lesson")).toBe("hidden-single");
  await page.getByRole("link", { name: t("All lessons", "Todas as lições") }).click();
  await page.reload();
  await expect(page.locator(".course-next")).toContainText(
    t("Hidden single2 of", "Único ocultoLições aprendidas: 2"),
  );
  await expectAccessible(page);
});

test("a drill tells a false move and another route from its own", async ({ page, t }) => {
  const trace = await openDrill(page, "pointing", 3);
  const solution = engine.solve(trace).solution ?? "";
  const own = engine
    .hints(trace, { technique: "pointing" })
    .steps.flatMap((it) => it.eliminate ?? []);
  const { cell = 0, digit = 0 } = own.at(-1) ?? {};

  await write(page, cell, solution[cell] ?? "");
  await expect(heading(page)).toHaveText(t("That move fails", "Essa jogada falha"));
  await button(page, t("Show why", "Mostrar por quê")).click();
  await expect(page.getByRole("dialog")).toContainText(t("Step 1 of", "Passo 1 de"));
  await page.keyboard.press("Escape");

  await button(page, t("Rule out", "Eliminar")).click();
  await write(page, cell, solution[cell] ?? "");
  await expect(heading(page)).toHaveText(
    t("True, but by another route", "Verdade, mas por outro caminho"),
  );
  expect(await stored(page, "pointing")).toBeUndefined();

  await button(page, t("Rule out", "Eliminar")).click();
  await write(page, cell, String(digit));
  await expect(heading(page)).toContainText(t("done", "feito"));
  await expect.poll(() => stored(page, "pointing")).toEqual({ drills: 3, played: false });
});

test("a rare technique's drill says that it is stored, and its hint earns nothing", async ({
  page,
  t,
}) => {
  const { steps } = await openDrill(page, "exocet", 2);
  await expect(page.locator(".panel")).toContainText(t("stored example", "exemplo guardado"));
  await expect(page.locator(".panel")).toContainText(t("Look for the digit", "Procure o dígito"));
  const primary = page.locator('.panel [data-kind="primary"]');
  for (const _ of ["where", "shown"]) await primary.click();
  // A reload must not forget that the move was shown.
  await page.reload();
  const { cell = 0, digit = 0 } = steps[0]?.eliminate?.[0] ?? {};
  await write(page, cell, String(digit));
  await expect(heading(page)).toContainText(t("done", "feito"));
  expect(await stored(page, "exocet")).toBeUndefined();
});

test("an old link to a drill in Play opens its position", async ({ page, t }) => {
  const { puzzle } = engine.generate({ seed: 1, level: "easy" });
  await open(page, { view: "play", puzzle, practise: "hidden-single", ask: "afresh" });
  await expect(heading(page)).toHaveText(t("Hidden single", "Único oculto"));
  expect(await boardLine(page)).toBe(puzzle);
});

test("Play tells a deduction from a lucky guess", async ({ page, t }) => {
  const { puzzle, solution } = engine.generate({ seed: 1, level: "medium" });
  const { steps } = engine.explain(puzzle);
  const [first = 0, last = 0] = [steps[0], steps.at(-1)].map((step) => step?.place?.[0]?.cell);
  await open(page, { view: "play", puzzle });
  const dialog = page.getByRole("dialog");
  for (const [cell, verdict] of [
    [last, t("lucky guess", "chute de sorte")],
    [first, t("Yes: a deduction", "Sim: uma dedução")],
  ] as const) {
    await write(page, cell, solution[cell] ?? "");
    await pressTool(page, t("Can I prove this?", "Dá para provar?"));
    await expect(dialog).toContainText(verdict);
    await page.keyboard.press("Escape");
  }
});

test("a finished game offers the lessons of its hints, and credits the rest", async ({
  page,
  t,
}) => {
  const [puzzle, solution] = ["..34.41221434321", "1234341221434321"];
  await open(page, { view: "play", puzzle });
  await button(page, t("Hint", "Dica")).click();
  await expect(heading(page)).toHaveText(t("Where to look", "Onde olhar"));
  await page.keyboard.press("Escape");
  // The first of these is no full house.
  for (const cell of emptyCells(puzzle)) await write(page, cell, solution[cell] ?? "");
  await expect.poll(() => stored(page, "hidden-single")).toEqual({ drills: 0, played: true });
  expect(await stored(page, "full-house")).toBeUndefined();
  await page.locator(".play-hinted button").click();
  await expect(page.getByRole("dialog")).toContainText(
    t("How it works: Full house", "Como funciona: Última casa"),
  );
});

test("the header's controls stay apart at every width", async ({ page, t }) => {
  await page.addInitScript(() => {
    const value = { size: 9, kind: "easy", variant: "anti-knight" };
    localStorage["whydoku.setting.order"] = JSON.stringify({ version: 1, value });
  });
  await open(page, { view: "learn" });
  await button(page, t("Start", "Começar")).waitFor();
  const overlap = () =>
    page.locator("header :is(a, .button)").evaluateAll((controls) => {
      const boxes = controls.map((it) => it.getBoundingClientRect());
      return Math.max(...boxes.map(({ right }, at) => right - (boxes[at + 1]?.left ?? innerWidth)));
    });
  for (const width of [320, 760, 940, 1240]) {
    await page.setViewportSize({ width, height: 800 });
    await expect.poll(overlap, { message: String(width), timeout: 3000 }).toBeLessThan(1);
  }
});

test("New puzzle can ask for a technique, and Learn leaves the game where it was", async ({
  page,
  t,
}) => {
  const { puzzle: first } = engine.generate({ size: 4 });
  await open(page, { view: "play", puzzle: first });
  await cellAt(page, 0).waitFor();
  await showView(page, t("Learn", "Aprender"));
  await page.locator(".course-next").waitFor();
  await showView(page, t("Play", "Jogar"));
  await expect.poll(() => linkField(page, "puzzle")).toBe(first);

  await pressInHeader(page, t(/^Size and level/, /^Tamanho e nível/));
  await page.getByLabel(t("needs this technique", "precise desta técnica")).selectOption("xy-wing");
  await button(page, t("Make the puzzle", "Criar o jogo")).click();
  await expect.poll(() => linkField(page, "puzzle")).toHaveLength(81);
  const { steps } = engine.explain(linkField(page, "puzzle") ?? "");
  expect(steps.map(({ technique }) => technique)).toContain("xy-wing");
});
