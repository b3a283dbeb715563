import { readFileSync } from "node:fs";
import { test as base, expect, type Page, type Route } from "@playwright/test";
import axe from "axe-core";
import lz from "lz-string";
import * as reader from "../../wasm/page/reader.js";
import * as engine from "../../wasm/page/whydoku.js";

engine.initSync({
  module: readFileSync(new URL("../../wasm/page/whydoku_bg.wasm", import.meta.url)),
});
reader.initSync({
  module: readFileSync(new URL("../../wasm/page/reader_bg.wasm", import.meta.url)),
});

export { engine, expect, reader };

interface Fixtures {
  /** Picks the words for the project's language. */
  t: <Words>(en: Words, ptBR: Words) => Words;
  /** Answers for another host. Only requests that it is there for are let pass. */
  standIn: (origin: string, answer: (route: Route) => unknown) => Promise<void>;
  /** How the addresses start that a test may ask for. */
  allowed: string[];
  guard: undefined;
}

/** Every test also fails on an uncaught error, or on a request to another host. */
export const test = base.extend<Fixtures>({
  t: ({ locale }, use) => use((en, ptBR) => (locale === "pt-BR" ? ptBR : en)),
  allowed: ({ baseURL }, use) => use([baseURL ?? ""]),
  standIn: ({ context, allowed }, use) =>
    use(async (origin, answer) => {
      await context.route((url) => url.origin === origin, answer);
      allowed.push(`${origin}/`);
    }),
  guard: [
    async ({ context, allowed }, use) => {
      const faults: string[] = [];
      context.on("weberror", (thrown) => faults.push(String(thrown.error())));
      context.on("request", (request) => {
        const url = request.url();
        if (/^http/.test(url) && !allowed.some((it) => url.startsWith(it))) faults.push(url);
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens the page at a link. */
export const open = (page: Page, fields: Record<string, string | number> = {}) =>
  page.goto(
    `./#${Object.entries(fields)
      .map((field) => field.join("="))
      .join("&")}`,
  );

/** A variant's rules, as a link's field. */
export const packed = (rules: object) =>
  encodeURIComponent(lz.compressToEncodedURIComponent(JSON.stringify(rules)));

export const linkField = (page: Page, name: string) =>
  new URLSearchParams(new URL(page.url()).hash.slice(1)).get(name);

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

/** The first board's digits in the line form, as a screen reader gets them. */
export async function boardLine(page: Page): Promise<string> {
  const labels = await page
    .locator("[role=grid]")
    .first()
    .locator("[role=gridcell]")
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ""));
  return labels.map((label) => /: ([0-9A-P]),/.exec(label)?.[1] ?? ".").join("");
}

/** Presses a button of the header, which narrow screens keep in a menu. */
export async function pressInHeader(page: Page, name: string | RegExp) {
  const header = page.getByRole("banner");
  await header.waitFor();
  const shown = header.getByRole("button", { name });
  if (await shown.isVisible()) return shown.click();
  await header.getByRole("button", { name: /^(More|Mais)$/ }).click();
  await page.getByRole("menuitem", { name }).click();
}

/** Goes to a view by its tab, which a phone keeps in a menu. */
export async function showView(page: Page, name: string | RegExp) {
  const views = page.getByRole("navigation");
  await views.waitFor();
  if (await views.getByRole("link").count()) return views.getByRole("link", { name }).click();
  await views.getByRole("button").click();
  await page.getByRole("menuitemradio", { name }).click();
}

/** Runs axe on the page as it stands, in the light and the dark theme. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    // Only colours differ between the themes.
    const only: axe.RunOptions =
      colorScheme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
    const violations = await page.evaluate(async (only) => {
      const { run } = (window as unknown as { axe: typeof axe }).axe;
      const { violations } = await run({ ...only, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
      );
    }, only);
    expect(violations, colorScheme).toEqual([]);
  }
}

/** The controls on screen that are smaller than a 44 px touch target. */
export const smallTargets = (page: Page) =>
  page.locator("button, a, input, select").evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        return control.checkVisibility() && Math.min(width, height) < 43.5;
      })
      .map((control) => control.outerHTML.slice(0, 120)),
  );
