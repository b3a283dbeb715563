/** Builds `whydoku/element` as one module, which fetches the package's engine only for a puzzle. */
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { cataloguePlugin } from "../scripts/lib/catalogues.mjs";
import { NOTICES, noticePlugins } from "../scripts/lib/notices.mjs";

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

export default defineConfig({
  plugins: [react(), cataloguePlugin(AREAS), noticePlugins("package").write],
  publicDir: false,
  define: { "process.env.NODE_ENV": '"production"' },
  resolve: { alias: [{ find: /^#wasm\//, replacement: near("../wasm/page/") }] },
  build: {
    outDir: near("element"),
    lib: { entry: near("src/element/index.tsx") },
    rolldownOptions: {
      external: ["#wasm"],
      output: [
        outputOf("element.js", "element-engine.js"),
        outputOf("element-embedded.js", "element-engine-embedded.js"),
      ],
    },
  },
});
