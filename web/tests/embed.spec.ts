import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { fieldsOf, LINED } from "./drawn";
import { button, engine, expect, open, pressInHeader, test } from "./helpers";
import { HARD, LARGE_HARD } from "./puzzles";
import { explanation } from "./replay";

const SCRIPT = "whydoku-replay.js";
const cellsIn = (within: Page | Locator) =>
  within.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
const wordsIn = (element: Locator) => element.locator(".step-words");
const counter = (element: Locator) => element.locator(".counter");

/** Opens a file with no character set, which has the script beside it. */
async function openPost(page: Page, html: string) {
  const path = test.info().outputPath("post.html");
  writeFileSync(path, `<!doctype html>${html}`);
  const requests = new Set<string | undefined>();
  page.on("request", (request) => requests.add(request.url().split("/").at(-1)));
  await page.goto(pathToFileURL(path).href);
  return { elements: await page.locator("whydoku-replay").all(), requests };
}

test("Share's code shows the same step in a plain file beside the script", async ({ page, t }) => {
  const pasted: { code: string; cells: unknown[]; words: string }[] = [];
  const title = `</whydoku-replay><script>throw 1</script>"'& {{ é }}`;
  const { puzzle, rules } = engine.generate({ size: 6, seed: 1, variant: "killer" });
  const links: Record<string, string | number>[] = [
    { ...fieldsOf({ puzzle, rules }), step: 9 },
    { puzzle: LARGE_HARD, alphabet: "0-F", step: 3 },
    fieldsOf({ ...LINED, title } as typeof LINED),
  ];
  for (const fields of links) {
    await open(page, { ...fields, path: "simplest" });
    await page.reload();
    await expect(counter(page.locator("main"))).toHaveText(/\d( \w+)?$/);
    const [cells, words] = [await cellsIn(page), await explanation(page).innerText()];
    await pressInHeader(page, t("Share", "Compartilhar"));
    await button(page, t("Embed in a page", "Incorporar em uma página")).click();
    const box = page.getByRole("textbox", { name: t("Code to paste", "Código para colar") });
    await expect(box).toHaveValue(/packed/);
    pasted.push({ code: await box.inputValue(), cells, words });
  }
  const saved = page.waitForEvent("download");
  await button(page, t("Download the script", "Baixar o script")).click();
  await (await saved).saveAs(test.info().outputPath((await saved).suggestedFilename()));

  // An editor may wrap long lines.
  const wrapped = pasted.map(({ code }) => code.replace(/[\w+/]{70}/g, "$&\n"));
  expect(wrapped.join("")).toMatch(/^[\n -~]+$/);
  const { elements, requests } = await openPost(page, wrapped.join(""));
  expect(elements).toHaveLength(pasted.length);
  for (const [at, element] of elements.entries()) {
    await element.getByRole("grid").waitFor();
    expect(await cellsIn(element)).toEqual(pasted[at]?.cells);
    if (at < 2) expect(await wordsIn(element).innerText()).toBe(pasted[at]?.words);
    else await expect(element.locator("cite")).toHaveText(title);
  }
  await expect(page.locator(".figure").first()).toBeAttached();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, t("Next step", "Próximo passo")).last().click();
  await expect(page.locator(".counter").last()).toHaveText(/^1 /);
  expect([...requests]).toEqual(["post.html", SCRIPT]);
});

test("the script plays stored traces and ranges, takes styles, and names faults", async ({
  page,
}) => {
  const file = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
  writeFileSync(test.info().outputPath(SCRIPT), file(`../dist/${SCRIPT}`));
  const nested = (trace: object, attributes = "") =>
    `<whydoku-replay ${attributes}><script type="application/json">${JSON.stringify(trace)}</script></whydoku-replay>`;
  const classic = engine.explain(HARD, { maxSteps: 9 });
  const killer = engine.explain(engine.generate({ size: 6, seed: 1, variant: "killer" }));
  const faults = [
    [nested(classic, 'step="99"'), 'step="99" must be from 0 to 9.'],
    [
      nested(classic, 'from="x" theme="pink"'),
      /from="x" must be.*theme="pink" must be light or dark/,
    ],
    [nested({ ...killer, layout: undefined }), /has no layout/],
    [nested({ ...killer, layout: { ...killer.layout, legend: 1 } }), /cannot be drawn/],
    ['<whydoku-replay packed="eJyrVg"></whydoku-replay>', /cut short/],
    [`<whydoku-replay puzzle="${HARD}"></whydoku-replay>`, /only plays stored steps/],
  ] as const;
  const { elements } = await openPost(
    page,
    `<html lang="en"><meta charset="utf-8"><script src="${SCRIPT}"></script>
    <style>whydoku-replay::part(card) { background: rgb(1, 2, 3) }</style>
    ${nested(classic, 'from="3" to="4"')}${nested(killer, 'step="2"')}
    ${faults.map(([html]) => html).join("")}${file("fixtures/embeds-1.html")}`,
  );
  const [range, caged, ...others] = elements as [Locator, Locator, ...Locator[]];
  await expect(counter(range)).toHaveText("3 of 9");
  await expect(range.getByRole("button", { name: "Previous step" })).toBeDisabled();
  await range.getByRole("button", { name: "Next step" }).click();
  await expect(wordsIn(range)).toHaveText(classic.steps[3]?.text ?? "");
  await expect(range.getByRole("button", { name: "Next step" })).toBeDisabled();
  await page.keyboard.press("Home");
  await expect(counter(range)).toHaveText("3 of 9");
  await expect(range.locator(".card")).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(caged.locator(".clue-text")).toHaveCount(killer.layout?.legend?.clues.length ?? -1);

  for (const [at, element] of others.entries()) {
    const message = faults[at]?.[1];
    if (message) await expect(element.getByRole("alert")).toHaveText(message);
    else {
      // A release wrote these, each with its step's words in it.
      const fallback = await element.evaluate((it) => it.textContent.replace(/ \([^(]*$/, ""));
      await expect(wordsIn(element)).toContainText(fallback);
    }
  }
  expect(others.length).toBeGreaterThan(faults.length);
});
