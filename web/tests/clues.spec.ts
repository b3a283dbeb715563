import { expectRules, linkedRules, named, pickTool, stroke } from "./drawing";
import {
  boardLine,
  button,
  engine,
  expect,
  expectAccessible,
  linkField,
  open,
  packed,
  reader,
  smallTargets,
  test,
} from "./helpers";
import { keys } from "./pencil";
import { cellAt, heading, pressTool, withCell, write } from "./writing";

const SOLUTION = "123456456123231564564231312645645312";
const rules = {
  thermometer: [
    { lines: [named("11 12 13 14"), named("11 12 21 22")] },
    { lines: [named("52 53 62 63")] },
  ],
  arrow: [
    { cells: named("35"), lines: [named("35 44 43")] },
    { cells: named("24 25"), lines: [named("25 36 45 56")] },
  ],
};
const small = { view: "enter", puzzle: "1".padEnd(16, ".") };

test("a thermo-and-arrow puzzle is set from an empty board, and outlasts a reload and a link", async ({
  page,
  context,
  t,
  isMobile,
}) => {
  const check = async () => {
    await expectAccessible(page);
    if (isMobile) expect(await smallTargets(page)).toEqual([]);
  };
  await open(page, { view: "enter" });
  await page.getByRole("radio", { name: "6×6" }).click();
  await button(page, t("Draw clues", "Desenhar")).click();
  await page.getByRole("textbox").fill(t("thermo", "termometro"));
  await check();
  await page.getByRole("textbox").press("Enter");
  await page.locator(".pen").waitFor();
  for (const places of ["11 12 13 14", "12 21 22", "52", "53", "62", "63"])
    await stroke(page, places);
  await pickTool(page, t("Arrows", "Setas"));
  await stroke(page, "35 44 43");
  await stroke(page, "24 25 36 45 56");
  await button(page, t("Pill", "Pílula")).click();
  await expect.poll(() => linkedRules(page)).toEqual(rules);
  await check();
  await button(page, t("Back to digits", "Voltar aos dígitos")).click();

  // The setter's own words leave the verdict to the clues.
  const words = { title: "<b>Warm</b>", author: "A & B", ruleset: "Digits rise.\nArrows add up." };
  await pressTool(page, t("Title", "Título"));
  await expect(page.getByRole("dialog").getByRole("textbox").first()).toBeFocused();
  for (const [at, text] of Object.values(words).entries())
    await page.getByRole("dialog").getByRole("textbox").nth(at).fill(text);
  await page.keyboard.press("Escape");
  await expect(heading(page)).toHaveText(/^\d+ (solutions|soluções)$/);

  let puzzle = ".".repeat(36);
  while (engine.count({ puzzle, rules }, 2) > 1) {
    const cell = engine.diagnose({ puzzle, rules }).open.at(-1) ?? 0;
    puzzle = withCell(puzzle, cell, SOLUTION[cell] ?? "");
    await write(page, cell, SOLUTION[cell] ?? "");
  }
  await expect.poll(() => linkField(page, "puzzle")).toBe(puzzle);
  await page.reload();
  await expect(heading(page)).toHaveText(t("One solution", "Uma solução"));
  await expect(page.locator(".panel cite")).toHaveText(words.title);
  expect(reader.read(page.url())).toMatchObject([{ puzzle, rules, ...words }]);
  const file = reader.convert({ puzzle, rules, ...words, asRead: true }, "fpuzzles");
  expect(JSON.parse(file)).toMatchObject({ ...rules, ...words });

  const other = await context.newPage();
  await other.goto(page.url().replace("view=enter", "step=last"));
  await expect.poll(() => boardLine(other)).toBe(SOLUTION);
});

test("a cage is changed in place, and a wrong total says why and loses nothing", async ({
  page,
  t,
}) => {
  const cages = (...killercage: [string, string][]) =>
    expectRules(page, {
      killercage: killercage.map(([places, value]) => ({ cells: named(places), value })),
    });
  await open(page, small);
  await pickTool(page, t("Killer cages", "Gaiolas"));
  await stroke(page, "11 12");
  await page.keyboard.type("9");
  await page.reload();
  await expect(page.locator(".pen")).toContainText(t("A total of 9 is impossible", " 9 "));
  await page.keyboard.press("Escape");
  await button(page, t(/^Finish a clue/, /^Terminar uma pista/)).click();
  await page.locator(".pen").waitFor();
  await stroke(page, "21");
  await cages(["11 12 21", "9"]);
  await page.keyboard.type("7");
  await stroke(page, "13 14 24 23");
  await page.keyboard.type("10");
  await cages(["11 12 21", "7"], ["13 14 23 24", "10"]);

  await stroke(page, "12");
  await page.keyboard.type("8");
  await cages(["11 12 21", "8"], ["13 14 23 24", "10"]);
  await button(page, t("Delete", "Excluir")).click();
  await cages(["13 14 23 24", "10"]);
  await page.keyboard.type("zzz");
  await expect.poll(() => linkedRules(page).killercage[1]).toEqual({ cells: named("13 14 23 24") });
  await page.keyboard.type("y");
  await cages(["11 12 21", "7"], ["13 14 23 24", "10"]);
  expect(await boardLine(page)).toBe(small.puzzle);
});

test("marks, regions and rules of the whole board are placed by pointer", async ({ page, t }) => {
  await open(page, small);
  for (const [name, strokes, typed] of [
    ["XV", ["11+12", "11+12"], ""],
    [t("Quadruples", "Quádruplos"), ["33+44"], "12"],
    [t("Little killers", "Somas diagonais"), ["02"], "5"],
    [t("Jigsaw", "Regiões irregulares"), ["13 12 11 21", "14 24 23 22", "31 32 42 41"], ""],
  ] as const) {
    await pickTool(page, name);
    for (const places of strokes) await stroke(page, places);
    await page.keyboard.type(typed);
  }
  await page.keyboard.press("/");
  await page.getByRole("checkbox", { name: t("Anti-king", "Antirrei") }).check();
  await expect
    .poll(() => linkedRules(page))
    .toEqual({
      xv: [{ cells: named("11 12"), value: "V" }],
      quadruple: [{ cells: named("33 34 43 44"), values: [1, 2] }],
      littlekillersum: [{ cell: "R0C2", direction: "DR", value: "5" }],
      regions: [..."0001011122332233"].map(Number),
      antiking: true,
    });
});

test("clues are drawn by keyboard alone", async ({ page, t, isMobile }) => {
  test.skip(isMobile);
  await open(page, { ...small, rules: packed({ antiking: true }) });
  await pickTool(page, t("Thermometers", "Termômetros"));
  await expect(cellAt(page, 0)).toBeFocused();
  await keys(page, "Shift+ArrowRight ArrowRight ArrowDown Space Enter");
  await pickTool(page, t("Greater-than signs", "Sinais de maior"));
  await keys(page, "Shift+ArrowDown");
  await pickTool(page, t("Sandwiches", "Sanduíches"));
  await keys(page, "Shift+ArrowLeft 0 Escape 4");
  await expectRules(page, {
    thermometer: [{ lines: [named("11 12 23")] }],
    inequality: [{ cells: named("23 33") }],
    sandwichsum: [{ cell: "R3C0", value: "0" }],
  });
  expect(await boardLine(page)).toBe(withCell(small.puzzle, 9, "4"));
});
