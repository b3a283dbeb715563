import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { argumentType, readFolders } from "../../../scripts/lib/messages.mjs";
import { type Area, loadLanguage, plain, preferredLanguage, TAGS, textIn, type Words } from ".";
import { Catalogue } from "./catalogue";

const [english] = readFolders();
const MESSAGES = [...english.areas].flatMap(([area, { signatures }]) =>
  [...signatures].map(([path, signature]) => {
    const [id = "", attribute] = path.split(".");
    const name = id.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    return { area: area as Area, id, name, attribute, signature };
  }),
);

const CELL = { size: 9, cell: 31, role: "clash" } as const;
const ROW = { house: "row", index: 1 } as const;

beforeAll(() => Promise.all(TAGS.map(loadLanguage)));

/** An argument of a type, with `count` as its number or its length. */
function sample(type: string, count: number): unknown {
  const item = /Cell/.test(type) ? CELL : /House/.test(type) ? ROW : count;
  if (type.endsWith("[]")) return Array.from({ length: Math.min(count, 5) }, () => item);
  if (type === "DigitPart") return { digit: 8, symbol: "8" };
  return type === "boolean" ? count === 1 : item;
}

test.each(TAGS)("every message can be said in %s", (language) => {
  for (const { area, name, attribute, signature } of MESSAGES) {
    const entry: unknown = Reflect.get(textIn(language, area), name);
    const message: unknown = attribute ? Reflect.get(Object(entry), attribute) : entry;
    for (const count of [1, 2, 5, 1e6]) {
      const args = [...signature].map(([it, use]) => [it, sample(argumentType(it, use), count)]);
      const said: string | Words =
        typeof message === "function" ? message(Object.fromEntries(args)) : message;
      const text = typeof said === "string" ? said : plain(said);
      expect(text, `${area}: ${name}`).toMatch(/^[^{}\n\uffff]+$/);
    }
  }
});

test("no message is unused", () => {
  const sources = import.meta.glob<string>(["../*/*.{ts,tsx}", "!../i18n/*", "!**/*.test.*"], {
    query: "?raw",
    import: "default",
    eager: true,
  });
  /** A table is handed about only within a folder that asks for it. */
  const codeWith = (area: string) => {
    const asks = new RegExp(`(Text\\(|textIn\\(.*, )"${area}"`);
    const files = Object.entries(sources).map(([path, code]) => ({ at: path.split("/")[1], code }));
    const folders = files.flatMap(({ at, code }) => (asks.test(code) ? at : []));
    return files.flatMap(({ at, code }) => (folders.includes(at) ? code : [])).join("\n");
  };
  const codes = new Map([...english.areas.keys()].map((area) => [area, codeWith(area)]));
  // The build says those of `document`, and fails without them.
  const unused = MESSAGES.filter(({ area }) => area !== "document").filter((message) => {
    const { area, name, attribute } = message;
    const read = `[tT]ext(\\("\\w+"\\))?\\.${name}\\b|"\\)\\.${name}\\b`;
    const ways = attribute
      ? [`(${read})(\\.${attribute}\\b|[^.])`, `\\b${name}\\[`]
      : [read, `"${name}"`, `\\b${name}:`, `\\b${name}\\b[^=;]*} = useText`];
    return !ways.some((way) => new RegExp(way).test(codes.get(area) ?? ""));
  });
  expect(unused.map(({ area, id, attribute = "" }) => `${area}: ${id} ${attribute}`)).toEqual([]);
});

test("cells and houses are spans, named by the engine's grammar", () => {
  const args = { cell: CELL, otherCell: { size: 9, cell: 0 }, symbol: "5", house: ROW };
  expect(textIn("pt-BR", "writing").clash(args)).toEqual([
    { text: "r4c5", cell: 31, role: "clash" },
    { text: " e " },
    { text: "r1c1", cell: 0 },
    { text: " têm ambas o 5, na " },
    { text: "linha 2", ...ROW },
    { text: "." },
  ]);
  const places = [ROW, { house: "box", index: 0 } as const, CELL];
  expect(plain(textIn("en", "play").lookAt({ places }))).toBe("Look at row 2, box 1 and r4c5.");
});

test("a link's own text cannot pass for a span", () => {
  const words = textIn("en", "app").badSymbol({ symbol: "\uffff", cell: CELL, size: 9 });
  expect(plain(words)).toMatch(/^Its puzzle has “\ufffd” at r4c5,/);
});

test("a language brings its own plurals, names and lists", () => {
  const grammar = `cell = с{ $row }к{ $column }\nrow = в <span>строке { $number }</span>\njoin-and = { " и " }`;
  const fluent = `look-at = Смотрите { $places }.
removes = { $count ->
  [one] { $count } кандидат
  [few] { $count } кандидата
 *[many] { $count } кандидатов
}`;
  const kinds = { "look-at": "words", removes: "text" } as const;
  const text = new Catalogue("ru", { grammar, areas: { play: { fluent, kinds } } }).text("play");
  expect([21, 3, 11].map((count) => text.removes({ count }))).toEqual([
    "21 кандидат",
    "3 кандидата",
    "11 кандидатов",
  ]);
  expect(plain(text.lookAt({ places: [ROW, CELL] }))).toBe("Смотрите в строке 2 и с4к5.");
});

test.each([
  [["pt-PT", "en"], "pt-BR"],
  [["tlh", "PT"], "pt-BR"],
  [["en-GB", "pt-BR"], "en"],
  [["tlh", "", "?"], "en"],
])("a browser that prefers %j gets %s", (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});

describe("a translation", () => {
  const ENGLISH = "left = { $count } to go\nkind = { $is ->\n [true] yes\n *[false] no\n}";
  function read(translated: string) {
    const locales = mkdtempSync(join(tmpdir(), "locales-"));
    onTestFinished(() => rmSync(locales, { recursive: true }));
    for (const [tag, text] of Object.entries({ en: ENGLISH, ru: translated })) {
      mkdirSync(join(locales, tag, "page"), { recursive: true });
      writeFileSync(join(locales, tag, "grammar.ftl"), "");
      writeFileSync(join(locales, tag, "page", "play.ftl"), text);
    }
    return readFolders(locales).map(({ tag }) => tag);
  }

  test("may count what English only prints, and need not tell its cases apart", () => {
    expect(read("left = { $count ->\n [few] a\n *[many] b\n}\nkind = c")).toEqual(["en", "ru"]);
  });

  test.each([
    ["left = { $count }", "ru/page/play.ftl: kind: it is missing"],
    [`${ENGLISH}\nmore = a`, "more: English has no such message"],
    [`${ENGLISH}\nleft = a`, "left is written twice"],
    [ENGLISH.replace("{ $count }", "some"), "left: it leaves out $count"],
    [ENGLISH.replace("to go", "{ $total }"), "English has no $total"],
    [ENGLISH.replace("[true]", "[yes]"), "English has no [yes] for $is"],
    [ENGLISH.replace("$count", "OR($count)"), "there is no function OR"],
    [ENGLISH.replace("to go", "{ -name }"), "the file has no -name"],
    [ENGLISH.replace("*", ""), "play.ftl:2: "],
  ])("is refused with its fault (%#)", (translated, fault) => {
    expect(() => read(translated)).toThrow(fault);
  });
});
