import {
  boardLine,
  button,
  engine,
  expect,
  expectAccessible,
  linkField,
  open,
  pressInHeader,
  smallTargets,
  test,
} from "./helpers";
import { EXTREME, LARGE_HARD } from "./puzzles";
import { expectStep, explanation, needing, nextButton, seek, showPath } from "./replay";

test("the first visit shows a puzzle, and each size replays to its solution", async ({
  page,
  t,
}) => {
  await open(page);
  await expect(page.locator(".facts")).toHaveText(
    t(
      /^9×9 · Easy \(\d\.\d\) · ~\d+ min · one solution$/,
      /^9×9 · Fácil \(\d,\d\) · ~\d+ min · uma solução$/,
    ),
  );
  await expect(page.getByRole("gridcell").nth(31)).toHaveAccessibleName(
    t(/^Row 4, column 5: (\d|empty)/, /^Linha 4, coluna 5: (\d|vazia)/),
  );
  const replayToEnd = async (size: number) => {
    await expect(page.locator("[role=gridcell]")).toHaveCount(size * size);
    const puzzle = await boardLine(page);
    expect(linkField(page, "puzzle")).toBe(puzzle);
    const { steps } = engine.explain(puzzle, { lang: t("en", "pt-BR"), path: "short" });
    await expect(explanation(page)).toContainText(t("key move", "-chave"));
    await nextButton(page).click();
    await expect(explanation(page)).toHaveText(steps[0]?.text ?? "");
    await page.keyboard.press("End");
    await expectStep(page, steps.length, steps.length);
    expect(await boardLine(page)).toBe(engine.solve(puzzle).solution);
    await expect(nextButton(page)).toBeDisabled();
  };
  await replayToEnd(9);

  const first = linkField(page, "puzzle");
  await button(page, t("New puzzle", "Novo jogo")).click();
  await expect.poll(() => linkField(page, "puzzle")).not.toBe(first);

  for (const size of [4, 16]) {
    await pressInHeader(page, t("Size and level", "Tamanho e nível"));
    await page.getByRole("radio", { name: `${size}×${size}` }).check();
    const levels = page.getByRole("group", { name: t("Level", "Nível"), exact: true });
    await expect(levels.getByRole("radio")).toHaveCount(engine.levels(size).length);
    await button(page, t("Make the puzzle", "Criar o jogo")).click();
    await replayToEnd(size);
  }
});

test("the replay moves by button, key, scrubber, path and autoplay", async ({ page, t }) => {
  const { puzzle, steps, step } = needing("x-wing", t("en", "pt-BR"));
  await open(page, { puzzle, step: 12 });
  await expectStep(page, 12, steps.length);
  await button(page, t("Previous step", "Passo anterior")).click();
  await expect(explanation(page)).toHaveText(steps[10]?.text ?? "");
  for (const [key, reached] of Object.entries({ ArrowRight: 12, PageUp: 2, ArrowLeft: 1 })) {
    await page.keyboard.press(key);
    await expectStep(page, reached);
  }
  await seek(page, 5);
  await page.reload();
  await expectStep(page, 5);

  await showPath(page);
  await button(page, t("Ten steps forward", "Avançar dez passos")).click();
  await expectStep(page, 15);
  await expect(button(page, t(/\d+ singles$/, /\d+ únicos$/)).first()).toBeVisible();
  await button(page, t(/X-Wing.* · hardest step$/, /X-Wing.* · passo mais difícil$/)).click();
  await expectStep(page, step);

  await showPath(page);
  await button(page, t(/^Speed/, /^Velocidade/)).click();
  await page.getByRole("menuitemradio", { name: /^20 / }).click();
  await button(page, t("Autoplay", "Reprodução automática")).click();
  await expectStep(page, steps.length);
  await page.keyboard.press("Home");
  await expect.poll(() => boardLine(page)).toBe(puzzle);
});

test("a step lights its cause and effect, in a layout that all can use", async ({
  page,
  isMobile,
}) => {
  const { puzzle, steps, step } = needing("x-wing");
  await open(page, { puzzle, step });
  await expectStep(page, step);
  await expect(page.locator(".mark[data-role=base]")).toHaveCount(4);
  const struck = page.locator(".mark[data-role=eliminated]");
  await expect(struck).toHaveCount(steps[step - 1]?.eliminate?.length ?? 0);

  const name = explanation(page).locator(".name[data-role=eliminated]").first();
  await (isMobile ? name.tap() : name.hover());
  const cell = steps[step - 1]?.eliminate?.[0]?.cell ?? 0;
  const square = `M${cell % 9} ${Math.floor(cell / 9)}h1v1h-1z`;
  await expect(page.locator(".pointed path").first()).toHaveAttribute("d", square);

  for (const part of [page.getByRole("grid"), explanation(page), nextButton(page)]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  if (isMobile) expect(await smallTargets(page)).toEqual([]);
  await expectAccessible(page);
});

test("a chain advances frame by frame, its links solid or dashed", async ({ page, t }) => {
  const { puzzle, steps, step } = needing("xy-chain", t("en", "pt-BR"));
  const frames = steps[step - 1]?.frames ?? [];
  await open(page, { puzzle, step });
  await expectStep(page, step);
  const link = (kind: string) => page.locator(`.${kind}-link > path`).first();
  await expect(link("strong")).toHaveCSS("stroke-dasharray", "none");
  await expect(link("weak")).not.toHaveCSS("stroke-dasharray", "none");
  expect(frames.length).toBeGreaterThan(2);
  for (const frame of frames) {
    await nextButton(page).click();
    await expect(page.locator("[role=status] [aria-current]")).toHaveText(frame.text);
  }
  await expect(page.locator(".frame").nth(1)).toHaveCSS("padding-left", "16px");
  expect(linkField(page, "frame")).toBe(String(frames.length));
  await nextButton(page).click();
  await expectStep(page, step + 1);
});

test("a search is chosen, sought anywhere, and shows its guesses", async ({ page, t }) => {
  const puzzle = EXTREME;
  const options = { solver: "brute-force", lang: t("en", "pt-BR") } as const;
  const { steps } = engine.explain(puzzle, { ...options, maxSteps: 800 });
  await open(page, { puzzle });
  await showPath(page);
  await button(page, t(/^Solver/, /^Método/)).click();
  await page.getByRole("menuitemradio", { name: t("Brute force", "Força bruta") }).click();
  await page.keyboard.press("Escape");
  await page.keyboard.press("End");
  await expect.poll(() => boardLine(page)).toBe(engine.solve(puzzle).solution);

  await seek(page, 777);
  await expect(explanation(page)).toHaveText(steps[776]?.text ?? "");
  expect([linkField(page, "solver"), linkField(page, "step")]).toEqual(["brute-force", "777"]);
  await expect(page.locator(".digit[data-origin=guessed]").first()).toBeVisible();
  await showPath(page);
  await expect(page.locator(".path > li")).toHaveCount(52);
});

test("several solutions, or none, are said plainly", async ({ page, t }) => {
  await open(page);
  await pressInHeader(page, t("Size and level", "Tamanho e nível"));
  await page.getByRole("radio", { name: "10%" }).check();
  await button(page, t("Make the puzzle", "Criar o jogo")).click();
  await expect(page.locator(".facts")).toContainText(t("several solutions", "várias soluções"));
  await page.keyboard.press("End");
  await button(page, t("Go on by guessing", "Seguir com palpites")).click();
  await expect(explanation(page)).toContainText(t("guess", "palpite"));
  await page.keyboard.press("End");
  await expect.poll(() => boardLine(page)).not.toContain(".");

  await open(page, { puzzle: "12....3...4.....", step: "last" });
  await expect(page.locator(".facts")).toContainText(t("no solution", "sem solução"));
  await expect(explanation(page)).toContainText(t("there is no solution", "não há solução"));
  await expect(page.locator(".cell[data-role=clash]").first()).toBeVisible();
});

test("a 16x16 keeps its pencil marks legible", async ({ page, isMobile, t }) => {
  const puzzle = LARGE_HARD;
  const step = engine.explain(puzzle).steps.findIndex((step) => step.eliminate) + 1;
  await open(page, { puzzle, step, alphabet: "0-F" });
  await expectStep(page, step);
  // The size in pixels of each run of pencil marks, lit or plain.
  const sizes = () =>
    page
      .locator(".mark > text, .pencil-marks > text")
      .evaluateAll((marks: SVGTextElement[]) =>
        marks.map((mark) => (mark.getScreenCTM()?.a ?? 0) * Number(mark.getAttribute("font-size"))),
      );
  const before = await sizes();
  expect(Math.min(...before)).toBeGreaterThan(8);
  expect(await boardLine(page)).toMatch(/^[.0-9A-F]*0[.0-9A-F]*$/);
  if (!isMobile) return;
  await button(page, t("Zoom the board", "Ampliar o tabuleiro")).click();
  const zoomed = await sizes();
  expect(zoomed.length).toBeGreaterThan(before.length);
  expect(Math.min(...zoomed)).toBeGreaterThan(8);
  await expect(page.locator(".mark[data-role=eliminated]").last()).toBeInViewport();
});
