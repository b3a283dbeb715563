// Putting results in the manual.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/run.mjs";

/**
 * Replaces what follows `<!-- bench:NAME -->` in docs/performance.md, for each section given.
 * @param {Record<string, string | false>} sections
 * @returns {void}
 */
export function writeSections(sections) {
  const page = join(root, "docs", "performance.md");
  const text = readFileSync(page, "utf8").replace(
    /(<!-- bench:(\w+) -->\n).*?(<!-- \/bench -->)/gs,
    (old, open, name, close) => (sections[name] ? `${open}${sections[name]}\n${close}` : old),
  );
  writeFileSync(page, text);
}
