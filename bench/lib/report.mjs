// Results as Markdown tables and as a chart.

import { at } from "./at.mjs";

/** @import { Comparison, Times } from "./types.js" */

/** @type {[number, string][]} */
const UNITS = [
  [1, "s"],
  [1e-3, "ms"],
  [1e-6, "µs"],
];

/**
 * @param {number} seconds
 * @returns {string}
 */
export function duration(seconds) {
  const [unit, name] = UNITS.find(([unit]) => seconds >= unit) ?? at(UNITS, UNITS.length - 1);
  return `${Number((seconds / unit).toPrecision(seconds < 1e-6 ? 2 : 3))} ${name}`;
}

/**
 * Turns the outcome of a race on `count` puzzles into a comparison.
 * @param {string} work
 * @param {number} target
 * @param {Times} seconds
 * @param {number} [count]
 * @returns {Comparison}
 */
export function comparison(work, target, seconds, count = 1) {
  const { Whydoku = NaN, baseline = Infinity, ...peers } = seconds;
  const each = Object.entries(peers).map(([name, seconds]) => [name, seconds / count]);
  const own = { ours: Whydoku / count, baseline: baseline / count };
  return { work, target, ...own, peers: Object.fromEntries(each) };
}

/** @param {Comparison} comparison */
const ratioOf = ({ ours, peers }) => Math.min(...Object.values(peers)) / ours;
/**
 * Rounds down, so that a miss never reads as a hit.
 * @param {number} ratio
 */
const times = (ratio) => `${Math.floor(ratio * (ratio < 10 ? 100 : 1)) / (ratio < 10 ? 100 : 1)}x`;

/**
 * @param {string[]} headings
 * @param {string[][]} rows
 * @returns {string}
 */
export function table(headings, rows) {
  const lines = [headings, headings.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/**
 * @param {Comparison[]} comparisons
 * @returns {string}
 */
export function comparisonTable(comparisons) {
  const rows = comparisons.map((row) => [
    row.work,
    duration(row.ours) + (row.note ? ` (${row.note})` : ""),
    Object.entries(row.peers)
      .map(([name, seconds]) => `${name} ${duration(seconds)}`)
      .join(", "),
    `**${times(ratioOf(row))}**`,
    `${row.target}x${ratioOf(row) < row.target ? ", missed" : ""}`,
  ]);
  return table(["Work", "Whydoku", "Peers", "Ratio", "Target"], rows);
}

/** How much slower than the baseline a row may be. */
const TOLERANCE = 1.05;

/**
 * The rows in which the baseline raced, if any.
 * @param {Comparison[]} comparisons
 * @param {string} name
 * @returns {string | false}
 */
export function baselineTable(comparisons, name) {
  const rows = comparisons
    .filter(({ baseline }) => Number.isFinite(baseline))
    .map(({ work, ours, baseline }) => [
      work,
      duration(ours),
      duration(baseline),
      `**${times(baseline / ours)}**${ours > TOLERANCE * baseline ? ", over 5% slower" : ""}`,
    ]);
  return rows.length > 0 && table(["Work", "Whydoku", name, "Ratio"], rows);
}

const [WIDTH, LABELS, TOP, ROW] = [760, 280, 56, 26];

/**
 * Bars that start at 1x, on a logarithmic scale, with a tick at each target.
 * @param {Comparison[]} comparisons
 * @returns {string}
 */
export function chart(comparisons) {
  const ratios = comparisons.flatMap((row) => [ratioOf(row), row.target]);
  const [low, high] = [Math.min(1, ...ratios), Math.max(2, ...ratios)];
  /** @param {number} ratio */
  const x = (ratio) =>
    Math.round(LABELS + ((WIDTH - LABELS - 60) * Math.log(ratio / low)) / Math.log(high / low));
  const bottom = TOP + ROW * comparisons.length;
  /** @type {(left: number, top: number, anchor: string, words: string) => string} */
  const text = (left, top, anchor, words) =>
    `<text x="${left}" y="${top}" text-anchor="${anchor}">${words}</text>`;
  const scale = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]
    .filter((ratio) => ratio >= low && ratio <= high)
    .flatMap((ratio) => [
      `<path d="M${x(ratio)} ${TOP - 6}V${bottom}" stroke="${ratio === 1 ? "#59636e" : "#d1d9e0"}"/>`,
      text(x(ratio), TOP - 12, "middle", `${ratio}x`),
    ]);
  const bars = comparisons.flatMap((row, index) => {
    const [top, ratio] = [TOP + ROW * index, ratioOf(row)];
    const fill = ratio < row.target ? "#d9730d" : "#3b6fe0";
    return [
      text(LABELS - 10, top + 15, "end", row.work.replaceAll("`", "")),
      `<path d="M${x(1)} ${top + 2}H${x(ratio)}v17H${x(1)}z" fill="${fill}"/>`,
      `<path d="M${x(row.target)} ${top - 1}v23" stroke="#1f2328" stroke-width="2"/>`,
      text(x(Math.max(ratio, row.target)) + 6, top + 15, "start", times(ratio)),
    ];
  });
  const title = "Times as fast as the fastest peer (a black tick marks the target)";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 10}" font-family="system-ui, sans-serif" font-size="13" fill="#1f2328">`,
    `<title>${title}</title>`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    text(WIDTH / 2, 20, "middle", title),
    ...scale,
    ...bars,
    "</svg>\n",
  ].join("\n");
}
