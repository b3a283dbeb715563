// Installs what is missing: npm packages, and a browser for the tests.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, attempt, fail, findProgram, root, run } from "./run.mjs";

/** @returns {void} */
export function installPackages() {
  const lock = readFileSync(join(root, "package-lock.json"), "utf8");
  const installed = join(root, "node_modules", ".installed-lock");
  if (existsSync(installed) && readFileSync(installed, "utf8") === lock) return;
  announce("Installing npm packages");
  // The tools are development dependencies, which a caller's NODE_ENV must not leave out.
  run("npm", ["ci", "--include=dev", "--ignore-scripts"], { stdio: ["ignore", 2, 2] });
  writeFileSync(installed, lock);
}

/**
 * The path of a Chromium: `$CHROMIUM`, one on the PATH, Debian's, or Playwright's own.
 * @returns {Promise<string>}
 */
export async function installBrowser() {
  const { chromium } = await import("@playwright/test");
  const find = () =>
    process.env.CHROMIUM ||
    ["chromium", "chromium-browser", "google-chrome"].map(findProgram).find(Boolean) ||
    [chromium.executablePath()].find(existsSync);
  const found = find();
  if (found) return found;
  announce("Installing Chromium");
  if (!installFromDebian("chromium")) attempt("npm", ["exec", "playwright", "install", "chromium"]);
  return find() ?? fail("The tests need Chromium: put it on the PATH, or set CHROMIUM to it.");
}

/**
 * The page's tests are quicker in Chromium's headless shell, and do without where it cannot be had.
 * @returns {void}
 */
export function installHeadlessShell() {
  const name = "chromium-headless-shell";
  if (!findProgram(name)) installFromDebian(name);
}

/**
 * @param {string} name
 * @returns {boolean}
 */
export function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const install = ["install", "-qq", "--yes", "--no-install-recommends", name];
  return attempt("apt-get", ["update", "-qq"]) && attempt("apt-get", install, { env });
}
