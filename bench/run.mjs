// `npm run bench -- --help`

import { existsSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { announce, fail, root } from "../scripts/lib/run.mjs";
import { at } from "./lib/at.mjs";
import { openBaseline } from "./lib/builds.mjs";
import { writeSections } from "./lib/manual.mjs";
import { build, readLines } from "./lib/programs.mjs";
import { randomSource } from "./lib/puzzles.mjs";
import { baselineTable, chart, comparisonTable } from "./lib/report.mjs";
import { explain, generate, hardest, rate, short } from "./rows/reasoning.mjs";
import { candidates, count, sukaku, variants } from "./rows/searching.mjs";
import { settingTable } from "./rows/setting.mjs";
import { awkward, sparse, top44 } from "./rows/sixteen.mjs";
import { solve, threads, wasm } from "./rows/solving.mjs";
import { teachingTable } from "./rows/teaching.mjs";

/** @import { Comparison, Peer, Row, Settings } from "./lib/types.js" */

/**
 * Each row, with the option that names the peer it cannot run without.
 * @type {Record<string, [Row, Peer?]>}
 */
const ROWS = {
  solve: [solve],
  threads: [threads],
  wasm: [wasm],
  sukaku: [sukaku, "tdoku"],
  count: [count, "tdoku"],
  variants: [variants, "iss"],
  candidates: [candidates, "iss"],
  top44: [top44, "python"],
  awkward: [awkward, "python"],
  sparse: [sparse, "python"],
  generate: [generate],
  rate: [rate, "skfr"],
  explain: [explain, "hodoku"],
  hardest: [hardest, "skfr"],
  short: [short, "skfr"],
};
const NAMES = [...Object.keys(ROWS), "teaching", "setting"];
/** @type {Peer[]} */
const PEERS = ["tdoku", "skfr", "hodoku", "python", "iss"];

const HELP = `Usage: npm run bench -- [ROW]... [OPTION]...

Rows (all, if none is named): ${NAMES.join(" ")}

  --tdoku COMMAND   reads puzzles a line at a time and prints "GRID<tab>unique" for each; with
                    "--count N", the number of its solutions up to N
  --iss COMMAND     given a file of variants, prints "NAME<tab>unique<tab>MILLISECONDS" for each;
                    with "--candidates", each cell's digits as JSON, or "timeout", for "unique"
  --skfr COMMAND    skfr's program
  --hodoku COMMAND  such as "java -Djava.awt.headless=true -jar /path/to/hodoku.jar"
  --python COMMAND  a Python that has python-sat, for CaDiCaL
  --baseline FOLDER another checkout, built, to race in every row
  --lists FOLDER    the public puzzle lists [default: ../shared/puzzles]
  --seed N          chooses the shuffles and the generated puzzles [default: 1]
  --no-build        uses what is already built; $WHYDOKU may name another binary
  --write           puts the results in docs/performance.md; needs every row and peer

Commands run in a scratch folder, so give absolute paths. A row without its peer is skipped.`;

function readArguments() {
  const options = /** @type {const} */ ({
    tdoku: { type: "string", default: "" },
    skfr: { type: "string", default: "" },
    hodoku: { type: "string", default: "" },
    python: { type: "string", default: "" },
    iss: { type: "string", default: "" },
    baseline: { type: "string" },
    lists: { type: "string", default: join(root, "..", "shared", "puzzles") },
    seed: { type: "string", default: "1" },
    "no-build": { type: "boolean" },
    write: { type: "boolean" },
    help: { type: "boolean" },
  });
  try {
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : error}\n\n${HELP}`);
  }
}

/**
 * @param {string[]} names
 * @param {Settings} settings
 * @returns {Generator<Comparison>}
 */
function* compare(names, settings) {
  for (const [name, [row, peer]] of Object.entries(ROWS)) {
    if (!names.includes(name)) continue;
    const canRun = !peer || settings[peer];
    announce(canRun ? `Measuring ${name}` : `Skipping ${name}, which needs --${peer}`);
    if (!canRun) continue;
    const comparisons = [...row({ ...settings, random: randomSource(settings.seed) })];
    console.error(comparisonTable(comparisons));
    const beside = settings.baseline && baselineTable(comparisons, settings.baseline.name);
    if (beside) console.error(`\n${beside}`);
    yield* comparisons;
  }
}

const { values, positionals } = readArguments();
if (values.help) {
  console.log(HELP);
  process.exit();
}
const names = positionals.length > 0 ? positionals : NAMES;
const unknown = names.find((name) => !NAMES.includes(name));
if (unknown) fail(`There is no row named ${unknown}.\n\n${HELP}`);
if (!/^\d+$/.test(values.seed)) fail(`The seed must be a whole number, not ${values.seed}.`);
const isWhole = positionals.length === 0 && PEERS.every((peer) => values[peer]);
if (values.write && !isWhole) fail("--write needs every row and every peer.");

/**
 * @param {string} name
 * @returns {string[]}
 */
function list(name) {
  const path = join(values.lists, name);
  return existsSync(path) ? readLines(path) : fail(`${path} is missing; see --lists.`);
}

const needs = { withWasm: names.includes("wasm"), shouldBuild: !values["no-build"] };
const baseline = values.baseline === undefined ? undefined : openBaseline(values.baseline, needs);
if (needs.shouldBuild) build(needs);
const settings = { ...values, baseline, seed: Number(values.seed), list };
const comparisons = [...compare(names, settings)];
const sections = {
  ratios: comparisons.length > 0 && comparisonTable(comparisons),
  setting: names.includes("setting") && settingTable(settings),
  teaching: names.includes("teaching") && teachingTable(settings),
  machine: `${at(cpus(), 0).model}, ${cpus().length} cores; Node ${process.versions.node}.`,
};
const beside = baseline && baselineTable(comparisons, baseline.name);
console.log(`\n${[...Object.values(sections), beside].filter(Boolean).join("\n\n")}`);
if (values.write) {
  writeSections(sections);
  writeFileSync(join(root, "docs", "performance.svg"), chart(comparisons));
}
