import { expect, test } from "vitest";

/** A folder may import only from the rows below its own. The manual's page.md has the same table. */
const LAYERS = [
  ["app", "element"],
  ["play", "algorithms", "print"],
  ["explain", "entry"],
  ["learn", "scan"],
  ["puzzle", "writing", "picture"],
  ["replay"],
  ["step"],
  ["board"],
  ["storage", "route", "keys"],
  ["ui", "engine"],
  ["i18n"],
];

/** These can be shown inside someone else's page, so they import only one another. */
const PURE = ["replay", "step", "board", "ui", "i18n"];
const IMPURE_CODE =
  /\b(localStorage|sessionStorage|indexedDB|location\.|history\.)|(?<!\.)addEventListener\("key|^import (?!type)[^;]*"#wasm/m;

const sources = import.meta.glob<string>(["./*/**/*.{ts,tsx}", "!**/*.test.*"], {
  query: "?raw",
  import: "default",
  eager: true,
});

const files = Object.entries(sources).map(([path, code]) => {
  const folderOf = (relative: string) =>
    new URL(relative, `file:///${path}`).pathname.split("/")[1];
  const folder = folderOf(".") ?? "";
  const imports = [...code.matchAll(/(?:from |import |import\()"(\.[^"]*)"/g)];
  const imported = imports.map(([, relative = ""]) => folderOf(relative) ?? "");
  return { path, code, folder, imported: imported.filter((other) => other !== folder) };
});

const rowOf = (folder: string) => LAYERS.findIndex((row) => row.includes(folder));

test("every folder has its layer", () => {
  expect(new Set(files.map(({ folder }) => folder))).toEqual(new Set(LAYERS.flat()));
});

test("imports point down", () => {
  const upward = files.flatMap(({ path, folder, imported }) =>
    imported.filter((other) => rowOf(other) <= rowOf(folder)).map((other) => `${path}: ${other}`),
  );
  expect(upward).toEqual([]);
});

test("the board and the replay touch no storage, address, engine or global key", () => {
  const faults = files
    .filter(({ folder }) => PURE.includes(folder))
    .flatMap(({ path, code, imported }) =>
      [...imported.filter((other) => !PURE.includes(other)), code.match(IMPURE_CODE)?.[0]].flatMap(
        (fault) => (fault ? `${path}: ${fault}` : []),
      ),
    );
  expect(faults).toEqual([]);
});
