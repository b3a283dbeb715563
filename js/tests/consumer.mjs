// Uses the installed package as a user would, from an empty folder outside the checkout.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { commandLine, root } from "../../scripts/lib/run.mjs";
import { installBrowser } from "../../scripts/lib/setup.mjs";
import { testElement } from "./element.mjs";
import { testManual } from "./manual.mjs";

const PROGRAM = `
import init, { explain, generate, solve } from "whydoku";
await init();
const { puzzle, solution } = generate({ size: 9, seed: 1 });
const answer = solve(puzzle);
const trace = explain(puzzle, { solver: "stack" });
const report = [answer.verdict, answer.solution === solution, trace.result].join(" ");
`;
const EXPECTED = "unique true solved";
const tsc = join(root, "node_modules/typescript/bin/tsc");

// The settings of the npm that runs the tests must not leak into the user's.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST|INIT_CWD)/.test(name)),
);

export function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), "whydoku-"));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const runIn = (cwd, program, ...args) =>
  execFileSync(...commandLine(program, args), { cwd, env, encoding: "utf8" }).trim();

/** Declares the tests of the package that `specifier(folder)` names to `npm install`. */
export function testInstalled(specifier) {
  const folder = emptyFolder();
  const write = (name, text) => writeFileSync(join(folder, name), text);
  let browser;

  before(async () => {
    write("package.json", '{ "private": true, "type": "module" }');
    runIn(folder, "npm", "install", specifier(folder));
    const executablePath = await installBrowser();
    browser = await (await import("@playwright/test")).chromium.launch({ executablePath });
  });
  after(() => browser?.close());

  test("works in Node", () => {
    write("node.js", `${PROGRAM}console.log(report);`);
    assert.equal(runIn(folder, process.execPath, "node.js"), EXPECTED);
  });

  test("the element can be imported on a server", () => {
    write("server.js", 'import "whydoku/element"; console.log("imported");');
    for (const flags of [[], ["--conditions=production"]])
      assert.equal(runIn(folder, process.execPath, ...flags, "server.js"), "imported");
  });

  test("has types", () => {
    const misuse = '// @ts-expect-error\nexplain(puzzle, { solver: "magic" });\n';
    const use = 'import type { Step } from "whydoku";\nconst steps: Step[] = trace.steps;\n';
    write("typed.ts", PROGRAM + misuse + use);
    const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
    assert.equal(runIn(folder, process.execPath, tsc, ...options, "typed.ts"), "");
  });

  testManual(
    folder,
    () => browser,
    (...args) => runIn(folder, process.execPath, ...args),
  );

  test("ships the licences and credits of what it and its page embed", () => {
    const shipped = (path) => readFileSync(join(folder, "node_modules/whydoku", path), "utf8");
    const both = [
      /SIL OPEN FONT LICENSE/,
      /Baptiste Wicht.*CC BY 4\.0/s,
      /Alex Kubiesa/,
      /MNIST/,
      /^hand .*caveat/m,
      /^react-dom \d/m,
      /Copyright \(c\) Meta Platforms/,
      /^wasm-bindgen \d/m,
      /^encoding_rs \d.*WHATWG/ms,
      /The Rust Project/,
    ];
    for (const [path, own] of [
      ["THIRD-PARTY-NOTICES.txt", [/^zune-jpeg \d/m]],
      ["web/dist/THIRD-PARTY-NOTICES.txt", [/^zustand \d/m, /^lz-string \d/m, /^workbox-core \d/m]],
    ]) {
      for (const credit of [...both, ...own])
        assert.ok(credit.test(shipped(path)), `${path}: ${credit}`);
    }
    assert.match(shipped("LICENSE"), /MIT/);
  });

  test("works in the development server of Vite 7, which moves what it bundles ahead", async (context) => {
    const app = join(folder, "vite-7");
    mkdirSync(app);
    writeFileSync(join(app, "package.json"), '{ "private": true, "type": "module" }');
    runIn(app, "npm", "install", "vite@7");
    writeFileSync(
      join(app, "index.html"),
      '<!doctype html><body><script type="module" src="/app.js"></script>',
    );
    const others =
      'import "whydoku/element"; import initScan from "whydoku/scan"; await initScan();';
    const html = '"<output>" + report + "</output><whydoku-replay step=1 puzzle=" + puzzle + ">"';
    writeFileSync(join(app, "app.js"), `${others}${PROGRAM}document.body.innerHTML = ${html};`);
    const vite = await import(pathToFileURL(join(app, "node_modules/vite/dist/node/index.js")));
    const host = { host: "127.0.0.1", port: await freePort() };
    const server = await (
      await vite.createServer({ root: app, logLevel: "warn", server: host })
    ).listen();
    const page = await browser.newPage();
    context.after(() => page.close().then(() => server.close()));
    await page.goto(server.resolvedUrls.local[0]);
    assert.equal(await page.locator("body > output").textContent(), EXPECTED);
    await page.getByRole("grid").waitFor();
  });

  test("works in a Vite app, in development and built", async () => {
    write("index.html", '<!doctype html><body><script type="module" src="/app.js"></script>');
    write("app.js", `${PROGRAM}document.body.innerHTML = "<output>" + report + "</output>";`);
    const vite = await import("vite");
    const host = { host: "127.0.0.1", port: await freePort() };
    const config = { root: folder, logLevel: "warn", server: host, preview: host };
    await vite.build(config);
    for (const start of [
      async () => (await vite.createServer(config)).listen(),
      () => vite.preview(config),
    ]) {
      const server = await start();
      const page = await browser.newPage();
      try {
        await page.goto(server.resolvedUrls.local[0]);
        assert.equal(await page.locator("output").textContent(), EXPECTED);
      } finally {
        await page.close();
        await server.close();
      }
    }
  });

  test("works bundled by esbuild, for Node and for a browser", async () => {
    const { build } = await import("esbuild");
    const [head, ...body] = PROGRAM.trim().split("\n");
    write("entry.js", `${head}(async () => { ${body.join("")} console.log(report); })();`);
    // Away from node_modules, as a bundle is once it is shipped.
    const elsewhere = emptyFolder();
    const bundle = async (platform, format, name) => {
      const [entryPoints, outfile] = [[join(folder, "entry.js")], join(elsewhere, name)];
      await build({ entryPoints, outfile, bundle: true, platform, format, logLevel: "error" });
      return outfile;
    };
    for (const [format, name] of Object.entries({ esm: "app.mjs", cjs: "app.cjs" })) {
      assert.equal(
        runIn(elsewhere, process.execPath, await bundle("node", format, name)),
        EXPECTED,
      );
    }
    for (const [format, type] of Object.entries({ esm: "module", iife: "text/javascript" })) {
      const page = await browser.newPage();
      const logged = page.waitForEvent("console");
      await page.addScriptTag({ path: await bundle("browser", format, "app.js"), type });
      assert.equal((await logged).text(), EXPECTED);
      await page.close();
    }
  });

  test("exports the wasm file, which init takes", () => {
    const bytes = 'fs.readFileSync(new URL(import.meta.resolve("whydoku/whydoku.wasm")))';
    const program = PROGRAM.replace("init()", `init(${bytes})`);
    write("bytes.js", `import fs from "node:fs";${program}console.log(report);`);
    assert.equal(runIn(folder, process.execPath, "bytes.js"), EXPECTED);
  });

  testElement(folder, () => browser);

  test("whydoku-web serves the working page, and nothing else", async (context) => {
    // What npm puts in .bin is a link to the script, or on Windows a batch file.
    assert.ok(existsSync(join(folder, "node_modules/.bin/whydoku-web")));
    const script = join(folder, "node_modules/whydoku/js/whydoku-web.mjs");
    const command = (port) => [process.execPath, [script, "--port", port]];
    const server = spawn(...command("0"), { stdio: ["ignore", "pipe", "inherit"] });
    context.after(() => server.kill());
    const [address] = /http\S+/.exec(String(await once(server.stdout, "data")));
    const page = await browser.newPage({ locale: "en-US" });
    await page.goto(`${address}#puzzle=1.3..4.22.4..3.1&step=1`);
    await page
      .getByRole("status", { name: "Explanation" })
      .getByText(/r\dc\d/)
      .first()
      .waitFor();
    assert.equal((await fetch(`${address}..%2f..%2fpackage.json`)).status, 404);

    const again = (port) => () => execFileSync(...command(port), { stdio: "pipe" });
    assert.throws(again(new URL(address).port), /is in use.*games saved on this port/s);
    assert.throws(again("http"), /--port takes a number/);
  });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
