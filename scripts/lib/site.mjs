import { join } from "node:path";
import { announce, root, run } from "./run.mjs";
import { buildWasm } from "./wasm.mjs";

export const vite = join(root, "node_modules", "vite", "bin", "vite.js");

/**
 * Builds the engine and then the page, into web/dist.
 * @returns {void}
 */
export function buildSite() {
  buildWasm("page");
  buildPage();
}

/**
 * Builds the page, once its engine is built.
 * @returns {void}
 */
export function buildPage() {
  announce("Building the page");
  run(process.execPath, [vite, "build", "web", "--logLevel", "warn"]);
}

/**
 * Builds what the package has beside the page: its own engine, and the element.
 * @returns {void}
 */
export function buildPackage() {
  buildWasm("package");
  announce("Building the element");
  const config = join("web", "element.config.ts");
  run(process.execPath, [vite, "build", "web", "--config", config, "--logLevel", "warn"]);
}
