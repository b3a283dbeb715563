/** SudokuPad is never asked: its stand-in is in place before each page opens. */
import type { Page, Route } from "@playwright/test";
import lz from "lz-string";
import { boardLine, button, expect, expectAccessible, open, test } from "./helpers";
import { pressTool } from "./writing";

const SUDOKUPAD = "https://sudokupad.app";
const link = `${SUDOKUPAD}/a-setter/no.2`;
const address = `${SUDOKUPAD}/api/puzzle/a-setter/no.2`;
const puzzle = "1.3..4.22.4..3.1";
const grid = [0, 4, 8, 12].map((start) =>
  [...puzzle.slice(start, start + 4)].map((it) => (it === "." ? {} : { value: it, given: true })),
);
const body = `fpuzzles${lz.compressToBase64(JSON.stringify({ size: 4, grid }))}`;

const box = (page: Page) => page.getByRole("dialog").getByRole("textbox");
const fetchButton = (page: Page) => button(page, /^(Fetch from|Buscar no) SudokuPad$/);
const readButton = (page: Page) => button(page, /^(Read it|Ler)$/);

async function paste(page: Page, tool: string) {
  await open(page, { view: "enter" });
  await pressTool(page, tool);
  await box(page).fill(link);
  await readButton(page).dblclick({ delay: 150 });
  await fetchButton(page).waitFor();
}

test("a short link is fetched once, at a press and not before", async ({ page, standIn, t }) => {
  const asked: Route[] = [];
  await standIn(SUDOKUPAD, (route) => asked.push(route));
  await paste(page, t("Paste or open", "Colar ou abrir"));
  await expectAccessible(page);
  expect(asked).toEqual([]);
  await fetchButton(page).click();
  await fetchButton(page).click();
  await expect.poll(() => asked.map((it) => it.request().url())).toEqual([address]);
  expect(asked[0]?.request().headers().referer).toBeFalsy();
  await asked[0]?.fulfill({ body });
  await expect.poll(() => boardLine(page)).toBe(puzzle);
});

test("each failure says why, and offers the address to copy from", async ({ page, standIn, t }) => {
  let answer = (route: Route) => route.abort();
  await standIn(SUDOKUPAD, (route) => answer(route));
  await page.clock.install();
  await paste(page, t("Paste or open", "Colar ou abrir"));
  const failures: [typeof answer, string][] = [
    [answer, t("refused", "recusou")],
    [(route) => route.fulfill({ status: 404 }), t("no puzzle of this name", "não tem jogo")],
    [(route) => route.fulfill({ body: `<p>${puzzle}</p>` }), t("not a puzzle", "não é um jogo")],
    [(route) => route.fulfill({ body: body.slice(0, 60) }), t("cut short", "Não foi possível ler")],
    [(route) => route.fulfill({ body: body.padEnd(1.1e6) }), t("too large", "grande demais")],
    [() => page.clock.fastForward(16_000), t("15 seconds", "15 segundos")],
  ];
  for (const [failure, words] of failures) {
    answer = failure;
    await fetchButton(page).click();
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.getByRole("link", { name: address })).toHaveAttribute("href", address);
    await expect(box(page)).toHaveValue(link);
  }
  await expect(fetchButton(page)).toBeInViewport();
  await page.keyboard.insertText(body);
  await readButton(page).click();
  await expect.poll(() => boardLine(page)).toBe(puzzle);
});

test("a fetch can be cancelled, and whydoku-web's relay is preferred", async ({
  page,
  standIn,
  t,
}) => {
  const asked: Route[] = [];
  await standIn(SUDOKUPAD, (route) => asked.push(route));
  await paste(page, t("Paste or open", "Colar ou abrir"));
  await fetchButton(page).click();
  await expect.poll(() => asked.length).toBe(1);
  const dropped = page.waitForEvent("requestfailed", (request) => request.url() === address);
  await button(page, t("Cancel", "Cancelar")).click();
  await dropped;

  await page.route(/\/short-link\?id=a-setter%2Fno\.2$/, (route) =>
    route.fulfill({ body, headers: { "x-whydoku-relay": "found" } }),
  );
  await fetchButton(page).click();
  await expect.poll(() => boardLine(page)).toBe(puzzle);
  expect(asked).toHaveLength(1);
});
