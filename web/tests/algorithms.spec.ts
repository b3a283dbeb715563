import type { Page } from "@playwright/test";
import {
  button,
  engine,
  expect,
  expectAccessible,
  linkField,
  open,
  smallTargets,
  test,
} from "./helpers";
import { RACED } from "./puzzles";

const puzzle = RACED;
// With the top half empty, brute force is still at work after many millions of steps.
const endless = ".".repeat(128) + engine.generate({ size: 16, seed: 1 }).puzzle.slice(128);

const racer = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const countOf = async (page: Page, name: string, count: string) =>
  Number(
    (await racer(page, name).locator(`dd[data-count=${count}]`).innerText()).replace(/\D/g, ""),
  );

test("solvers race to the end, with the counts of their traces", async ({ page, t, isMobile }) => {
  await open(page, { view: "algorithms", puzzle, solvers: "dynamic.stack" });
  const [smart, stack] = [t("Smart", "Esperto"), t("Stack", "Pilha")];
  await button(page, smart).click();
  await expect(page.getByRole("grid")).toHaveCount(3);

  await button(page, t("Next step", "Próximo passo")).click();
  const { steps } = engine.explain(puzzle, { solver: "stack", lang: t("en", "pt-BR") });
  await expect(racer(page, stack).getByRole("status")).toHaveText(steps[0]?.text ?? "");
  await expect(racer(page, stack).locator("[aria-current=step]")).toHaveText(t(/only/, /únic/));

  await page.keyboard.press("End");
  await expect(page.getByText(t("Solved", "Resolvido"), { exact: true })).toHaveCount(3);
  const taken = (technique: string) => steps.filter((step) => step.technique === technique);
  expect(await countOf(page, stack, "steps")).toBe(steps.length);
  expect(await countOf(page, stack, "guesses")).toBe(taken("guess").length);
  expect(await countOf(page, stack, "backtracks")).toBe(taken("backtrack").length);
  await expect(racer(page, stack).locator("dd[data-count=time]")).toHaveText(/^[\d.,]+ [µm]s$/);

  // The first guess is the node at the top left.
  const firstGuess = steps.findIndex(({ technique }) => technique === "guess") + 1;
  const tree = racer(page, stack).getByRole("slider");
  const dots = await tree
    .locator("path[stroke-width]")
    .evaluateAll((paths) =>
      paths
        .flatMap((path) => [...(path.getAttribute("d") ?? "").matchAll(/M([\d.]+) ([\d.]+)/g)])
        .map(([, x, y]) => ({ x: Number(x), y: Number(y) })),
    );
  await tree.click({ position: dots.sort((a, b) => a.y - b.y || a.x - b.x)[1] });
  await expect.poll(() => countOf(page, stack, "steps")).toBe(firstGuess);
  await expect.poll(() => linkField(page, "step")).toBe(String(firstGuess));
  await expect(racer(page, stack).getByRole("status")).toContainText(t("guess", "palpite"));

  await expectAccessible(page);
  if (isMobile) expect(await smallTargets(page)).toEqual([]);
});

test("a run of millions of steps stops when told, and its link reopens it", async ({ page, t }) => {
  await open(page, { view: "algorithms", puzzle: endless, solvers: "brute-force.stack" });
  const steps = () => countOf(page, t("Brute force", "Força bruta"), "steps");
  await page.getByRole("slider", { name: t("Speed", "Velocidade") }).press("End");
  await button(page, t("Run", "Rodar")).click();
  await expect.poll(steps).toBeGreaterThan(3_000_000);
  await button(page, t("Stop", "Parar")).click();
  await expect(button(page, t("Run", "Rodar"))).toBeVisible();
  await expect.poll(async () => String(await steps()) === linkField(page, "step")).toBe(true);

  const stoppedAt = await steps();
  await page.reload();
  await expect.poll(steps).toBe(stoppedAt);
  await button(page, t("Previous step", "Passo anterior")).click();
  await expect.poll(steps).toBe(stoppedAt - 1);
});

test("a link to an unknown solver says so", async ({ page }) => {
  await open(page, { view: "algorithms", puzzle, solvers: "stack.magic" });
  await expect(page.getByRole("alert")).toContainText("stack.magic");
  await expect(page.getByRole("grid")).toHaveCount(0);
});
