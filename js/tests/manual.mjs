// The manual's JavaScript and HTML, run against the installed package. `cli/tests/cli/manual.rs`
// has the other kinds of block, and fails on a kind that no test runs.

import assert from "node:assert/strict";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/run.mjs";
import init, { explain, generate } from "../node.js";
import { visit } from "./element.mjs";

await init();

const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const blocks = ["README.md", ...docs.map((name) => `docs/${name}`)].flatMap((page) => {
  const found = readFileSync(join(root, page), "utf8").matchAll(
    /^ *(```+|~~~+)(\w*)\n(.*?)^ *\1/gms,
  );
  const name = (at) => `${page.replace(/\W/g, "-")}-${at}`;
  return [...found].map(([, , kind, text], at) => ({ page, name: name(at), kind, text }));
});
const blocksOf = (wanted) => blocks.filter(({ kind }) => kind === wanted);

/** `node` runs Node in the `folder`, and gives what it prints. */
export function testManual(folder, browser, node) {
  const killer = explain(generate({ seed: 1, variant: "killer" }));
  const write = (name, text) => writeFileSync(join(folder, name), text);

  test("the manual's JavaScript compiles and runs", () => {
    copyFileSync(join(root, "scan/tests/pictures/newspaper.jpg"), join(folder, "photo.jpg"));
    const examples = blocksOf("js");
    for (const { name, text } of examples) write(`${name}.ts`, text);
    const options = ["--strict", "--module", "nodenext", "--target", "es2022", "--types", "node"];
    options.push("--typeRoots", join(root, "node_modules/@types"));
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    assert.equal(node(tsc, ...options, ...examples.map(({ name }) => `${name}.ts`)), "");
    assert.ok(examples.length >= 3);
    for (const { name, text } of examples) {
      const printed = node(`${name}.js`);
      if (text.includes("step.text")) assert.match(printed, /r\dc\d is \d/, name);
    }
  });

  test("the README's example explains a variant by its rules", () => {
    const { text } = blocksOf("js").find(({ page }) => page === "README.md");
    write("variant.js", text.replace("seed: 1", 'seed: 1, variant: "killer"'));
    assert.equal(killer.result, "solved");
    assert.equal(node("variant.js"), killer.steps.map((step) => step.text).join("\n"));
  });

  test("the manual's HTML shows its replays, with no bundler", async (context) => {
    const script = createRequire(join(folder, "any.js")).resolve("whydoku/whydoku-replay.js");
    copyFileSync(script, join(folder, "whydoku-replay.js"));
    write("killer.jsonl", JSON.stringify(killer));
    assert.ok(blocksOf("html").length > 0);
    for (const { name, text } of blocksOf("html")) {
      write(`${name}.html`, `<!doctype html>${text}`);
      const { page } = await visit(context, browser(), folder, `${name}.html`);
      for (const element of await page.locator("whydoku-replay").all())
        await element.locator("[role=grid], [role=alert]").first().waitFor();
      assert.deepEqual(await page.getByRole("alert").allTextContents(), [], name);
      assert.deepEqual(await page.pageErrors(), [], name);
    }
  });
}
