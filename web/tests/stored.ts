import type { Page } from "@playwright/test";

/** What a link put on screen, less all wording: each board's digits and marks, and the step. */
export function shown(page: Page) {
  return page.evaluate(() => {
    const all = (selector: string, within: ParentNode = document) => [
      ...within.querySelectorAll(selector),
    ];
    const symbols = (cell: Element) => cell.ariaLabel?.split(":")[1]?.match(/\b[0-9A-P]+\b/g) ?? [];
    const digitsOf = (grid: Element) =>
      all("[role=gridcell]", grid).map((cell) => symbols(cell).join("") || ".");
    return {
      boards: all("main [role=grid]").map((grid) => digitsOf(grid).join(" ")),
      counter: document.querySelector(".counter")?.textContent?.match(/\d+/g)?.join("/") ?? "",
      printed: all(".paper-grid")
        .slice(0, 2)
        .map((grid) => grid.textContent),
    };
  });
}

/** The digits of every grid on paper: the puzzles, and then their answers. */
export async function printed(page: Page) {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  return page.locator(".paper-grid").allTextContents();
}
