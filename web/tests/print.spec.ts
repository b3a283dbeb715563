import type { Page } from "@playwright/test";
import {
  button,
  engine,
  expect,
  expectAccessible,
  open,
  pressInHeader,
  smallTargets,
  test,
} from "./helpers";
import { puzzle, solution } from "./writing";

/** The PDF's pages, each as its width and height in points. */
async function printedPages(page: Page): Promise<string[]> {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  return boxes.map((box) =>
    box
      .slice(1)
      .map((side) => Math.round(Number(side)))
      .join("x"),
  );
}

const choose = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();

test("the open puzzle is printed with its answer, and a worksheet on either paper", async ({
  page,
  t,
  isMobile,
}) => {
  const grids = page.locator(".paper-grid");
  await open(page, { view: "play", puzzle });
  await pressInHeader(page, t("Print", "Imprimir"));
  await page.locator(".sheet").last().scrollIntoViewIfNeeded();
  await expect(grids).toHaveText([puzzle.replaceAll(".", ""), solution]);

  await choose(page, "4×4");
  await expect(
    page.getByRole("group", { name: t("Levels", "Níveis") }).getByRole("checkbox"),
  ).toHaveCount(1);
  await page.getByRole("spinbutton").fill("5");
  await button(page, t("Make the puzzles", "Criar os jogos")).click();
  await choose(page, "2");
  await choose(page, "A4");
  await expect(page.locator(".sheet")).toHaveCount(4);
  await expect(button(page, t("Print or save as PDF", "Imprimir ou salvar em PDF"))).toBeEnabled();
  expect(await printedPages(page)).toEqual(Array(4).fill("595x842"));
  if (isMobile) expect(await smallTargets(page)).toEqual([]);

  await page.locator(".sheet").first().scrollIntoViewIfNeeded();
  const made = await grids.first().textContent();
  await choose(page, "6");
  await choose(page, t("Letter", "Carta"));
  await page.getByLabel(t("Worked solutions", "Soluções passo a passo")).check();
  await page.reload();
  await expect(page.locator('[data-kind="working"]')).toHaveCount(5);
  await page.locator(".sheet").first().scrollIntoViewIfNeeded();
  await expect(grids.first()).toHaveText(made ?? "");
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      document.title = `${document.querySelectorAll(".paper-grid, .sheet-working").length} drawn`;
    }),
  );
  expect(await printedPages(page)).toEqual(Array(7).fill("612x792"));
  await expect(page).toHaveTitle("15 drawn");
  await expectAccessible(page);
});

test("a long worksheet shows its progress and can be cancelled", async ({ page, t }) => {
  await open(page, { view: "print", size: 16, level: "extreme", count: 100, seed: 1 });
  await expect(page.getByRole("status")).toContainText(t("of 100", "de 100"));
  await button(page, t("Cancel", "Cancelar")).click();
  await expect(page.getByRole("status")).toContainText(
    t(/Stopped with \d+ of 100/, /Parou com \d+ de 100/),
  );
});

test.describe("in Safari 17", () => {
  test.use({
    userAgent: "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15",
  });
  test("the paper is to be chosen in the print dialog too", async ({ page, t }) => {
    await open(page, { view: "print", paper: "A5" });
    await expect(page.getByText(t(/18\.2\. Choose A5/, /18\.2\. Escolha A5/))).toBeVisible();
  });
});

test("a worked solution too long for the preview is printed whole", async ({ page, t }) => {
  await open(page, { view: "print", puzzle: engine.generate({ size: 16, seed: 1 }).puzzle });
  await page.getByLabel(t("Worked solutions", "Soluções passo a passo")).check();
  await page.locator('[data-kind="working"]').scrollIntoViewIfNeeded();
  const notice = page.getByText(t("The preview stops here", "A prévia termina aqui"));
  const total = Number((await notice.textContent())?.match(/\d+/));
  const steps = page.locator(".sheet-working li");
  expect(await steps.count()).toBeLessThan(total);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(steps).toHaveCount(total);
  await expect(notice).toHaveCount(0);
});
