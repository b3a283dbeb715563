import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import {
  boardLine,
  button,
  expect,
  expectAccessible,
  linkField,
  open,
  smallTargets,
  test,
} from "./helpers";

const FOLDER = new URL("../../scan/tests/pictures/", import.meta.url);
const BUDGET_BYTES = 1_500_000;
const bytesOf = (name: string) => readFileSync(new URL(name, FOLDER));

function expected(name: string) {
  const row = String(bytesOf("expected.tsv"))
    .split("\n")
    .find((it) => it.startsWith(name));
  const [, puzzle = "", placed = ""] = row?.split("\t") ?? [];
  const digits = [...puzzle].map((given, cell) => (given === "." ? placed[cell] : given));
  return { puzzle, placed, digits: digits.join("") };
}

async function photograph(page: Page, name: string, buffer: Buffer = bytesOf(name)) {
  const choosing = page.waitForEvent("filechooser");
  await page
    .getByRole("banner")
    .getByRole("button", { name: /^(Scan a puzzle|Fotografar um jogo)$/ })
    .click();
  await (await choosing).setFiles({ name, mimeType: `image/${name.split(".")[1]}`, buffer });
}

const bring = (page: Page, how: "paste" | "drop", name: string) =>
  page.evaluate(
    ([how, name, base64]) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
      data.items.add(new File([bytes], name, { type: `image/${name.split(".")[1]}` }));
      const event =
        how === "paste"
          ? new ClipboardEvent(how, { clipboardData: data, bubbles: true })
          : new DragEvent(how, { dataTransfer: data, bubbles: true });
      document.body.dispatchEvent(event);
    },
    [how, name, bytesOf(name).toString("base64")] as const,
  );

/** Some of the pictures side by side on a white sheet, as a JPEG. */
async function collage(page: Page, size: number[], places: [string, ...number[]][]) {
  const parts = places.map(([name, ...box]) => ({ base64: bytesOf(name).toString("base64"), box }));
  const address = await page.evaluate(
    async ({ size: [width, height], parts }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const context = canvas.getContext("2d") as CanvasRenderingContext2D;
      context.fillStyle = "white";
      context.fillRect(0, 0, canvas.width, canvas.height);
      for (const {
        base64,
        box: [x = 0, y = 0, zoom = 1],
      } of parts) {
        const image = await createImageBitmap(
          new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))]),
        );
        context.drawImage(image, x, y, image.width * zoom, image.height * zoom);
      }
      return canvas.toDataURL("image/jpeg", 0.9);
    },
    { size, parts },
  );
  return Buffer.from(address.split(",")[1] ?? "", "base64");
}

const dialog = (page: Page) => page.getByRole("dialog");
const cells = (page: Page) => dialog(page).getByRole("gridcell");
const hint = (page: Page) => button(page, /^(Get a hint|Pedir uma dica)$/);
const said = (page: Page) => page.getByRole("status", { name: /^(Explanation|Explicação)$/ });
const read = (page: Page) => () =>
  cells(page).evaluateAll((all) => all.map((cell) => cell.textContent || ".").join(""));

test("a 12-megapixel photo leads to a hint, with the reader loaded only then", async ({
  page,
  context,
  t,
}) => {
  const addresses: string[] = [];
  context.on("request", (request) => addresses.push(request.url()));
  await open(page);
  await page.getByRole("grid").waitFor();
  const photo = await collage(page, [4000, 3000], [["newspaper.jpg", 500, 0, 3.3]]);
  const before = addresses.splice(0);
  expect(before.filter((address) => /scan/i.test(address))).toEqual([]);

  await photograph(page, "photo.jpeg", photo);
  const { puzzle } = expected("newspaper.jpg");
  await expect.poll(read(page)).toBe(puzzle);
  const code = new Set(
    addresses.filter((it) => /\.(js|wasm|css)$/.test(it) && !before.includes(it)),
  );
  const bodies = await Promise.all(
    [...code].map(async (url) => (await page.request.get(url)).body()),
  );
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`picture reader: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  await expect(hint(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  if (page.viewportSize()?.width === 390) expect(await smallTargets(page)).toEqual([]);

  await hint(page).click();
  await expect(page.getByRole("heading", { name: t("Where to look", "Onde olhar") })).toBeVisible();
  await expect(said(page)).toHaveText(t(/row|column|box|r\dc\d/, /linha|coluna|bloco|r\dc\d/));
  expect(await boardLine(page)).toBe(puzzle);
  expect(linkField(page, "ask")).toBeNull();
});

test("a pasted screenshot leads to the mistake in it", async ({ page, t }) => {
  await open(page);
  await page.getByRole("grid").waitFor();
  await bring(page, "paste", "dark.webp");
  const { puzzle, placed, digits } = expected("dark.webp");
  await expect.poll(read(page)).toBe(digits);
  await hint(page).click();
  await expect(page.locator(".panel h2")).toHaveText(
    t(/breaks a rule|not the solution/, /quebra uma regra|não é a solução/),
  );
  expect([linkField(page, "puzzle"), linkField(page, "placed")]).toEqual([puzzle, placed]);
});

test("a dropped picture is mended by tap and by key", async ({ page, t }) => {
  await open(page, { view: "enter" });
  await page.getByRole("grid").waitFor();
  await bring(page, "drop", "light.png");
  const { puzzle, placed, digits } = expected("light.png");
  await expect.poll(read(page)).toBe(digits);
  const [mine, given] = [placed.search(/\d/), puzzle.search(/\d/)];
  const key = (name: string) => dialog(page).getByRole("button", { name, exact: true });

  await cells(page).nth(given).click();
  await key(puzzle[given] === "1" ? "2" : "1").click();
  await expect(dialog(page).getByRole("status")).toHaveText(t(/No solution/, /Sem solução/));
  await page.keyboard.press(puzzle[given] ?? "");
  await cells(page).nth(mine).click();
  await key(t("Given", "Pista")).click();
  await hint(page).click();
  await expect(said(page)).not.toBeEmpty();
  expect(linkField(page, "puzzle")).toBe(
    puzzle.slice(0, mine) + placed[mine] + puzzle.slice(mine + 1),
  );
});

test("another grid is picked, and corners are dragged onto one", async ({ page, t }) => {
  await open(page);
  const both = await collage(
    page,
    [1000, 720],
    [
      ["light.png", 450, 0, 1],
      ["weight.png", 0, 60, 0.75],
    ],
  );
  await photograph(page, "both.jpeg", both);
  await expect.poll(read(page)).toBe(expected("light.png").digits);
  const reframe = button(page, t("Pick another grid", "Escolher outra grade"));
  const corner = (at: number) => button(page, new RegExp(`^(Corner|Canto) ${at + 1}`));
  await reframe.click();
  await expectAccessible(page);
  const places = await Promise.all([0, 1, 2, 3].map((at) => corner(at).boundingBox()));
  await button(page, t("Grid 2", "Grade 2")).click();
  await expect.poll(read(page)).toBe(expected("weight.png").digits);

  await reframe.click();
  for (const at of [1, 2, 0, 3]) {
    const { x = 0, y = 0 } = places[at] ?? {};
    await corner(at).hover();
    await page.mouse.down();
    await page.mouse.move(x + 24, y + 20, { steps: 3 });
    await page.mouse.up();
  }
  await button(page, t("Read this grid", "Ler esta grade")).click();
  await expect.poll(read(page)).toBe(expected("light.png").digits);
});

test("a hurried person cancels, changes pictures and presses keys, and loses nothing", async ({
  page,
}) => {
  const { puzzle } = expected("weight.png");
  await open(page, { view: "play", puzzle });
  await page.getByRole("gridcell").nth(puzzle.indexOf(".")).click();
  await bring(page, "drop", "newspaper.jpg");
  await dialog(page).waitFor();
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toHaveCount(0);

  await bring(page, "drop", "sixteen.png");
  await bring(page, "paste", "light.png");
  await expect.poll(read(page)).toBe(expected("light.png").digits);
  await cells(page).first().click();
  for (const key of ["5", "Space", "Backspace", "ArrowRight"]) await page.keyboard.press(key);
  await expect.poll(read(page)).toBe(`.${expected("light.png").digits.slice(1)}`);
  await page.reload();
  await page.getByRole("grid").waitFor();
  expect(await boardLine(page)).toBe(puzzle);
});

test("a variant is not passed off, and a refusal leaves the board as it was", async ({
  page,
  t,
}) => {
  const { puzzle } = expected("weight.png");
  await open(page, { view: "enter", puzzle });
  const png = bytesOf("light.png");
  const huge = Buffer.concat([
    png.subarray(0, 16),
    Buffer.from("0000753000007530", "hex"),
    png.subarray(24),
  ]);
  const files: [string, Buffer, RegExp][] = [
    ["killer.png", bytesOf("killer.png"), /killer/],
    ["phone.heic", Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic\0\0\0\0"), /HEIC/],
    ["cut.jpeg", bytesOf("newspaper.jpg").subarray(0, 50_000), t(/damaged/, /danificado/)],
    ["huge.png", huge, /30000x30000.* 70 megapixels/],
    ["wall.jpeg", await collage(page, [600, 400], []), t(/No Sudoku grid/, /Nenhuma grade/)],
  ];
  for (const [name, bytes, words] of files) {
    await photograph(page, name, bytes);
    await expect(dialog(page)).toHaveText(words);
    await expect(hint(page)).toHaveCount(0);
    await page.keyboard.press("Escape");
    await expect(dialog(page)).toHaveCount(0);
    expect(await boardLine(page)).toBe(puzzle);
  }
});
