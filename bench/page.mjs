// `npm run bench:page -- [PUZZLE]...`: how long the built page keeps people waiting, in Chromium.
// With `--photo [JPEG]...` it times only the reading of a photo.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../js/serve.mjs";
import { root } from "../scripts/lib/run.mjs";
import { installBrowser } from "../scripts/lib/setup.mjs";
import { explaining, JOURNEYS, LEVELS, slowestNewPuzzle } from "./lib/journeys.mjs";
import { drawPhoto, timePhoto } from "./lib/photo.mjs";
import { duration, table } from "./lib/report.mjs";

/** @import { Page } from "@playwright/test" */

const address = await serve(join(root, "web", "dist"), 0);
const browser = await chromium.launch({
  executablePath: await installBrowser(),
  args: ["--disable-gpu"],
});

/**
 * Runs `visit` in a browser that has never seen the page.
 * @template Result
 * @param {(page: Page) => Promise<Result>} visit
 * @returns {Promise<Result>}
 */
async function asNewVisitor(visit) {
  const viewport = { width: 1280, height: 860 };
  const context = await browser.newContext({ baseURL: address, locale: "en-US", viewport });
  context.setDefaultTimeout(120_000);
  return visit(await context.newPage()).finally(() => context.close());
}

/**
 * @param {Page} page
 * @param {(page: Page) => Promise<void>} journey
 * @returns {Promise<string>}
 */
async function longestTask(page, journey) {
  let longest = 0;
  await page.exposeFunction("noteTask", (/** @type {number} */ milliseconds) => {
    longest = Math.max(longest, milliseconds);
  });
  await page.addInitScript(`new PerformanceObserver((tasks) =>
    tasks.getEntries().forEach((task) => noteTask(task.duration))).observe({ type: "longtask" })`);
  await journey(page);
  await page.waitForTimeout(500);
  // The browser reports no task that is shorter.
  return longest ? duration(longest / 1000) : "under 50 ms";
}

/**
 * @param {string[]} files
 * @returns {Promise<void>}
 */
async function reportPhotos(files) {
  const photos = files.map((file) => [file, readFileSync(file, "base64")]);
  const rows = [];
  for (const [name = "", photo = ""] of [
    ["12 megapixels", await asNewVisitor(drawPhoto)],
    ...photos,
  ]) {
    const runs = [];
    for (const _ of [1, 2, 3])
      runs.push(await asNewVisitor((page) => timePhoto(browser, page, photo)));
    const [clock, processor] = [runs.map(([it]) => it), runs.map(([, it]) => it)];
    rows.push([name, duration(Math.max(...clock)), duration(Math.max(...processor))]);
  }
  console.log(`${table(["Photo, the slowest of 3", "Drop to reading", "Processor time"], rows)}\n`);
}

const isPhotoOnly = process.argv[2] === "--photo";
await reportPhotos(isPhotoOnly ? process.argv.slice(3) : []);
if (isPhotoOnly) {
  await browser.close();
  process.exit();
}

const given = process.argv.slice(2).map((puzzle) => [puzzle, explaining(puzzle)]);
const tasks = [];
for (const [name, journey] of Object.entries({ ...JOURNEYS, ...Object.fromEntries(given) })) {
  tasks.push([name, await asNewVisitor((page) => longestTask(page, journey))]);
}
console.log(table(["Journey", "Longest task"], tasks));

const waits = [];
for (const size of [9, 16]) {
  const row = [`${size}x${size}`];
  for (const level of LEVELS) {
    row.push(duration(await asNewVisitor((page) => slowestNewPuzzle(page, size, level))));
  }
  waits.push(row);
}
console.log(`\n${table(["Slowest new puzzle", ...LEVELS], waits)}`);

await browser.close();
process.exit();
