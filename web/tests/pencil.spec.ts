/** Play's pencil tools by keyboard and mouse. `pencil-phone.spec.ts` has them by touch. */
import type { Page } from "@playwright/test";
import {
  boardLine,
  button,
  engine,
  expect,
  expectAccessible,
  pressInHeader,
  test,
} from "./helpers";
import { drag, dragOver, expectCell, keys, labels, MIXED, play, pointIn, selected } from "./pencil";
import { explanation } from "./replay";
import { cellAt, emptyCells, heading, litCells, pressTool, puzzle, solution } from "./writing";

test.skip(({ isMobile }) => isMobile, "it needs a keyboard and a mouse");

/** A press as some other keyboard reports it. */
const typeAs = (page: Page, init: Omit<KeyboardEventInit, "view">) =>
  page.evaluate((init) => {
    const event = new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init });
    document.activeElement?.dispatchEvent(event);
  }, init);

test("a mixed variant is played to the end, and all its marks are undone, saved and shared", async ({
  page,
}) => {
  await play(page, MIXED);
  await expect(page.locator(".play-modes")).toHaveCount(0);
  await dragOver(page, 0, 2);
  await keys(page, "Shift+Digit3 Control+1 Meta+5 Control+Shift+Digit2 Control+Shift+Digit3");
  await expectCell(page, 1, "empty, candidates 1 5. Corner marks 3. Coloured orange, green.");
  await expect(page.locator(".wash")).toHaveCount(2);
  await keys(page, "Escape b 5 4 l 1 ArrowDown 9 z");
  await expectCell(page, 11, "empty, candidates 9. A solid line joins 9 to 1 in row 1, column 3.");
  await expect(cellAt(page, 2)).toHaveAccessibleName(/Candidate 5 is pink/);
  await keys(page, "ArrowLeft v 1 z");
  await expectCell(page, 10, "6, given. Coloured blue.");
  await expectAccessible(page);

  const written = await labels(page);
  await page.reload();
  await expect.poll(() => labels(page)).toEqual(written);
  await keys(page, Array(8).fill("Control+z").join(" "));
  await expectCell(page, 0, "empty");
  await keys(page, Array(8).fill("Control+y").join(" "));
  await pressInHeader(page, "Share");
  const link = await page.getByRole("textbox", { name: "This position" }).inputValue();
  await keys(page, "Escape");
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect(button(page, "Undo")).toBeDisabled();
  expect(await labels(page)).toEqual(written);

  await cellAt(page, 0).click();
  for (const [cell, digit] of [...solution].entries())
    await keys(page, `${digit} ArrowRight${cell % 9 === 8 ? " ArrowDown" : ""}`);
  await expect(heading(page)).toHaveText("Solved!");
  expect(await boardLine(page)).toBe(solution);
  await pressTool(page, "Saved games");
  await expect(page.getByRole("listitem")).toContainText(/Thermometers.*Killer cages/);
  await page.goto(link.replace("pencil=1.", "pencil=1.x"));
  await expect(page.getByRole("alert")).toContainText("pencil");
});

test("the modifiers work on any layout and the number pad, and a held key writes once", async ({
  page,
}) => {
  await play(page, { puzzle });
  await cellAt(page, 0).click();
  await typeAs(page, { key: "é", code: "Digit2", ctrlKey: true });
  await typeAs(page, { key: "§", code: "Digit3", shiftKey: true });
  // Windows hides Shift on the number pad.
  await typeAs(page, { key: "ArrowRight", code: "Numpad6", modifierNumLock: true });
  await expectCell(page, 0, "empty, candidates 2. Corner marks 3 6.");
  await typeAs(page, { key: "ArrowRight", code: "Numpad6" });
  await typeAs(page, { key: "(", code: "Digit5" });
  await expectCell(page, 1, "5, yours");
  await typeAs(page, { key: "я", code: "KeyZ", ctrlKey: true });
  await expectCell(page, 1, "empty");
  for (const _ of [1, 2]) await page.keyboard.down("5");
  await expectCell(page, 1, "5, yours");
  await expect(button(page, "5")).toHaveAccessibleDescription("7 left");
});

test("cells are selected and erased as players are used to", async ({ page }) => {
  await play(page, { puzzle });
  await dragOver(page, 0, 20);
  expect(await selected(page)).toEqual([0, 10, 20]);
  await cellAt(page, 10).click({ modifiers: ["Control"] });
  await cellAt(page, 1).click({ modifiers: ["Shift"] });
  await keys(page, "Control+ArrowRight");
  expect(await selected(page)).toEqual([0, 1, 2, 20]);
  await keys(page, "Control+a");
  expect(await selected(page)).toHaveLength(81);
  await cellAt(page, 10).dblclick();
  expect(await selected(page)).toEqual([10, 21, 70]);

  await cellAt(page, 0).click();
  await keys(page, "x 1 Space 8 Space 2 Space 5");
  await expectCell(page, 0, "5, yours. Coloured orange.");
  for (const left of [
    "empty, candidates 8. Corner marks 1. Coloured orange.",
    "empty. Corner marks 1. Coloured orange.",
    "empty. Coloured orange.",
    "empty",
  ]) {
    await keys(page, "Delete");
    await expectCell(page, 0, left);
  }
  await keys(page, "Control+z Control+z Control+z v Delete Shift+Backspace");
  await expectCell(page, 0, "empty, candidates 8");

  // A colour that has been worked out takes its digit at once.
  await cellAt(page, 40).click({ modifiers: ["Control"] });
  await keys(page, "7 z");
  await cellAt(page, 40).dblclick();
  await keys(page, "9");
  for (const cell of [0, 40]) await expectCell(page, cell, "9, yours. Coloured teal.");

  await dragOver(page, 1, 2);
  await keys(page, "Control+1 Control+8 Shift+L");
  await drag(page, await pointIn(page, 1, 0.3), await pointIn(page, 2, 0.7));
  await expect(cellAt(page, 1)).toHaveAccessibleName(/dashed line joins 1 to 8 in row 1, column 3/);
});

test("digit first writes in each cell that is pressed, and lights its marks", async ({ page }) => {
  await play(page, { puzzle });
  await pressTool(page, "Options");
  await page.getByLabel("Digit first, then cells").check();
  await keys(page, "Escape");
  await button(page, "1").click();
  await cellAt(page, 0).click();
  await dragOver(page, 27 + 3, 27 + 5);
  await expectCell(page, 0, "1, yours");
  await expectCell(page, 31, "empty, candidates 1");
  await expect(page.locator(".equal-mark")).toHaveCount(3);
  await keys(page, "3 ArrowUp ArrowUp ArrowUp ArrowLeft Enter");
  await expectCell(page, 4, "3, yours");
  await button(page, "Erase").click();
  await cellAt(page, 4).click();
  await expectCell(page, 4, "empty");
});

test("a cage and a selection show their totals and what still fits", async ({ page }) => {
  const sums = page.locator(".play-sums");
  await play(page, MIXED);
  await pressTool(page, "Corner marks, colours and lines");
  await cellAt(page, 55).click();
  await expect(sums).toHaveText("3 cells total 8125");
  await cellAt(page, 0).click();
  await keys(page, "Control+1");
  await expect(sums.locator("span")).toHaveText(["149", "158"]);
  await expect(sums.locator("s")).toHaveText(["248", "257"]);
  await dragOver(page, 8, 80);
  for (const cell of [55, 56, 65]) await cellAt(page, cell).click({ modifiers: ["Control"] });
  await expect(sums).toContainText("12 cells total 53");
});

test("Check and Hint read corner marks, and call no partial marks a mistake", async ({ page }) => {
  await play(page, { puzzle });
  // The 1 of the first box is in r1c1.
  await dragOver(page, 1, 2);
  await keys(page, "Shift+Digit1 q");
  await expect(heading(page)).toHaveText("Right so far");
  await expect(explanation(page)).toContainText("corner marks for 1 in r1c2 and r1c3 do not yet");
  expect(await litCells(page)).toEqual([1, 2]);
  await keys(page, "h");
  await button(page, "Yes, I ruled them out").click();
  await expect(heading(page)).toHaveText("These marks are not complete");
  await button(page, "Take them as partial").click();
  await expect(heading(page)).toHaveText("Where to look");
  await keys(page, "q");
  await expect(explanation(page)).toHaveText(
    "No mistakes, but incomplete: 56 cells are still empty.",
  );
});

test("a 16x16 takes its letters with Shift and Ctrl, and its numbers as two keys", async ({
  page,
}) => {
  const large = engine.generate({ size: 16, seed: 1 }).puzzle;
  const [cell = 0] = emptyCells(large);
  await play(page, { puzzle: large });
  await keys(page, "Control+a");
  expect(await selected(page)).toHaveLength(256);
  await cellAt(page, cell).click();
  await keys(page, "Control+a Control+c Shift+G Shift+Digit2");
  await expectCell(page, cell, "empty, candidates A C. Corner marks 2 G.");
  await page.evaluate(() => localStorage.clear());
  await play(page, { puzzle: large, alphabet: "1-16" });
  await page.reload();
  await cellAt(page, cell).click();
  await keys(page, "Shift+Digit1 Shift+Digit4 Control+1 Control+0");
  await expectCell(page, cell, "empty, candidates 10. Corner marks 14.");
});
