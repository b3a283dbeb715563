// The licences and credits of all that a build embeds, gathered from the sources that it was built from.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fail, output, root } from "./run.mjs";
import { WASM_TARGET, wasmEnvironment } from "./rust.mjs";
import { cargoSelection } from "./wasm.mjs";

export const NOTICES = "THIRD-PARTY-NOTICES.txt";

/** @typedef {{ name: string, version: string, license?: string, authors?: string[], folder: string }} Part */

/** What the service worker and the bundler's own helpers are made of; no module list shows them. */
const UNLISTED = {
  page: ["core", "precaching", "routing", "strategies"]
    .map((part) => `workbox-${part}`)
    .concat("vite-plugin-pwa", "vite", "rolldown"),
  package: ["rolldown"],
};

/** @type {(...path: string[]) => string} */
const read = (...path) =>
  readFileSync(join(...path), "utf8")
    .replaceAll("\r", "")
    .trim();

/** @type {(title: string, ...texts: string[]) => string} */
const section = (title, ...texts) => [`${"=".repeat(79)}\n${title}`, ...texts].join("\n\n");

/**
 * The crates of others that are linked into a build's wasm.
 * @param {"page" | "package"} purpose
 * @returns {Part[]}
 */
function crates(purpose) {
  const options = { env: wasmEnvironment(), maxBuffer: 1 << 26 };
  /** @type {(...args: string[]) => string} */
  const cargo = (...args) =>
    output("cargo", args, options) ?? fail(`\`cargo ${args.join(" ")}\` failed.`);
  const edges = ["--target", WASM_TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none"];
  const tree = cargo("tree", ...cargoSelection(purpose), ...edges).split("\n");
  const linked = new Set(tree.map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ packages: (Part & { source: string | null, manifest_path: string })[] }} */
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version=1", "--filter-platform", WASM_TARGET),
  );
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * Each part by name, and then each licence text once, under the names of all that have it.
 * @param {Part[]} parts
 * @returns {string[]}
 */
function licences(parts) {
  /** @type {Map<string, { names: string[], text: string }>} */
  const texts = new Map();
  const lines = parts.map(({ name, version, license, authors, folder }) => {
    const files = readdirSync(folder).filter((file) =>
      /^((un)?licen[cs]e|copy(ing|right)|notice)/i.test(file),
    );
    for (const file of files.sort()) {
      // Vite goes on to list what its command is made of, none of which reaches a page.
      const [text = ""] = read(folder, file).split("\n# Licenses of bundled dependencies");
      const key = text.replace(/\s+/g, " ");
      texts.set(key, { names: [...(texts.get(key)?.names ?? []), name], text });
    }
    const credit = authors?.length ? `, by ${authors.join(", ").replace(/ <.*?>/g, "")}` : "";
    return `${name} ${version} (${license ?? "see below"})${credit}`;
  });
  return [
    lines.join("\n"),
    ...[...texts.values()].map(
      ({ names, text }) => `--- ${[...new Set(names)].join(", ")} ---\n\n${text}`,
    ),
  ];
}

/**
 * @param {"page" | "package"} purpose
 * @param {Iterable<string>} packageFolders
 * @returns {string}
 */
function notices(purpose, packageFolders) {
  const own = read(root, "LICENSE");
  const packages = [...packageFolders].map((folder) => ({
    ...JSON.parse(read(folder, "package.json")),
    folder,
  }));
  const sections = [
    section("Whydoku", own, "It embeds the work of others, which is credited below."),
    section(
      "Inter: the typeface, and the outlines that pictures are drawn with",
      read(root, "engine/font/OFL.txt"),
    ),
    section(
      "The model that reads pictures",
      read(root, "scan/model/CREDITS.txt"),
      read(root, "scan/train/fonts.txt")
        .replace(/^test .*\n?/gm, "")
        .trim(),
    ),
    section(
      "JavaScript packages",
      ...licences(packages.sort((a, b) => a.name.localeCompare(b.name))),
    ),
    section("Rust crates, compiled into WebAssembly", ...licences(crates(purpose))),
    section(
      "The Rust standard library, with its allocator and built-ins (MIT OR Apache-2.0)",
      own.replace(
        /^Copyright.*/m,
        "Copyright (c) The Rust Project Contributors\nCopyright (c) 2014 Alex Crichton\nCopyright (c) 2016 Amanieu d'Antras",
      ),
    ),
  ];
  return `${sections.join("\n\n")}\n`;
}

/**
 * Vite plugins. `gather` notes the npm packages in a bundle, and is for workers; `write` does that
 * too, and then writes the notices: into the site, or at the top of the package.
 * @param {"page" | "package"} purpose
 * @returns {Record<"gather" | "write", import("vite").Plugin>}
 */
export function noticePlugins(purpose) {
  const folders = new Set(UNLISTED[purpose].map((name) => join(root, "node_modules", name)));
  /** @param {import("vite").Rolldown.OutputBundle} bundle */
  const note = (bundle) => {
    const ids = Object.values(bundle).flatMap((file) =>
      file.type === "chunk" ? file.moduleIds : [],
    );
    for (const id of ids) {
      const [folder] = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id) ?? [];
      if (folder) folders.add(join(folder));
    }
  };
  return {
    gather: { name: "gather-notices", generateBundle: (_, bundle) => note(bundle) },
    write: {
      name: "write-notices",
      generateBundle(_, bundle) {
        note(bundle);
        // A host may serve text with no character set.
        const source = `\ufeff${notices(purpose, folders)}`;
        if (purpose === "page") this.emitFile({ type: "asset", fileName: NOTICES, source });
        else writeFileSync(join(root, NOTICES), source);
      },
    },
  };
}
