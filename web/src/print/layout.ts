import * as v from "valibot";
import type { Fields } from "../route/route";
import { setting } from "../storage/setting";
import { oneOf } from "./batch";

/** Width, height and margin in millimetres. */
export const PAPERS = {
  A4: [210, 297, 14],
  Letter: [215.9, 279.4, 14],
  A5: [148, 210, 12],
  "6x9": [152.4, 228.6, 13],
} as const;
export const PAPER_NAMES = ["A4", "Letter", "A5", "6x9"] as const;
export const PER_PAGE = [1, 2, 3, 4, 5, 6] as const;
export const LONGEST_TITLE = 80;

const PageLayout = v.object({
  perPage: v.picklist(PER_PAGE),
  paper: v.picklist(PAPER_NAMES),
  hasAnswers: v.boolean(),
  hasWorking: v.boolean(),
  hasCover: v.optional(v.boolean(), false),
  hasNumbers: v.optional(v.boolean(), true),
  hasBranding: v.optional(v.boolean(), true),
});
export type PageLayout = v.InferOutput<typeof PageLayout>;

const usesLetter = /-(US|CA|MX|CL|CO|PH|VE)$/i.test(navigator.language);

/** The reader's own choices, for whatever a link leaves unsaid. */
export const layoutChoice = setting("print-layout", PageLayout, {
  perPage: 4,
  paper: usesLetter ? "Letter" : "A4",
  hasAnswers: true,
  hasWorking: false,
  hasCover: false,
  hasNumbers: true,
  hasBranding: true,
});

/** Each switch with its field in a link. */
const SWITCHES = [
  ["hasAnswers", "key"],
  ["hasWorking", "worked"],
  ["hasCover", "cover"],
  ["hasNumbers", "numbers"],
  ["hasBranding", "branding"],
] as const;

/** Throws a `BrokenLink`. */
export function readLayout(fields: Fields, preferred: PageLayout): PageLayout {
  const layout = {
    ...preferred,
    paper: oneOf("paper", fields.paper ?? preferred.paper, PAPER_NAMES),
    perPage: oneOf("per-page", fields["per-page"] ?? String(preferred.perPage), PER_PAGE),
  };
  for (const [part, field] of SWITCHES) {
    const text = fields[field];
    if (text !== undefined) layout[part] = oneOf(field, text, ["yes", "no"]) === "yes";
  }
  return layout;
}

export const layoutFields = (layout: PageLayout): Fields => ({
  paper: layout.paper,
  "per-page": String(layout.perPage),
  ...Object.fromEntries(SWITCHES.map(([part, field]) => [field, layout[part] ? "yes" : "no"])),
});

/** The columns and rows that make `perPage` squares largest on an upright page. */
export function gridFor(perPage: number) {
  const columns = perPage > 6 ? 3 : perPage > 2 ? 2 : 1;
  return { columns, rows: Math.ceil(perPage / columns) };
}

/** As many as leave a cell about 4 mm wide. */
export function answersPerPage(size: number, paper: PageLayout["paper"]) {
  const isSmall = PAPERS[paper][0] < 200;
  return size > 9 ? (isSmall ? 4 : 6) : 12;
}

export const inPages = <Item>(items: readonly Item[], perPage: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / perPage) }, (_, page) =>
    items.slice(page * perPage, (page + 1) * perPage),
  );

/** The hardest 16x16s take thousands of lines, which would hold the page up to lay out. */
const PREVIEW_LINES = 150;

/** The leading steps of a worked solution that the screen shows. */
export function previewed<Step extends { frames: unknown[] }>(steps: readonly Step[]): Step[] {
  let lines = 0;
  return steps.filter(({ frames }) => {
    lines += 1 + frames.length;
    return lines <= PREVIEW_LINES;
  });
}
