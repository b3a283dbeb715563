// `npm run bench:page -- [--write] [PUZZLE]...`: how long the built page keeps people waiting, in
// Chromium. `--write` puts the results in docs/performance.md.
// With `--photo [JPEG]...` it times only the reading of a photo, and with `--opening` only a link's opening.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { serve } from "../js/serve.mjs";
import { root } from "../scripts/lib/run.mjs";
import { installBrowser } from "../scripts/lib/setup.mjs";
import { explaining, JOURNEYS, LEVELS, NEW_PUZZLES, slowestNewPuzzle } from "./lib/journeys.mjs";
import { writeSections } from "./lib/manual.mjs";
import { drawPhoto, timePhoto } from "./lib/photo.mjs";
import { duration, table } from "./lib/report.mjs";

/** @import { Page } from "@playwright/test" */

const { values, positionals } = parseArgs({
  options: { write: { type: "boolean" }, photo: { type: "boolean" }, opening: { type: "boolean" } },
  allowPositionals: true,
});
const site = join(root, "web", "dist");
const address = await serve(site, 0);
const gzippedSizes = new Map(
  readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name, parentPath }) => [name, gzipSync(readFileSync(join(parentPath, name))).length]),
);
const browser = await chromium.launch({
  executablePath: await installBrowser(),
  args: ["--disable-gpu"],
});

/**
 * Runs `visit` in a browser that has never seen the page.
 * @template Result
 * @param {(page: Page) => Promise<Result>} visit
 * @param {"allow" | "block"} [serviceWorkers]
 * @returns {Promise<Result>}
 */
async function asNewVisitor(visit, serviceWorkers = "allow") {
  const viewport = { width: 1280, height: 860 };
  const context = await browser.newContext({
    baseURL: address,
    locale: "en-US",
    viewport,
    serviceWorkers,
  });
  context.setDefaultTimeout(120_000);
  return visit(await context.newPage()).finally(() => context.close());
}

/**
 * @param {Page} page
 * @param {(page: Page) => Promise<void>} journey
 * @returns {Promise<number>}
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
  return longest / 1000;
}

/**
 * The browser reports no task that is shorter.
 * @param {number} seconds
 */
const taskTime = (seconds) => (seconds ? duration(seconds) : "under 50 ms");

const BYTES_A_SECOND = 10_000_000 / 8;
/** From `whydoku generate --seed 1 --level hard`. */
const LINKED = "...3.....1......56.9....4..3....17...4..7.2........9.4...6.3..78..5.........4.3.9";

/**
 * The seconds from opening a link to its board and to its first step, on a 10 Mbit/s line to a host
 * that compresses. The line is played here, since Chromium's own throttling passes workers over.
 * @param {Page} page
 * @returns {Promise<{ board: number, step: number, bytes: number }>}
 */
async function opening(page) {
  let [bytes, lineIsFree] = [0, 0];
  await page.context().route("**/*", async (route) => {
    const size = gzippedSizes.get(basename(new URL(route.request().url()).pathname)) ?? 0;
    bytes += size;
    lineIsFree = Math.max(lineIsFree, performance.now()) + (1000 * size) / BYTES_A_SECOND;
    await setTimeout(lineIsFree - performance.now());
    await route.continue();
  });
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  await page.goto(`./index.html#puzzle=${LINKED}`, { waitUntil: "commit" });
  await page.getByRole("grid").waitFor();
  const board = elapsed();
  await page.getByRole("button", { name: "Next step" }).click();
  await page
    .getByRole("status", { name: "Explanation" })
    .filter({ hasText: /r\dc\d/ })
    .waitFor();
  return { board, step: elapsed(), bytes };
}

/** @returns {Promise<string>} */
async function openingTable() {
  const runs = [];
  // A service worker would fetch the rest of the site as well.
  for (const _ of [1, 2, 3]) runs.push(await asNewVisitor(opening, "block"));
  const kilobytes = Math.ceil(Math.max(...runs.map(({ bytes }) => bytes)) / 1000);
  return table(
    ["From opening a link on a 10 Mbit/s line, the slowest of 3", "Time", "Target"],
    [
      ["To the board", duration(Math.max(...runs.map(({ board }) => board))), ""],
      [
        `To the first step (${kilobytes} kB gzipped)`,
        duration(Math.max(...runs.map(({ step }) => step))),
        "2 s",
      ],
    ],
  );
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

if (!values.photo) {
  const opening = await openingTable();
  console.log(`${opening}\n`);
  if (values.write) writeSections({ opening });
}
if (!values.opening) await reportPhotos(values.photo ? positionals : []);
if (values.photo || values.opening) {
  await browser.close();
  process.exit();
}

const given = positionals.map((puzzle) => [puzzle, explaining(puzzle)]);
const tasks = [];
for (const [name, journey] of Object.entries({ ...JOURNEYS, ...Object.fromEntries(given) })) {
  tasks.push({ name, seconds: await asNewVisitor((page) => longestTask(page, journey)) });
}
console.log(
  table(
    ["Journey", "Longest task"],
    tasks.map(({ name, seconds }) => [name, taskTime(seconds)]),
  ),
);

const waits = [];
for (const size of [9, 16]) {
  const seconds = [];
  for (const level of LEVELS) {
    seconds.push(await asNewVisitor((page) => slowestNewPuzzle(page, size, level)));
  }
  waits.push({ board: `${size}x${size}`, seconds });
}
const byLevel = waits.map(({ board, seconds }) => [board, ...seconds.map(duration)]);
console.log(`\n${table(["Slowest new puzzle", ...LEVELS], byLevel)}`);

const longest = Math.max(...tasks.map(({ seconds }) => seconds));
const summary = table(
  ["Measure", "Result", "Target"],
  [
    ...waits.map(({ board, seconds }) => [
      `A new ${board} of any level, the slowest of ${NEW_PUZZLES} presses in a row`,
      duration(Math.max(...seconds)),
      "1 s",
    ]),
    [
      "Longest main-thread task, over the [heaviest journeys](../bench/lib/journeys.mjs)",
      taskTime(longest),
      "200 ms",
    ],
  ],
);
console.log(`\n${summary}`);
if (values.write) writeSections({ page: summary });

await browser.close();
process.exit();
