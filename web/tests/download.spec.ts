import { boardLine, button, engine, expect, open, pressInHeader, test } from "./helpers";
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

test("only the reader's language is fetched, and another when it is chosen", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) =>
    fetched.push(...(/assets\/(en|pt-BR)-/.exec(request.url())?.slice(1) ?? [])),
  );
  await open(page, { puzzle: "1.3..4.22.4..3.1" });
  await pressInHeader(page, "Language and theme");
  expect(fetched).toEqual(["en"]);
  await page.getByRole("radio", { name: "Português" }).check();
  await expect(page.getByRole("dialog", { name: "Idioma e tema" })).toBeVisible();
  await page.reload();
  await expect(button(page, "Próximo passo")).toBeVisible();
  expect(fetched).toEqual(["en", "pt-BR", "pt-BR"]);
});

test("a language that cannot be fetched says so, and the page keeps its own", async ({ page }) => {
  await page.route(/assets\/pt-BR-/, (route) => route.abort());
  await open(page, { puzzle: "1.3..4.22.4..3.1" });
  await pressInHeader(page, "Language and theme");
  await page.getByRole("radio", { name: "Português" }).check();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});
