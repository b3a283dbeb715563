/** What the tests of Play's pencil tools share. */
import type { Page } from "@playwright/test";
import { expect, open, packed } from "./helpers";
import { cellAt } from "./writing";

const cells = (names: string) => names.split(" ").map(([row, column]) => `R${row}C${column}`);
const cage = (names: string, total: number) => ({ cells: cells(names), value: String(total) });
const arrow = (names: string) => ({ cells: cells(names).slice(0, 1), lines: [cells(names)] });

/** Cages, thermometers and arrows, with the solution of `MEDIUM`. */
export const MIXED = {
  puzzle: ".....4....6..........638...3................4.2..........8.....7.....9...3.......",
  rules: packed({
    killercage: [
      cage("11 12 21", 14),
      cage("17 18 27 28", 21),
      cage("54 55 64", 14),
      cage("72 73 83", 8),
      cage("89 98 99", 14),
    ],
    thermometer: ["31 22 32 23", "47 46 56 57", "76 66 75 65"].map((it) => ({
      lines: [cells(it)],
    })),
    arrow: ["14 24 25", "52 51 61", "67 58 48"].map(arrow),
  }),
};

export async function play(page: Page, fields: Record<string, string>) {
  await open(page, { view: "play", ...fields });
  await cellAt(page, 0).waitFor();
}

/** What a screen reader says of a cell, after its place. */
export const expectCell = (page: Page, cell: number, said: string) =>
  expect(cellAt(page, cell)).toHaveAttribute(
    "aria-label",
    new RegExp(`^[^:]*: ${said.replaceAll(".", "\\.")}$`),
  );

export const labels = (page: Page) =>
  page.locator("main [data-cell]").evaluateAll((all) => all.map((it) => it.ariaLabel));

export const selected = (page: Page) =>
  page
    .locator("main [aria-selected=true]")
    .evaluateAll((all) => all.map((it) => Number(it.dataset.cell)));

/** A point of a cell, by default its centre. */
export async function pointIn(page: Page, cell: number, across = 0.5, down = 0.5) {
  const { x = 0, y = 0, width = 0 } = (await cellAt(page, cell).boundingBox()) ?? {};
  return { x: x + across * width, y: y + down * width };
}

type Point = Awaited<ReturnType<typeof pointIn>>;

/** One quick stroke of the mouse, or of a finger. */
export async function dragThrough(
  page: Page,
  from: Point,
  stops: Point[],
  by: "mouse" | "finger" = "mouse",
) {
  if (by === "mouse") {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    for (const to of stops) await page.mouse.move(to.x, to.y);
    return page.mouse.up();
  }
  const touch = await page.context().newCDPSession(page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (const to of stops)
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export const drag = (page: Page, from: Point, to: Point, by?: "mouse" | "finger") =>
  dragThrough(page, from, [to], by);

export const dragOver = async (page: Page, from: number, to: number, by?: "finger") =>
  drag(page, await pointIn(page, from), await pointIn(page, to), by);

/** Ends the half second in which a new control near the last tap ignores another, by one far away. */
export const forgetTap = (page: Page) =>
  page.evaluate(() => {
    dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch", clientX: -1000 }));
  });

/** Keys apart by spaces. */
export async function keys(page: Page, names: string) {
  for (const name of names.split(" ")) await page.keyboard.press(name);
}
