import { engine, expect, expectAccessible, open, packed, test } from "./helpers";
import { expectStep, explanation, showPath } from "./replay";

const { puzzle, rules = {} } = engine.generate({ variant: "killer", seed: 1 });

test("a variant opens with a few ideas beside a whole board, and folds its bookkeeping", async ({
  page,
  t,
}) => {
  await open(page, { puzzle, rules: packed(rules), path: "short" });
  await expect(explanation(page)).toContainText(t("What carries", "O que decide"));
  const ideas = explanation(page).getByRole("button");
  expect(await ideas.count()).toBeLessThanOrEqual(5);
  expect((await page.locator(".board").boundingBox())?.width).toBeGreaterThan(240);
  await expectAccessible(page);

  const step = Number.parseInt((await ideas.last().textContent()) ?? "", 10);
  await ideas.last().click();
  await expectStep(page, step);
  await showPath(page);
  await expect(page.locator(".path")).toContainText(t("steps of bookkeeping", "passos de rotina"));
});
