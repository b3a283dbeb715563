import type { Page } from "@playwright/test";
import { button, engine, expect } from "./helpers";
import { NEEDING } from "./puzzles";

/** A puzzle from our own generator, with the step at which it needs a technique. */
export function needing(technique: string, lang: engine.Language = "en") {
  const puzzle = NEEDING[technique] ?? engine.generate({ seed: 3, technique }).puzzle;
  const { steps } = engine.explain(puzzle, { lang });
  const step = steps.findIndex((step) => step.technique === technique) + 1;
  return { puzzle, steps, step };
}

export const explanation = (page: Page) =>
  page.getByRole("status", { name: /^(Explanation|Explicação)$/ });

export const nextButton = (page: Page) => button(page, /^(Next step|Próximo passo)$/);

/** Waits until every step has been found, and the replay is at `step`. */
export const expectStep = (
  page: Page,
  step: number | string,
  length: number | string = "[\\d,.]+",
) => expect(page.locator(".counter")).toHaveText(new RegExp(`(^| )${step} (of|de) ${length}$`));

/** On a phone, opens the sheet that holds the path, the solvers and the longer jumps. */
export async function showPath(page: Page) {
  await nextButton(page).waitFor();
  const opener = button(page, /^(Path|Caminho)$/);
  if ((await opener.isVisible()) && !(await page.getByRole("dialog").isVisible())) {
    await opener.click();
  }
}

/** Takes an action of the step's card, whether it is a button or in the menu. */
export async function actOnStep(page: Page, name: string | RegExp) {
  const more = button(page, /^(More at this position|Mais nesta posição)$/);
  await more.waitFor();
  if (await button(page, name).isVisible()) return button(page, name).click();
  await more.click();
  await page.getByRole("menuitem", { name }).click();
}

/** Moves the scrubber, which a short screen keeps with the path. */
export async function seek(page: Page, step: number) {
  await showPath(page);
  await page.getByRole("slider").fill(String(step));
  if (await page.getByRole("dialog").isVisible()) await page.keyboard.press("Escape");
}

/** The link's fields for the position of a technique's lesson, with the step that it shows. */
export function lessonPosition(technique: string, lang: engine.Language = "en") {
  const { puzzle, placed = [], eliminated = [], steps } = engine.lesson(technique, lang).example;
  const digitAt = (cell: number) => placed.find((it) => it.cell === cell)?.digit ?? ".";
  const nameOf = (cell: number) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
  const listed = (candidates: engine.Candidate[] = []) =>
    candidates.map(({ cell, digit }) => `${nameOf(cell)}-${digit}`).join(".");
  const fields = {
    puzzle,
    placed: [...puzzle].map((_, cell) => digitAt(cell)).join(""),
    eliminated: listed(eliminated),
  };
  const step = steps[0] as engine.Step;
  return {
    fields,
    step,
    conclusion: [technique, listed(step.eliminate), listed(step.place)].join("_"),
  };
}
