import { button, engine, expect, expectAccessible, linkField, open, test } from "./helpers";
import { EXPERT } from "./puzzles";
import { actOnStep, expectStep, explanation, nextButton, showPath } from "./replay";

const puzzle = EXPERT;
const isKey = (step: engine.Step) => !step.place || (step.rating ?? 0) > 2.3;
const short = engine.explain(puzzle, { path: "short", notation: "eureka" }).steps;
const simplest = engine.explain(puzzle).steps;
const keyMoves = short.filter(isKey);
const keyAt = short.findIndex(isKey) + 1;

test("Explain opens on the short path's summary, with a switch that is kept", async ({
  page,
  t,
}) => {
  await open(page);
  await expect(explanation(page)).toContainText(t(/key move/, /jogadas?-chave/));
  expect(linkField(page, "path")).toBe("short");

  await open(page, { puzzle, path: "short" });
  const moves = explanation(page).getByRole("button");
  await expect(moves).toHaveCount(keyMoves.length);
  await expectAccessible(page);
  await expect(moves.first()).toHaveText(new RegExp(`^${keyAt} `));
  await moves.first().click();
  await expectStep(page, keyAt, short.length);

  await actOnStep(page, t("Copy for a forum", "Copiar para um fórum"));
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/=>/);
  await page.keyboard.press("Escape");

  await showPath(page);
  await button(page, t("Short path", "Mais curto")).click();
  await page.getByRole("menuitemradio", { name: t("Simplest", "Mais simples") }).click();
  await expect(page.locator(".counter")).toHaveText(
    new RegExp(`^${simplest.length} \\p{L}+$`, "u"),
  );
  await open(page);
  await expect.poll(() => linkField(page, "puzzle")).toBeTruthy();
  expect(linkField(page, "path")).toBeNull();
});

test("a link to a step outlives a planner that numbers the steps otherwise", async ({ page }) => {
  await open(page, { puzzle, path: "short", step: keyAt });
  await expect.poll(() => linkField(page, "concludes")).toContain(keyMoves[0]?.technique);
  const concludes = linkField(page, "concludes");
  const cells = () => page.getByRole("gridcell").evaluateAll((all) => all.map((c) => c.ariaLabel));
  const [link, board] = [page.url(), await cells()];
  for (const step of [keyAt + 1, 999]) {
    await page.goto(link.replace(`step=${keyAt}`, `step=${step}`));
    await expect.poll(() => linkField(page, "first")).toBe(concludes);
    await expectStep(page, 1);
    expect([await cells(), linkField(page, "concludes")]).toEqual([board, concludes]);
  }
  await nextButton(page).click();
  await expectStep(page, 2);
});

test("other moves come by what they unlock, and Play's hint is on the short path", async ({
  page,
  t,
}) => {
  await open(page, { puzzle, path: "short", step: keyAt });
  await expectStep(page, keyAt);
  await actOnStep(page, t("Other moves here", "Outras jogadas aqui"));
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator(".move-group").first()).toBeVisible();
  await expect(dialog.locator(".progress")).toHaveCount(0);
  const notes = await dialog.locator(".move-group .note").allTextContents();
  const unlocked = notes.slice(1).map((note) => Number(/^\D+(\d+) ca?e?/.exec(note)?.[1] ?? 99));
  expect(unlocked.length).toBeGreaterThan(0);
  expect(unlocked).toEqual(unlocked.toSorted((a, b) => b - a));
  await page.keyboard.press("Escape");

  const placed = short.slice(0, keyAt - 1).flatMap(({ place = [] }) => place);
  const [next] = engine.explain(
    { puzzle, placed },
    { path: "short", lang: t("en", "pt-BR") },
  ).steps;
  await actOnStep(page, t("Play from here", "Jogar a partir daqui"));
  await page.locator(".keypad").waitFor();
  await page.keyboard.press("h");
  await page.locator("[data-lit], .name").first().waitFor();
  await page.keyboard.press("h");
  await expect(page.locator(".panel h2")).toHaveText(next?.name ?? "");
});
