// `<whydoku-replay>` from the installed package, in plain HTML and bundled.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import sirv from "sirv";
import init, { explain, generate } from "../node.js";

await init();
const { puzzle } = generate({ seed: 1, level: "hard" });
const trace = explain(puzzle);
const HOST_STYLE = "<style>body { margin: 0; font-size: 40px } button { display: none }</style>";

/** Opens a page of a folder, as a static host serves it. */
export async function visit(context, browser, root, name) {
  const server = createServer(sirv(root)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const page = await browser.newPage({ viewport: { width: 320, height: 700 } });
  context.after(() => page.close().then(() => server.close()));
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`http://127.0.0.1:${server.address().port}/${name}`);
  return { page, requests };
}

export function testElement(folder, browser) {
  const told = (within) => within.getByRole("status", { name: /^Expl/ });
  const words = async (within) => (await told(within).textContent()).replace(/\s+/g, " ").trim();

  test("the element shows stored traces in plain HTML, each on its own and with no wasm", async (context) => {
    writeFileSync(join(folder, "trace.json"), JSON.stringify(trace));
    writeFileSync(
      join(folder, "plain.html"),
      `<!doctype html>${HOST_STYLE}
      <script type="module" src="node_modules/whydoku/web/element/element.js"></script>
      <whydoku-replay src="trace.json" step="3"></whydoku-replay>
      <whydoku-replay src="trace.json" step="9"></whydoku-replay>
      <whydoku-replay trace='{"version":1}'></whydoku-replay>
      <script>
        window.heard = [];
        addEventListener("step", ({ detail }) => heard.push(detail.step));
        addEventListener("keydown", ({ key }) => heard.push(key));
      </script>`,
    );
    const { page, requests } = await visit(context, browser(), folder, "plain.html");
    const [first, second] = [0, 1].map((at) => page.locator("whydoku-replay").nth(at));
    await second.getByRole("grid").waitFor();
    await first.getByRole("button", { name: "Next step" }).click();
    await page.keyboard.press("ArrowRight");
    await page.waitForFunction(() => window.heard.includes(5));
    assert.deepEqual(await page.evaluate(() => window.heard.toSorted()), [3, 4, 5, 9]);
    assert.equal(await words(first), trace.steps[4].text);
    assert.equal(await words(second), trace.steps[8].text);
    assert.match(await page.getByRole("alert").textContent(), /not a trace: puzzle/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    assert.deepEqual(
      requests.filter((url) => /wasm/.test(url)),
      [],
    );

    const ink = () => told(first).evaluate((it) => getComputedStyle(it).color);
    const light = await ink();
    await page.emulateMedia({ colorScheme: "dark" });
    assert.notEqual(await ink(), light);
  });

  test("the element explains a puzzle when esbuild has bundled it", async (context) => {
    const [entry, root] = [join(folder, "element-entry.js"), join(folder, "element-bundle")];
    writeFileSync(entry, 'import "whydoku/element";');
    const { build } = await import("esbuild");
    for (const format of ["esm", "iife"]) {
      await build({
        entryPoints: [entry],
        outfile: join(root, `${format}.js`),
        bundle: true,
        format,
        logLevel: "error",
      });
      writeFileSync(
        join(root, `${format}.html`),
        `<!doctype html><script type="module" src="${format}.js"></script>
        <whydoku-replay puzzle="${puzzle}" step="2"></whydoku-replay>`,
      );
      const { page } = await visit(context, browser(), root, `${format}.html`);
      await page.getByText(`2 of ${trace.steps.length}`).first().waitFor();
      assert.equal(await words(page), trace.steps[1].text);
    }
  });

  test("the element explains a puzzle in a Vite app", async (context) => {
    const root = join(folder, "element-app");
    mkdirSync(root);
    writeFileSync(
      join(root, "index.html"),
      `<!doctype html><script type="module">import "whydoku/element";</script>
      <whydoku-replay puzzle="${puzzle}" step="25" lang="pt-BR"></whydoku-replay>`,
    );
    await (await import("vite")).build({ root, logLevel: "error" });
    const { page } = await visit(context, browser(), join(root, "dist"), "");
    await page.getByText(`25 de ${trace.steps.length}`, { exact: true }).waitFor();
    assert.equal(await page.getByRole("gridcell").count(), 81);
    const { text } = explain(puzzle, { lang: "pt-BR" }).steps[24];
    assert.equal(await words(page), text);
  });
}
