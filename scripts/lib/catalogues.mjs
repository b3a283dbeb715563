// Makes the page's Fluent files into types for tsc, and into a module a language for Vite.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as ftl from "@fluent/syntax";
import { argumentType, LOCALES, partType, plainText, readFolders } from "./messages.mjs";
import { root } from "./run.mjs";

/** @import { Area, Folder, Signature } from "./messages.mjs" */

const LIST = "virtual:catalogues";
const ONE = "virtual:catalogue/";

/** @type {(signature: Signature) => "label" | "text" | "words"} */
const kindOf = (signature) =>
  signature.size === 0 ? "label" : [...signature.keys()].some(partType) ? "words" : "text";

/** @type {(signature: Signature) => string} */
function typeOf(signature) {
  const args = [...signature].map(([name, use]) => `${name}: ${argumentType(name, use)}`);
  const takes = `(args: { ${args.join("; ")} }) =>`;
  return { label: "string", text: `${takes} string`, words: `${takes} Words` }[kindOf(signature)];
}

/** @type {(area: Area) => string[]} */
function fieldsOf({ signatures }) {
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  const alone = [...signatures].flatMap(([path, signature]) => {
    const [id = "", attribute] = path.split(".");
    const name = id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    if (!attribute) return `${name}: ${typeOf(signature)};`;
    groups.set(name, [...(groups.get(name) ?? []), `"${attribute}": ${typeOf(signature)}`]);
    return [];
  });
  return [...alone, ...[...groups].map(([name, fields]) => `${name}: { ${fields.join("; ")} };`)];
}

/**
 * Checks every language, and writes English's ids and arguments as `web/src/i18n/messages.ts`.
 * @returns {void}
 */
export function writeMessageTypes() {
  const [english] = readFolders();
  const areas = [...english.areas].map(
    ([name, area]) => `  ${name}: {\n    ${fieldsOf(area).join("\n    ")}\n  };\n`,
  );
  writeFileSync(
    join(root, "web", "src", "i18n", "messages.ts"),
    `// Written from engine/words/locales/en/page by scripts/write-message-types.mjs.
import type { CellPart, DigitPart, HousePart, Words } from "./words";

export interface Messages {\n${areas.join("")}}\n`,
  );
}

/** The engine's terms see their caller's arguments, and Fluent's do not: so `TERM` calls them. */
class TermsAsMessages extends ftl.Transformer {
  /** @param {ftl.Term} term */
  visitTerm(term) {
    this.genericVisit(term);
    return new ftl.Message(term.id, term.value);
  }

  /** @param {ftl.TermReference} reference */
  visitTermReference({ id, arguments: given }) {
    const args = new ftl.CallArguments([new ftl.StringLiteral(id.name)], given?.named);
    return new ftl.FunctionReference(new ftl.Identifier("TERM"), args);
  }
}

/** @type {(resource: ftl.Resource) => string} */
function withoutComments({ body }) {
  const entries = body.filter((it) => it instanceof ftl.Message || it instanceof ftl.Term);
  for (const entry of entries) entry.comment = null;
  return ftl.serialize(new ftl.Resource(entries), {});
}

/**
 * A `CatalogueSource`. What a message gives is for English to say, as its type is.
 * @type {(folder: Folder, english: Folder, only?: string[]) => object}
 */
function sourceOf({ grammar, areas }, english, only) {
  const kept = [...areas].filter(([name]) => only?.includes(name) ?? true);
  const sources = kept.map(([name, { resource }]) => {
    const kinds = [...(english.areas.get(name)?.signatures ?? [])]
      .map(([id, signature]) => [id, kindOf(signature)])
      .filter(([, kind]) => kind !== "label");
    return [name, { fluent: withoutComments(resource), kinds: Object.fromEntries(kinds) }];
  });
  const terms = grammar.resource.clone();
  new TermsAsMessages().visit(terms);
  return { grammar: withoutComments(terms), areas: Object.fromEntries(sources) };
}

/**
 * What `index.html` must say by itself, in a browser that cannot run the page.
 * @type {(folders: [Folder, ...Folder[]]) => import("vite").HtmlTagDescriptor[]}
 */
function tagsOf(folders) {
  /** @type {(id: string) => [string, string][]} */
  const said = (id) => folders.map(({ tag, areas }) => [tag, plainText(areas.get("document"), id)]);
  const tooOld = JSON.stringify(said("too-old")).replaceAll("<", "\\u003c");
  const noScript = said("no-script").map(([lang, children]) => ({
    tag: "p",
    attrs: { lang },
    children,
  }));
  const content = said("description")[0]?.[1];
  return [
    { tag: "meta", attrs: { name: "description", content }, injectTo: "head" },
    {
      tag: "script",
      attrs: { id: "too-old", type: "application/json" },
      children: tooOld,
      injectTo: "head",
    },
    { tag: "noscript", children: noScript, injectTo: "body" },
  ];
}

/**
 * The Vite plugin. `virtual:catalogues` lists the languages, each with the way to load it.
 * @param {string[]} [only] The areas to carry, if not all.
 * @returns {import("vite").Plugin}
 */
export function cataloguePlugin(only) {
  let folders = readFolders();
  return {
    name: "catalogues",
    resolveId: (id) => (id === LIST || id.startsWith(ONE) ? `\0${id}` : undefined),
    load(id) {
      if (id === `\0${LIST}`) {
        const entries = folders.map(({ tag, grammar }) => {
          const name = JSON.stringify(plainText(grammar, "-language"));
          return `{ tag: "${tag}", name: ${name}, load: () => import("${ONE}${tag}") }`;
        });
        return `export default [${entries}];`;
      }
      const folder = folders.find(({ tag }) => id === `\0${ONE}${tag}`);
      return folder && `export default ${JSON.stringify(sourceOf(folder, folders[0], only))};`;
    },
    transformIndexHtml: () => tagsOf(folders),
    buildStart: writeMessageTypes,
    configureServer: ({ watcher }) => void watcher.add(LOCALES),
    handleHotUpdate({ file, server }) {
      if (!file.endsWith(".ftl")) return;
      folders = readFolders();
      writeMessageTypes();
      server.moduleGraph.invalidateAll();
      server.ws.send({ type: "full-reload" });
    },
  };
}
