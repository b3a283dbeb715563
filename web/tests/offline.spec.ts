import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { test as base, type Page } from "@playwright/test";
import { boardLine, button, expect } from "./helpers";
import { actOnStep } from "./replay";
import { emptyCells, heading, puzzle, solution, withCell, write } from "./writing";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A file that only the first version has. */
const DROPPED = /assets\/EntryView-[\w-]+\.js/;

/** A host for the built site, which can publish a new version or go down. */
class Host {
  version = 1;
  private readonly server = createServer(async ({ url = "" }, response) => {
    const file = url.replace(/^\/deep\/er\/|\?.*/g, "") || "index.html";
    const isGone = this.version > 1 && DROPPED.test(file);
    const path = new URL(`../dist/${file}`, import.meta.url);
    const bytes = isGone ? undefined : await readFile(path).catch(() => undefined);
    response.writeHead(bytes ? 200 : 404, {
      "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      "cache-control": "no-store",
    });
    response.end(file === "sw.js" ? this.worker(String(bytes)) : bytes);
  });

  private worker(code: string) {
    return this.version > 1 ? code.replace(new RegExp(`{url:"${DROPPED.source}".*?},`), "") : code;
  }

  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/deep/er/`;
  }

  stop() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

const test = base.extend<{ host: Host }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
  host: async ({}, use) => {
    const host = new Host();
    await use(host);
    host.stop();
  },
});

test.use({ serviceWorkers: "allow" });

const isControlled = () => navigator.serviceWorker.controller?.state === "activated";

test("after one visit it can be installed, and every view works with the host down", async ({
  page,
  context,
  host,
}) => {
  const site = await host.start();
  await page.goto(site);
  await page.waitForFunction(isControlled);
  const devTools = await context.newCDPSession(page);
  const { errors, manifest } = await devTools.send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], site, site]);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  // A test's browser is private, which alone rules out installing.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await page.close();
  host.stop();

  const offline = await context.newPage();
  await offline.goto(`${site}?from=elsewhere#view=play&puzzle=${puzzle}`);
  await button(offline, /^(Hint|Dica)$/).click();
  await expect(heading(offline)).toHaveText(/Where to look|Onde olhar/);
  for (const [fields, sign] of [
    ["view=enter", ".entry"],
    ["view=print", ".paper-grid"],
    ["view=algorithms", "[role=grid]"],
    ["step=1", ".prose"],
  ]) {
    await offline.goto(`${site}#${fields}&puzzle=${puzzle}`);
    await expect(offline.locator(sign ?? "").first()).toBeVisible();
  }
  await actOnStep(offline, /^(Copy as picture|Copiar como imagem)$/);
  await expect(offline.locator(".toast")).toHaveText(/copied|downloaded|copiada|baixada/);
});

test("a new version waits to be taken, and the game survives it", async ({ page, host }) => {
  const [cell = 0] = emptyCells(puzzle);
  await page.goto(`${await host.start()}#view=play&puzzle=${puzzle}`);
  await page.waitForFunction(isControlled);
  await write(page, cell, solution[cell] ?? "");
  host.version++;
  await page.reload();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([page.waitForEvent("load"), button(page, /^(Update|Atualizar)$/).click()]);
  await expect.poll(() => boardLine(page)).toBe(withCell(puzzle, cell, solution[cell] ?? ""));
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("Update leaves other tabs working on their version, until they ask", async ({
  page,
  context,
  host,
}) => {
  const site = await host.start();
  await page.goto(`${site}#puzzle=${puzzle}`);
  await page.waitForFunction(isControlled);
  const other = await context.newPage();
  await other.goto(`${site}#puzzle=${puzzle}`);
  await other.evaluate(() => Object.assign(window, { isUnreloaded: true }));
  host.version++;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const update = (tab: Page) => button(tab, /^(Update|Atualizar)$/);
  await update(other).waitFor();
  await Promise.all([page.waitForEvent("load"), update(page).click()]);
  await page.waitForFunction(isControlled);

  await other.goto(`${site}#view=enter&puzzle=${puzzle}`);
  await expect(other.locator(".entry")).toBeVisible();
  expect(await other.evaluate(() => "isUnreloaded" in window)).toBe(true);
  await Promise.all([other.waitForEvent("load"), update(other).click()]);
});
