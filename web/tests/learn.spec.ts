import type { Page } from "@playwright/test";
import {
  boardLine,
  button,
  engine,
  expect,
  expectAccessible,
  linkField,
  open,
  packed,
  test,
} from "./helpers";
import { actOnStep, expectStep, explanation, needing, seek } from "./replay";
import { heading } from "./writing";

/** Takes a drill's hint to its end, which must finish the drill. */
async function followHint(page: Page, name: string, done: string) {
  await expect(heading(page)).toHaveText(name);
  await button(page, /^(Show the move|Mostrar a jogada)$/).click();
  await page.keyboard.press("h");
  await expect(heading(page)).toHaveText(`${name}: ${done}`);
}

test("Why? gives only the steps that a cell needs", async ({ page, t }) => {
  const { puzzle, steps } = needing("x-wing");
  const { cell = 0, digit = 0 } =
    steps.findLast((step, at) => at < 20 && step.place)?.place?.[0] ?? {};
  const slice = engine.why(puzzle, cell, { lang: t("en", "pt-BR") });
  await open(page, { puzzle });
  await page.getByRole("gridcell").nth(cell).click();
  await button(page, t(/^Why\?/, /^Por quê\?/)).click();
  await expect(explanation(page)).toContainText(slice.why?.text ?? "no answer");
  await page.keyboard.press("End");
  await expectStep(page, slice.steps.length, slice.steps.length);
  expect((await boardLine(page))[cell]).toBe(String(digit));
  await actOnStep(page, t("Whole solution", "Solução completa"));
  await expect(page.locator(".counter")).toHaveText(`${steps.length} ${t("steps", "passos")}`);
});

test("a lesson has a live example, and leads to practice", async ({ page, t }) => {
  const { puzzle, step } = needing("x-wing");
  const lesson = engine.lesson("x-wing", t("en", "pt-BR"));
  await open(page, { puzzle, step });
  await expectStep(page, step);
  await actOnStep(page, t("How it works", "Como funciona"));
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText(lesson.text);
  await expect(dialog).toContainText(lesson.spot);
  await expect(dialog.locator(".mark[data-role=base]")).toHaveCount(4);
  await expectAccessible(page);
  await dialog.getByRole("button", { name: t("Practise it", "Praticar") }).click();
  await expect.poll(() => linkField(page, "lesson")).toBe("x-wing");
  await followHint(page, lesson.name, t("done", "feito"));
});

test("another move can be looked at and made, or played from", async ({ page, t }) => {
  const { puzzle, steps, step } = needing("x-wing");
  await open(page, { puzzle, step });
  await expectStep(page, step);
  const position = await boardLine(page);
  await actOnStep(page, t("Other moves here", "Outras jogadas aqui"));
  const dialog = page.getByRole("dialog");
  const groups = dialog.locator(".move-group");
  await expect(groups.first()).toContainText(steps[step - 1]?.name ?? "");
  await groups.nth(1).click();
  await expect(groups.nth(1)).toHaveAttribute("aria-expanded", "true");
  await dialog.getByRole("button", { name: t("Make this move", "Fazer esta jogada") }).click();
  await expectStep(page, 1);
  expect(linkField(page, "eliminated")).toBeTruthy();

  await page.goBack();
  await expectStep(page, step);
  await actOnStep(page, t("Play from here", "Jogar a partir daqui"));
  await expect.poll(() => linkField(page, "view")).toBe("play");
  await expect.poll(() => boardLine(page)).toBe(position);
});

test("a technique that is switched off is not used, here or by a link", async ({ page, t }) => {
  const { puzzle, step } = needing("x-wing");
  const other = engine.explain(puzzle, { without: ["x-wing"], lang: t("en", "pt-BR") }).steps[
    step - 1
  ];
  await open(page, { puzzle });
  await actOnStep(page, t("Techniques", "Técnicas"));
  await page.getByRole("checkbox", { name: "X-Wing", exact: true }).uncheck();
  await page.keyboard.press("Escape");
  await open(page, { puzzle });
  await expect(page.locator(".counter")).toHaveText(/s$/);
  await seek(page, step);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(other?.name ?? "");
  expect(linkField(page, "without")).toBe("x-wing");

  await open(page, { puzzle, step });
  await expect(page.getByRole("heading", { level: 2 })).toHaveText("X-Wing");
});

test("a variant's techniques are listed, switched, linked and practised", async ({ page, t }) => {
  const { puzzle, rules = {} } = engine.generate({ size: 6, seed: 1, variant: "killer" });
  const { name } = engine.lesson("cage-combination", t("en", "pt-BR"));
  await page.addInitScript(() => {
    localStorage["whydoku.setting.techniques-off"] ??= '{"version":1,"value":["bug"]}';
  });
  await open(page, { puzzle, rules: packed(rules) });
  await actOnStep(page, t("Other moves here", "Outras jogadas aqui"));
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator(".move-group", { hasText: name })).toBeVisible();
  await page.keyboard.press("Escape");

  await actOnStep(page, t(/^Techniques$/, /^Técnicas$/));
  await dialog.getByRole("checkbox", { name, exact: true }).uncheck();
  await expect(dialog).toContainText("Nishio");
  await expect(dialog).not.toContainText(t("one solution", "solução única"));
  expect(linkField(page, "without")).toBe("cage-combination.bug");
  const steps = engine.explain({ puzzle, rules }, { without: ["cage-combination"] }).steps;
  await expect(page.locator(".counter")).toHaveText(new RegExp(`^${steps.length} \\p{L}+$`, "u"));
  await button(page, t("Switch all on", "Ligar todas")).click();
  expect(linkField(page, "without")).toBe("bug");

  await button(page, `${t("How it works", "Como funciona")}: ${name}`).click();
  await button(page, t("Practise it", "Praticar")).click();
  await followHint(page, name, t("done", "feito"));
});
