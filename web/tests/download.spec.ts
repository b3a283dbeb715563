import { boardLine, button, engine, expect, open, test } from "./helpers";
import { expectStep } from "./replay";

test("a link's board shows before the engine has arrived", async ({ page, context, t }) => {
  let deliver = () => {};
  const delivered = new Promise<void>((resolve) => {
    deliver = resolve;
  });
  await context.route(/\.wasm$/, (route) => delivered.then(() => route.continue()));
  const { puzzle } = engine.generate({ seed: 1 });
  await open(page, { puzzle });
  await expect.poll(() => boardLine(page)).toBe(puzzle);

  deliver();
  await expect(page.locator(".facts")).toContainText(/\(\d/);
  await button(page, t("Next step", "Próximo passo")).click();
  await expectStep(page, 1);
});
