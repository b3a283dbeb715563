// How long the page takes over a 12-megapixel photo.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/run.mjs";

/** @import { Browser, Page } from "@playwright/test" */

/**
 * One of the tests' pictures as a JPEG of 4032x3024, with enough grain to weigh what a phone's does.
 * @param {Page} page
 * @returns {Promise<string>} Its bytes in base 64.
 */
export function drawPhoto(page) {
  const picture = readFileSync(join(root, "scan", "tests", "pictures", "handwritten.jpg"));
  return page.evaluate(async (base64) => {
    const file = await (await fetch(`data:image/jpeg;base64,${base64}`)).blob();
    const canvas = Object.assign(document.createElement("canvas"), { width: 4032, height: 3024 });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.drawImage(await createImageBitmap(file), 0, -504, 4032, 4032);
    const image = context.getImageData(0, 0, canvas.width, canvas.height);
    let seed = 1;
    for (let at = 0; at < image.data.length; at += 4) {
      seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
      image.data[at + 1] = (image.data[at + 1] ?? 0) + (seed >>> 28) - 8;
    }
    context.putImageData(image, 0, 0);
    return canvas.toDataURL("image/jpeg", 0.92).split(",")[1] ?? "";
  }, picture.toString("base64"));
}

/**
 * @param {Browser} browser
 * @returns {Promise<number>} The seconds of processor time that all its processes have used.
 */
async function processorTime(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/**
 * Seconds from the drop of a photo to the frame after its reading is drawn, the reader's download
 * and compilation included: by the clock, and of processor time.
 * @param {Browser} browser
 * @param {Page} page
 * @param {string} photo In base 64.
 * @returns {Promise<[number, number]>}
 */
export async function timePhoto(browser, page, photo) {
  await page.goto("#view=enter");
  await page.getByRole("grid").waitFor();
  const dataTransfer = await page.evaluateHandle((base64) => {
    const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
    const data = new DataTransfer();
    data.items.add(new File([bytes], "photo.jpg", { type: "image/jpeg" }));
    return data;
  }, photo);
  await page.waitForTimeout(2000);
  const before = await processorTime(browser);
  const seconds = await page.evaluate(async (dataTransfer) => {
    const start = performance.now();
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    await new Promise((resolve, reject) => {
      new MutationObserver(() => {
        if (document.querySelector('.scan-review[style*="url("]')) resolve(undefined);
        else if (document.querySelector(".scan-refusal")) reject(new Error("it was not read"));
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
  }, dataTransfer);
  return [seconds, (await processorTime(browser)) - before];
}
