import type { Page } from "@playwright/test";
import {
  boardLine,
  button,
  engine,
  expect,
  expectAccessible,
  linkField,
  open,
  pressInHeader,
  reader,
  smallTargets,
  test,
} from "./helpers";
import { explanation } from "./replay";
import {
  cellAt,
  heading,
  litCells,
  nameOf,
  pressTool,
  puzzle,
  solution,
  withCell,
  write,
  wrongDigit,
} from "./writing";

const SMALL = "1.3..4.22.4..3.1";
const expectBoard = (page: Page, line: string) => expect.poll(() => boardLine(page)).toBe(line);

/** Pastes text onto the page, or drops it there as a file. */
async function bring(page: Page, text: string, fileName?: string) {
  await cellAt(page, 0).waitFor();
  await page.evaluate(
    ({ text, fileName }) => {
      const data = new DataTransfer();
      if (fileName) data.items.add(new File([text], fileName));
      else data.setData("text/plain", text);
      document.body.dispatchEvent(
        fileName
          ? new DragEvent("drop", { dataTransfer: data, bubbles: true })
          : new ClipboardEvent("paste", { clipboardData: data, bubbles: true }),
      );
    },
    { text, fileName },
  );
}

test("a puzzle is typed, checked, solved and explained, and never lost", async ({
  page,
  t,
  isMobile,
}) => {
  await open(page, { puzzle });
  await pressInHeader(page, t("Enter a puzzle", "Digitar jogo"));
  await page.getByRole("radio", { name: "4×4" }).click();
  await write(page, 0, "1");
  await button(page, t("Blank", "Vazia")).click();
  await page.keyboard.type("1");
  await expect(explanation(page)).toContainText(t("r1c1 and r1c3", "r1c1 e r1c3"));
  expect(await litCells(page)).toEqual([0, 2]);
  await page.keyboard.press("Backspace");
  await page.keyboard.type(SMALL.slice(2));
  await expect(heading(page)).toHaveText(t("One solution", "Uma solução"));
  await pressTool(page, t("Check", "Conferir"));
  await expect(heading(page)).toHaveText(t("Incomplete", "Incompleto"));
  await pressTool(page, t("Solve", "Resolver"));
  await expect(heading(page)).toHaveText(/ [\d.,]+ ms$/);
  await expectBoard(page, "1234341221434321");
  if (isMobile) expect(await smallTargets(page)).toEqual([]);

  await pressTool(page, t("Clear", "Limpar"));
  await page.getByRole("radio", { name: "6×6" }).click();
  await page.reload();
  await expectBoard(page, ".".repeat(36));
  await button(page, t("Undo", "Desfazer")).click({ clickCount: 2 });
  await expectBoard(page, SMALL);
  await button(page, t("Explain it", "Explicar")).last().click();
  expect([linkField(page, "view"), linkField(page, "puzzle")]).toEqual([null, SMALL]);
});

test("a wrong given is found, argued and mended only on request", async ({ page, t }) => {
  const { cell, symbol } = wrongDigit(puzzle, { clashes: false });
  const typed = withCell(puzzle, cell, symbol);
  const { core } = engine.diagnose(typed);
  await open(page, { view: "enter", puzzle: typed });
  await expect(heading(page)).toHaveText(t("No solution", "Sem solução"));
  await expect.poll(() => litCells(page)).toEqual(core);
  await expectAccessible(page);

  await button(page, t("Show why", "Mostrar por quê")).click();
  const alone = [...typed].map((it, at) => (core.includes(at) ? it : ".")).join("");
  const { steps } = engine.why(alone, alone.indexOf("."));
  const places = steps.reduce((count, step) => count + 1 + (step.frames?.length ?? 0), 0);
  await expect(button(page, t("Next", "Avançar"))).toBeEnabled();
  for (let place = 0; place < places; place++) await page.keyboard.press("Enter");
  await expect(heading(page)).toHaveText(t(/dead end/i, /beco sem saída/i));
  await button(page, t("Back to the puzzle", "Voltar ao jogo")).click();
  await expectBoard(page, typed);
  await page
    .getByRole("button", { name: new RegExp(`^(Fix|Corrigir): .*${nameOf(cell)}`) })
    .first()
    .click();
  await expect(heading(page)).toHaveText(t("One solution", "Uma solução"));
});

test("numbers above 9 are typed as two keys, and Enter ends a row", async ({ page }) => {
  await open(page, {
    view: "enter",
    puzzle: withCell(".".repeat(144), 143, "5"),
    alphabet: "1-16",
  });
  await expect(cellAt(page, 0)).toBeFocused();
  await page.keyboard.type("121 2.10.......\n3\n17");
  await expect
    .poll(() => linkField(page, "puzzle")?.slice(0, 27))
    .toBe("C12.A.......3...........17.");
});

test("several solutions are counted and compared", async ({ page, t }) => {
  await open(page, { view: "enter", puzzle: ".2.4.4.221434321" });
  await expect(heading(page)).toHaveText(t("2 solutions", "2 soluções"));
  await expect.poll(() => litCells(page)).toEqual([0, 2, 4, 6]);
  await button(page, t("Compare two", "Comparar duas")).click();
  const one = await boardLine(page);
  await button(page, t("Show solution 2", "Mostrar a solução 2")).click();
  expect([one, await boardLine(page)].sort()).toEqual(["1234341221434321", "3214143221434321"]);
});

test("bad text stays to be corrected, and a puzzle is saved in its own alphabet", async ({
  page,
  t,
}) => {
  await open(page, { puzzle });
  await bring(page, `A title\n${puzzle.slice(1)}`);
  await expect(page.getByRole("alert")).toContainText(
    t("line 2 has 80 cells", "linha 2 tem 80 casas"),
  );
  await expectAccessible(page);
  await page.reload();
  await pressTool(page, t("Paste or open", "Colar ou abrir"));
  await expect(page.getByRole("textbox")).toHaveValue(`A title\n${puzzle.slice(1)}`);
  await page.getByRole("textbox").fill(solution);
  await button(page, t("Read it", "Ler")).click();
  await expectBoard(page, solution);
  await pressTool(page, t("Check", "Conferir"));
  await expect(heading(page)).toHaveText(t("Right", "Certo"));

  const letters = reader.convert(
    { puzzle: engine.generate({ size: 16, seed: 1 }).puzzle, alphabet: "A-P" },
    "sdk",
  );
  await bring(page, letters);
  await expectBoard(page, letters.replace(/\[.*]|\n/g, ""));
  await pressTool(page, t("Save", "Salvar"));
  await expect(page.getByRole("dialog").getByRole("radio")).toHaveCount(11);
  await page.getByRole("radio", { name: ".sdk" }).check();
  await expect(page.getByRole("textbox")).toHaveValue(letters);
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, t("Save as a file", "Salvar em arquivo")).click(),
  ]);
  expect(saved.suggestedFilename()).toBe("sudoku.sdk");
});

test("a file of many puzzles opens as a list, and one too large is refused", async ({
  page,
  t,
}) => {
  const lines = Array.from({ length: 5000 }, () => `${puzzle} <b>bold</b>`);
  lines[4320] = puzzle.slice(1);
  lines[4321] = solution;
  await open(page, { view: "enter" });
  await bring(page, lines.join("\n"), "many.txt");
  const rows = page.getByRole("dialog", { name: "many.txt" }).getByRole("listitem");
  await expect(rows).toHaveCount(50);
  await expect(page.getByText(t("4,999 puzzles, and 1 record", "4.999 jogos e 1"))).toBeVisible();
  await expect(rows.first()).toContainText("<b>bold</b>");
  await button(page, t("Next unreadable record", "Próximo registro ilegível")).click();
  await expect(rows.nth(20)).toContainText(t("line 4321 has 80 cells", "linha 4321 tem 80 casas"));
  await expectAccessible(page);
  await rows.nth(21).click();
  await expectBoard(page, solution);

  await pressTool(page, t("Paste or open", "Colar ou abrir"));
  await page.locator("input[type=file]").evaluate((input: HTMLInputElement) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array((16 << 20) + 1)], "huge.txt"));
    input.files = data.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(page.getByRole("alert")).toContainText(/huge\.txt.*16 MiB/);
});

test("moves that leave one solution do not make a proper puzzle", async ({ page, t }) => {
  await open(page, { view: "enter", puzzle: ".2.4.4.221434321", placed: "1".padEnd(16, ".") });
  await expect(heading(page)).toHaveText(t("One solution from here", "Uma solução a partir daqui"));
  await expect(explanation(page)).toContainText(t("alone have several", "têm várias"));
  await expect(explanation(page)).not.toContainText(t("proper", "válido"));
});
