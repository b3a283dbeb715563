import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import lz from "lz-string";
import { FOGGED, fieldsOf, LINED } from "./drawn";
import { engine, expect, open, test } from "./helpers";
import { dragOver, keys, MIXED, play } from "./pencil";
import { actOnStep, expectStep, lessonPosition, needing } from "./replay";
import { paintedIn } from "./shapes";
import { pressTool } from "./writing";

const look = new URL("../../engine/draw/src/look.json", import.meta.url);
const CELL_PX: number = JSON.parse(readFileSync(look, "utf8")).picture.cellPx;
const COPY = /^(Copy as picture|Copiar como imagem)$/;

type Options = engine.DrawOptions & engine.ExplainOptions;

const linkTo = ({ puzzle, rules, alphabet }: engine.Setup) => ({
  puzzle,
  ...(alphabet && { alphabet }),
  ...(rules && {
    rules: encodeURIComponent(lz.compressToEncodedURIComponent(JSON.stringify(rules))),
  }),
});

/** What differs between a drawing on the page and `draw`'s, by more than a fiftieth of a cell. */
async function differences(page: Page, selector: string, svg: string) {
  await page.evaluate(() => document.fonts.ready);
  const shown = await page.locator(selector).first().evaluate(paintedIn, CELL_PX);
  const holder = await page.evaluateHandle((svg) => {
    const holder = document.body.appendChild(document.createElement("div"));
    // Out of reach of the page's style sheets.
    holder.attachShadow({ mode: "open" }).innerHTML = svg;
    return holder;
  }, svg);
  const root = await holder.evaluateHandle((it) => it.shadowRoot?.firstElementChild as Element);
  const drawn = await root.evaluate(paintedIn, CELL_PX);
  await holder.evaluate((it) => it.remove());
  expect(drawn.length).toBeGreaterThan(5);
  const pairs = Array.from({ length: Math.max(shown.length, drawn.length) }, (_, at) => [
    shown[at] ?? [],
    drawn[at] ?? [],
  ]);
  const isNear = (a: unknown, b: unknown) => a === b || Math.abs(Number(a) - Number(b)) < 0.02;
  return pairs
    .filter(([a = [], b = []]) => a.length !== b.length || a.some((it, at) => !isNear(it, b[at])))
    .slice(0, 3);
}

async function expectAlike(page: Page, setup: engine.Setup, options: Options, fields = {}) {
  const { step = 0, frame = 0, solver = "logic" } = options;
  await open(page, { ...linkTo(setup), ...fields, solver, step, frame });
  if (step > 0) await expectStep(page, step);
  const { size, legend } = engine.layout(setup);
  const width = CELL_PX * (size + 0.6 + 2 * (legend?.margin ?? 0));
  await page.locator(".board").evaluate((board, px) => {
    board.style.width = `${px}px`;
  }, width);
  const svg = engine.draw(setup, options);
  await expect.poll(() => differences(page, ".board-field", svg)).toEqual([]);
}

/** A 6x6 with one of each shape and ink, and a clue outside. */
const CLUED: engine.Setup = {
  puzzle: ".".repeat(36),
  rules: {
    killercage: [{ cells: ["R1C1", "R1C2"], value: "3" }],
    thermometer: [{ lines: [["R3C1", "R4C1", "R4C2"]] }],
    arrow: [{ cells: ["R6C6"], lines: [["R6C6", "R6C5", "R5C5"]] }],
    ratio: [{ cells: ["R2C5", "R2C6"] }],
    xv: [{ cells: ["R3C4", "R3C5"], value: "V" }],
    quadruple: [{ cells: ["R5C2", "R5C3", "R6C2", "R6C3"], values: [1, 2] }],
    clone: [{ cells: ["R2C1"], cloneCells: ["R4C6"] }],
    sandwichsum: [{ cell: "R0C4", value: "5" }],
  },
};

test.describe("the page's board and draw's picture are alike", () => {
  test.skip(({ isMobile }) => isMobile, "it sets the board's width itself");

  test("through a puzzle, a long argument and a search", async ({ page }) => {
    const { puzzle, steps, step } = needing("grouped-aic");
    const frames = steps[step - 1]?.frames?.length ?? 0;
    for (const options of [
      {},
      { step: 1 },
      { step },
      { step, frame: 3 },
      { step, frame: frames },
    ]) {
      await expectAlike(page, { puzzle }, options);
    }
    const other = engine.draw(puzzle, { step, frame: frames - 1 });
    expect(await differences(page, ".board-field", other)).not.toEqual([]);

    const guess = engine
      .explain(puzzle, { solver: "stack" })
      .steps.findIndex((it) => it.technique === "guess");
    for (const later of [1, 2]) {
      await expectAlike(page, { puzzle }, { solver: "stack", step: guess + later });
    }
  });

  test("deep in nested suppositions, where old links are forgotten", async ({ page }) => {
    const { fields, step } = lessonPosition("nested-forcing-chain");
    const { puzzle, placed, eliminated } = engine.lesson(step.technique).example;
    const depths = step.frames?.map(({ depth }) => depth) ?? [];
    expect(depths).toContain(2);
    for (const frame of [2, 1].map((depth) => depths.lastIndexOf(depth) + 1)) {
      await expectAlike(page, { puzzle, placed, eliminated }, { step: 1, frame }, fields);
    }
  });

  test("on variants and a 16x16, in the dark", async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await expectAlike(page, CLUED, { theme: "dark", step: 1 });
    const { puzzle, rules } = engine.generate({ size: 6, seed: 1, variant: "jigsaw" });
    await expectAlike(page, { puzzle, rules }, { theme: "dark", step: 2 });
    const large = engine.generate({ size: 16, seed: 3, level: "hard" }).puzzle;
    const step = engine.explain(large).steps.findIndex((it) => it.eliminate) + 1;
    await expectAlike(page, { puzzle: large, alphabet: "1-16" }, { theme: "dark", step });
  });

  test("as a setter drew them, and under fog", async ({ page }) => {
    for (const theme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme: theme });
      await expectAlike(page, LINED, { theme, step: 1 }, fieldsOf(LINED));
    }
    await expectAlike(page, FOGGED, { theme: "dark" }, fieldsOf(FOGGED));
  });

  test("with all that a player can write, when it is copied", async ({ page }) => {
    await play(page, MIXED);
    await dragOver(page, 0, 2);
    await keys(page, "Shift+Digit3 Control+1 Control+5 Control+Shift+Digit2 Control+Shift+Digit7");
    await keys(page, "Escape b 5 4 b 1 7 l 1 ArrowDown 9 z Escape Escape");
    await page.locator(".board").evaluate((board, px) => {
      board.style.width = `${px}px`;
    }, CELL_PX * 9.6);
    // The PNG is made from an image of the engine's drawing.
    const drawn = await page.evaluateHandle(() => ({
      address: new Promise<string>((resolve) => {
        const { decode } = Image.prototype;
        Image.prototype.decode = function () {
          resolve(this.src);
          return decode.call(this);
        };
      }),
    }));
    await pressTool(page, "Copy as picture");
    const svg = await (await fetch(await drawn.evaluate((it) => it.address))).text();
    for (const piece of ["corner-mark", "wash-ground", "outlined-tint", "strong-link"])
      expect(svg).toContain(`class="${piece}"`);
    expect(await differences(page, ".board-field", svg)).toEqual([]);
  });

  test("on paper, whatever the theme", async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    const { puzzle, rules } = engine.generate({ size: 6, seed: 1, variant: "killer" });
    await open(page, { view: "print", ...linkTo({ puzzle, rules }) });
    const svg = engine.draw({ puzzle, rules }, { theme: "paper" });
    await expect.poll(() => differences(page, ".paper-grid", svg)).toEqual([]);
  });
});

/** The share of a PNG's pixels that differ from those of an SVG. */
const unlike = (page: Page, png: string, svg: string) =>
  page.evaluate(
    async (addresses) => {
      let side = 0;
      const pixels: Uint8ClampedArray[] = [];
      for (const src of addresses) {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        side ||= image.naturalWidth;
        const context = new OffscreenCanvas(side, side).getContext("2d");
        context?.drawImage(image, 0, 0, side, side);
        if (context) pixels.push(context.getImageData(0, 0, side, side).data);
      }
      const [a = [], b = []] = pixels;
      let count = 0;
      for (let at = 0; at < a.length; at++) count += Number(a[at] !== b[at]);
      return count / a.length;
    },
    [png, `data:image/svg+xml,${encodeURIComponent(svg)}`],
  );

test("Copy as picture copies the frame on show", async ({ page, context, t }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { puzzle, step } = needing("xy-chain");
  await open(page, { puzzle, step, frame: 2 });
  await expectStep(page, step);
  await actOnStep(page, COPY);
  const notice = page.getByText(t("Picture copied.", "Imagem copiada."));
  await expect(notice).toBeInViewport();
  const png = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return URL.createObjectURL((await item?.getType("image/png")) ?? new Blob());
  });
  expect(await unlike(page, png, engine.draw(puzzle, { step, frame: 2 }))).toBe(0);
  await expect(notice).toBeHidden();
});

test("where the clipboard refuses, a game's picture is downloaded", async ({ page, t }) => {
  await page.addInitScript(() => {
    navigator.clipboard.write = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  const { puzzle } = engine.generate({ size: 6, seed: 1 });
  await open(page, { view: "play", puzzle });
  await page.locator(".desk-tools [aria-haspopup=menu]").click();
  const saved = page.waitForEvent("download");
  await page.getByRole("menuitem", { name: COPY }).click();
  const png = readFileSync(await (await saved).path()).toString("base64");
  expect(await unlike(page, `data:image/png;base64,${png}`, engine.draw(puzzle))).toBe(0);
  await expect(page.getByText(t(/was downloaded/, /foi baixada/))).toBeVisible();
});
