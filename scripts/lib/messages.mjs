// The page's Fluent files: what each message takes, and whether every language agrees with English.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import * as ftl from "@fluent/syntax";
import { root } from "./run.mjs";

export const LOCALES = join(root, "engine", "words", "locales");

/** @typedef {{ isPrinted: boolean, keys: Set<string>, functions: Set<string> }} Use */
/** @typedef {Map<string, Use>} Signature A message's arguments, and how it uses each. */
/** @typedef {{ path: string, resource: ftl.Resource }} File */
/** @typedef {File & { signatures: Map<string, Signature> }} Area By `id` or `id.attribute`. */
/** @typedef {{ tag: string, grammar: File, areas: Map<string, Area> }} Folder */

const OF_NUMBERS = ["NUMBER", "LARGE"];
const OF_ANYTHING = ["FORM", "ASK", "COUNT"];
const PLURAL = /^([\d.]+|zero|one|two|few|many)$/;

/** The names of the arguments that are things on a board, which spans colour and point at. */
const PARTS = Object.entries({
  CellPart: /^cell$|Cell$/,
  "readonly CellPart[]": /^cells$/,
  HousePart: /^house$/,
  "readonly (CellPart | HousePart)[]": /^places$/,
  DigitPart: /^digit$/,
});

/** @type {(name: string) => string | undefined} */
export const partType = (name) => PARTS.find(([, pattern]) => pattern.test(name))?.[0];

/** @type {(path: string) => File} */
function readFile(path) {
  const text = readFileSync(path, "utf8");
  const resource = ftl.parse(text, { withSpans: true });
  for (const entry of resource.body) {
    if (!(entry instanceof ftl.Junk)) continue;
    const line = ftl.lineOffset(text, entry.span?.start ?? 0) + 1;
    throw new Error(`${path}:${line}: ${entry.annotations[0]?.message}`);
  }
  return { path, resource };
}

/**
 * A file's patterns, by `id`, `id.attribute` or `-term`.
 * @param {File} file
 * @returns {Map<string, ftl.Pattern>}
 */
function patternsOf({ path, resource }) {
  /** @type {Map<string, ftl.Pattern>} */
  const patterns = new Map();
  /** @type {(id: string, pattern: ftl.Pattern) => void} */
  const add = (id, pattern) => {
    if (patterns.has(id)) throw new Error(`${path}: ${id} is written twice`);
    patterns.set(id, pattern);
  };
  for (const entry of resource.body) {
    if (!(entry instanceof ftl.Message || entry instanceof ftl.Term)) continue;
    const id = (entry instanceof ftl.Term ? "-" : "") + entry.id.name;
    if (entry.value) add(id, entry.value);
    for (const attribute of entry.attributes) add(`${id}.${attribute.id.name}`, attribute.value);
  }
  return patterns;
}

/**
 * @param {File} file
 * @param {string[]} functions Those that its language has.
 * @returns {Map<string, Signature>}
 */
function signaturesOf(file, functions) {
  const patterns = patternsOf(file);
  /** @type {(id: string) => [string, Signature]} */
  const sign = (id) => {
    /** @type {Signature} */
    const signature = new Map();
    /** @type {(fault: string) => never} */
    const refuse = (fault) => {
      throw new Error(`${file.path}: ${id}: ${fault}`);
    };
    /** @type {(name: string) => ftl.Pattern} */
    const named = (name) => patterns.get(name) ?? refuse(`the file has no ${name}`);
    /** @type {(node: ftl.BaseNode, how?: { keys?: string[], by?: string }) => void} */
    const walk = (node, { keys, by } = {}) => {
      if (node instanceof ftl.Pattern) {
        for (const element of node.elements) walk(element);
      } else if (node instanceof ftl.Placeable) {
        walk(node.expression);
      } else if (node instanceof ftl.SelectExpression) {
        walk(node.selector, { keys: node.variants.map((it) => ftl.serializeVariantKey(it.key)) });
        for (const variant of node.variants) walk(variant.value);
      } else if (node instanceof ftl.FunctionReference) {
        const by = node.id.name;
        if (!functions.includes(by)) refuse(`there is no function ${by}`);
        // What ASK answers is the language's own business.
        for (const it of node.arguments.positional) walk(it, { keys: keys && [], by });
      } else if (node instanceof ftl.MessageReference) {
        walk(named([node.id.name, node.attribute?.name].filter(Boolean).join(".")));
      } else if (node instanceof ftl.TermReference) {
        named(`-${node.id.name}`);
      } else if (node instanceof ftl.VariableReference) {
        const use = signature.get(node.id.name);
        signature.set(node.id.name, {
          isPrinted: Boolean(use?.isPrinted) || !keys,
          keys: new Set([...(use?.keys ?? []), ...(keys ?? [])]),
          functions: new Set([...(use?.functions ?? []), ...(by ? [by] : [])]),
        });
      }
    };
    walk(named(id));
    return [id, signature];
  };
  return new Map([...patterns.keys()].filter((id) => !id.startsWith("-")).map(sign));
}

/** @type {(locales: string, tag: string) => Folder} */
function readFolder(locales, tag) {
  const grammar = readFile(join(locales, tag, "grammar.ftl"));
  const joins = [...patternsOf(grammar).keys()].flatMap(
    (id) => /^-join-(.+)/.exec(id)?.[1]?.toUpperCase() ?? [],
  );
  const page = join(locales, tag, "page");
  const names = existsSync(page) ? readdirSync(page).filter((name) => name.endsWith(".ftl")) : [];
  /** @type {Map<string, Area>} */
  const areas = new Map();
  for (const name of names.sort()) {
    const file = readFile(join(page, name));
    const signatures = signaturesOf(file, [...OF_NUMBERS, ...OF_ANYTHING, ...joins]);
    areas.set(basename(name, ".ftl"), { ...file, signatures });
  }
  return { tag, grammar, areas };
}

/**
 * Where a message strays from English's. It may count what English only prints.
 * @type {(english: Signature, other: Signature) => string[]}
 */
const strayings = (english, other) => [
  ...[...english].flatMap(([name, { isPrinted }]) =>
    isPrinted && !other.has(name) ? `it leaves out $${name}` : [],
  ),
  ...[...other].flatMap(([name, { keys }]) => {
    const known = english.get(name)?.keys;
    if (!known) return `English has no $${name}`;
    const strange = [...keys].filter((it) => it !== "other" && !PLURAL.test(it) && !known.has(it));
    return strange.map((key) => `English has no [${key}] for $${name}`);
  }),
];

/** @type {(english: Folder, other: Folder) => string[]} */
function faultsOf(english, other) {
  /** @type {(folder: Folder) => Map<string, Signature>} */
  const all = ({ areas }) =>
    new Map(
      [...areas].flatMap(([area, { signatures }]) =>
        [...signatures].map(([id, signature]) => [`${area}.ftl: ${id}`, signature]),
      ),
    );
  const [wanted, found] = [all(english), all(other)];
  return [...new Set([...wanted.keys(), ...found.keys()])].flatMap((id) => {
    const [source, version] = [wanted.get(id), found.get(id)];
    const absence = source ? "it is missing" : "English has no such message";
    const faults = source && version ? strayings(source, version) : [absence];
    return faults.map((fault) => `${other.tag}/page/${id}: ${fault}`);
  });
}

/**
 * Every language, English first. Throws unless each has English's messages and arguments.
 * @param {string} [locales]
 * @returns {[Folder, ...Folder[]]}
 */
export function readFolders(locales = LOCALES) {
  const english = readFolder(locales, "en");
  const others = readdirSync(locales, { withFileTypes: true })
    .flatMap((entry) => (entry.isDirectory() && entry.name !== english.tag ? entry.name : []))
    .sort()
    .map((tag) => readFolder(locales, tag));
  const faults = others.flatMap((other) => faultsOf(english, other));
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return [english, ...others];
}

/**
 * An entry that is one piece of text, for what is needed before any language has loaded.
 * @type {(file: File | undefined, id: string) => string}
 */
export function plainText(file, id) {
  const [element, another] = (file && patternsOf(file).get(id)?.elements) ?? [];
  if (element instanceof ftl.TextElement && !another) return element.value;
  throw new Error(`${file?.path}: ${id} must be there, as plain text`);
}

/**
 * An argument's type in TypeScript, from its name or else from what English does with it.
 * @type {(name: string, use: Use) => string}
 */
export function argumentType(name, use) {
  const [keys, functions] = [[...use.keys], [...use.functions]];
  const part = partType(name);
  if (part) return part;
  if (functions.some((it) => ![...OF_NUMBERS, ...OF_ANYTHING].includes(it)))
    return "readonly (string | number)[]";
  if (functions.some((it) => OF_NUMBERS.includes(it)) || keys.some((it) => PLURAL.test(it)))
    return "number";
  if (keys.includes("true")) return "boolean";
  if (keys.length === 0 || keys.includes("other")) return "string | number";
  return keys.map((key) => JSON.stringify(key)).join(" | ");
}
