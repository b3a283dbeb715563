/**
 * The element's two builds: `whydoku/element`, a module that fetches the package's engine only for a
 * puzzle, and the site's one-file script, which has no engine.
 */
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { build, defineConfig, type Plugin } from "vite";
import { cataloguePlugin } from "../scripts/lib/catalogues.mjs";
import { NOTICES, noticePlugins } from "../scripts/lib/notices.mjs";
import { SCRIPT } from "./src/element/script.ts";

const near = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** The messages of the folders that it shows. It is one file, so it has them in every language. */
const AREAS = ["element", "replay", "board", "ui"];

/** The engine's address is fixed in the module, so there is one for each way of loading it. */
const outputOf = (name: string, engine: string) => ({
  format: "es" as const,
  entryFileNames: name,
  paths: { "#wasm": `../../js/${engine}` },
  postBanner: `/*! Whydoku (MIT), with React and others: see ${NOTICES} in the whydoku package. */`,
  minify: true,
  codeSplitting: false,
});

const entry = near("src/element/index.tsx");
const layouts = { find: /^#wasm\//, replacement: near("../wasm/page/") };
const common = { publicDir: false, define: { "process.env.NODE_ENV": '"production"' } } as const;

/** No module, since a page that is opened as a file may load none. */
async function buildScript(): Promise<string> {
  const license = { fileName: NOTICES };
  const built = await build({
    ...common,
    configFile: false,
    root: near("."),
    logLevel: "warn",
    plugins: [cataloguePlugin(AREAS)],
    oxc: { jsx: { runtime: "automatic", development: false } },
    resolve: {
      alias: [layouts, { find: /^#wasm$/, replacement: near("src/element/no-engine.ts") }],
    },
    build: { write: false, license, lib: { entry, formats: ["iife"], name: "whydokuReplay" } },
  });
  const files = [built].flat().flatMap((it) => ("output" in it ? it.output : []));
  const code = files.flatMap((it) => (it.type === "chunk" ? it.code : []));
  const others = files.flatMap((it) =>
    it.fileName === NOTICES && it.type === "asset" ? it.source : [],
  );
  // It travels alone, so it carries its licences; and its mark outranks the host's character set.
  const licences = [readFileSync(near("../LICENSE"), "utf8"), ...others].join("\n");
  return `\ufeff${code.join("")}\n/*! Whydoku\n\n${licences.replaceAll("*/", "* /")}*/\n`;
}

/** Puts the one-file script at the top of the site. */
export const replayScript: Plugin = {
  name: "replay-script",
  async generateBundle() {
    this.emitFile({ type: "asset", fileName: SCRIPT, source: await buildScript() });
  },
  configureServer({ middlewares }) {
    middlewares.use(`/${SCRIPT}`, (_, response, next) =>
      buildScript().then((it) => response.end(it), next),
    );
  },
};

export default defineConfig({
  ...common,
  plugins: [react(), cataloguePlugin(AREAS), noticePlugins("package").write],
  resolve: { alias: [layouts] },
  build: {
    outDir: near("element"),
    lib: { entry },
    rolldownOptions: {
      external: ["#wasm"],
      output: [
        outputOf("element.js", "element-engine.js"),
        outputOf("element-embedded.js", "element-engine-embedded.js"),
      ],
    },
  },
});
