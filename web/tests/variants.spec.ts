import lz from "lz-string";
import {
  boardLine,
  button,
  engine,
  expect,
  expectAccessible,
  linkField,
  open,
  packed,
  pressInHeader,
  test,
} from "./helpers";
import { explanation } from "./replay";
import { cellAt, heading, litCells, write } from "./writing";

test("a new killer is drawn, stated, explained to its end, shared and printed", async ({
  page,
  t,
}) => {
  await open(page);
  await cellAt(page, 0).waitFor();
  await pressInHeader(page, t("Size and level", "Tamanho e nível"));
  await page.getByRole("radio", { name: "6×6" }).check();
  await page.getByRole("radio", { name: t("Easy", "Fácil") }).check();
  await page.getByRole("combobox").first().selectOption("killer");
  await button(page, t("Make the puzzle", "Criar o jogo")).click();
  await expect(explanation(page)).toContainText(t(/cage/, /gaiola/));
  await page.reload();
  await expect(page.locator(".clues polyline").first()).toBeAttached();
  await expect(cellAt(page, 0)).toHaveAttribute("aria-description", t(/cage/i, /gaiola/i));
  await expectAccessible(page);
  await button(page, t(/^Rules: /, /^Regras: /)).click();
  await expect(page.getByRole("dialog")).toContainText(t(/cage/, /gaiola/));
  await page.keyboard.press("Escape");

  const rules = JSON.parse(lz.decompressFromEncodedURIComponent(linkField(page, "rules") ?? ""));
  const { solution } = engine.solve({ puzzle: linkField(page, "puzzle") ?? "", rules });
  await page.keyboard.press("End");
  await expect.poll(() => boardLine(page)).toBe(solution);
  await pressInHeader(page, t("Print", "Imprimir"));
  await page.locator(".sheet").first().scrollIntoViewIfNeeded();
  await expect(page.locator(".paper-grid .clues text").first()).toBeAttached();
});

test("a variant's game is kept, and a full board that breaks a cage is not solved", async ({
  page,
  t,
}) => {
  // Without the cage, the 1s and 3s of the first two rows could change places.
  const puzzle = ".2.4.4.221434321";
  const rules = packed({ killercage: [{ cells: ["R1C1", "R1C2"], value: "3" }] });
  await open(page, { view: "play", puzzle, rules });
  for (const [cell, digit] of [
    [0, "3"],
    [2, "1"],
    [4, "1"],
    [6, "3"],
  ] as const)
    await write(page, cell, digit);
  await expect(heading(page)).toHaveText(t("That breaks a rule", "Isso quebra uma regra"));
  await expect(explanation(page)).toContainText(t("totals 3", "soma 3"));
  await open(page, { view: "play", puzzle });
  await expect.poll(() => boardLine(page)).toBe(puzzle);
  await open(page, { view: "play", puzzle, rules });
  await page.reload();
  await expect.poll(() => boardLine(page)).toBe("3214143221434321");

  await open(page, { view: "algorithms", puzzle, rules });
  await expect(page.getByRole("alert")).toContainText(t("only classic", "só aceitam"));
  await open(page, { puzzle, rules: packed({ doubler: [{ cell: "R0C1", value: "2" }] }) });
  await expect(page.getByRole("alert")).toContainText("doubler");
});

test("Play names and lights a broken clue, even one that is partly filled", async ({ page, t }) => {
  const rules = packed({
    even: [{ cell: "R6C6" }],
    thermometer: [{ lines: [["R1C1", "R1C2", "R1C3"]] }],
    antiking: true,
  });
  await open(page, { view: "play", puzzle: ".".repeat(36), rules });
  for (const [moves, lit, words] of [
    [{ 35: "3" }, [35], t(/even digit.*a 3 in r6c6/, /dígito par.*o 3 em r6c6/)],
    [{ 0: "3", 2: "4" }, [0, 1, 2], t(/thermometer.*3 in r1c1 and a 4/, /termômetro.*r1c1 e o 4/)],
    [{ 14: "5", 21: "5" }, [14, 21], t(/both 5.*across a corner/, /ambas o 5.*por um canto/)],
  ] as const) {
    for (const [cell, digit] of Object.entries(moves)) await write(page, Number(cell), digit);
    expect(await litCells(page)).toEqual(lit);
    await page.keyboard.press("v");
    await expect(heading(page)).toHaveText(t("That breaks a rule", "Isso quebra uma regra"));
    await expect(explanation(page)).toContainText(words);
    await expect(explanation(page)).not.toContainText(t("no rule", "não quebra"));
    for (const _ of Object.keys(moves)) await page.keyboard.press("Control+z");
  }
});

test("one wrong total is named first, nothing else is blamed, and Fix mends it", async ({
  page,
  t,
}) => {
  const { puzzle, rules } = engine.generate({ size: 6, seed: 1, variant: "killer" });
  const cages = (rules?.killercage ?? []) as { cells: string[]; value: string }[];
  const at = cages.findLastIndex(({ cells }) => cells.length > 1);
  const total = Number(cages[at]?.value);
  const value = String(total + (total > 3.5 * (cages[at]?.cells.length ?? 0) ? -1 : 1));
  const killercage = cages.map((cage, index) => (index === at ? { ...cage, value } : cage));
  await open(page, { view: "enter", puzzle, rules: packed({ killercage }) });
  const panel = page.locator(".panel");
  await expect(panel).toContainText(t(`A total of ${total} would`, `A soma ${total} deixaria`));
  await expect(panel.locator(".progress")).toHaveCount(0);
  await expect(panel).not.toContainText(
    t(/more than one|No change/, /mais de uma|Nenhuma mudança/),
  );
  await button(page, t("Show why", "Mostrar por quê")).click();
  await expect(panel).toContainText(t("rules and clues", "regras e as pistas"));
  await expect(panel).not.toContainText(" 0 ");
  await page.keyboard.press("Escape");
  await button(page, t(/^Fix: make the total/, /^Corrigir: mudar a soma/))
    .first()
    .click();
  await expect(heading(page)).toHaveText(t("One solution", "Uma solução"));
});

test("a variant that lacks a given is offered it back", async ({ page, t }) => {
  const { puzzle, rules = {} } = engine.generate({ size: 6, seed: 1, variant: "x" });
  const lacking = [...puzzle]
    .map((_, cell) => `${puzzle.slice(0, cell)}.${puzzle.slice(cell + 1)}`)
    .find((it) => engine.solve({ puzzle: it, rules }).verdict === "multiple");
  await open(page, { view: "enter", puzzle: lacking ?? "", rules: packed(rules) });
  await page
    .getByRole("button", { name: /^(Fix|Corrigir): / })
    .first()
    .click();
  await expect(page.locator(".panel h2")).toHaveText(t("One solution", "Uma solução"));
});
