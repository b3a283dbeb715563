import { button, expect, open, packed, reader, test } from "./helpers";
import { pressTool } from "./writing";

const puzzle = "...4.4.221434321";
const rules = { slowthermometer: [{ lines: [["R1C1", "R1C2"]] }] };

test("a variant goes out as a link, and is read back the same", async ({ page, standIn, t }) => {
  await standIn("https://sudokupad.app", (route) => route.fulfill({ body: "A stand-in" }));
  await open(page, { view: "enter", puzzle, rules: packed({ ...rules, author: "A test" }) });
  await pressTool(page, t("Save", "Salvar"));
  const box = page.getByRole("dialog").getByRole("textbox");
  for (const [name, start] of [
    [t("f-puzzles link", "Link do f-puzzles"), /^https:\/\/www\.f-puzzles\.com\/\?load=N4/],
    [t("SudokuPad link", "Link do SudokuPad"), /^https:\/\/sudokupad\.app\/fpuzzlesN4/],
  ] as const) {
    await page.getByRole("radio", { name }).check();
    await expect(box).toHaveValue(start);
    const [read] = reader.read(await box.inputValue());
    expect(read).toMatchObject({ puzzle, rules, author: "A test" });
    expect(read).not.toHaveProperty("unread");
  }
  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    button(page, t("Open in SudokuPad", "Abrir no SudokuPad")).click(),
  ]);
  await expect(tab).toHaveURL((await box.inputValue()).trim());
});
