import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const port = Number(process.env.WHYDOKU_TEST_PORT ?? 4173);
const baseURL = `http://127.0.0.1:${port}/any/sub-path/`;

function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return onPath.find((path) => existsSync(path));
}

/** Without one, Playwright uses its own download. */
const chromium =
  process.env.CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome");
/** Chromium with no windows of its own, which opens a page in a third of the time. */
const headlessShell = findProgram("chromium-headless-shell") ?? chromium;
const launching = (executablePath?: string) => ({ executablePath, args: ["--disable-gpu"] });
export const firefox = process.env.FIREFOX || findProgram("firefox-esr");

export const desktop = { viewport: { width: 1280, height: 860 } };
/** What a phone's browser leaves to the page: of a common phone, and of the smallest. */
export const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const smallPhone = { ...phone, viewport: { width: 375, height: 553 } };

export default defineConfig({
  testDir: "tests",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  use: {
    baseURL,
    serviceWorkers: "block",
    launchOptions: launching(headlessShell),
  },
  // A journey through the screen meets each layout and each language. One about links, storage or
  // paper runs once.
  projects: [
    {
      name: "desktop-en",
      use: { ...desktop, locale: "en-US" },
      testIgnore: /(book|browsers|firefox|offline|phone|storage)\.spec/,
    },
    {
      name: "phone-pt",
      use: { ...phone, locale: "pt-BR" },
      testIgnore: /(download|embed|engine|firefox|keeping|offline|places|stored)\.spec/,
    },
    { name: "phone-en", use: { ...smallPhone, locale: "en-US" }, testMatch: /(play|phone)\.spec/ },
    // Only the whole browser can say whether a page may be installed.
    {
      name: "installed",
      use: { ...phone, launchOptions: launching(chromium) },
      testMatch: /offline\.spec/,
    },
    ...(firefox ? [{ name: "firefox", testMatch: /firefox\.spec/ }] : []),
  ],
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort --base /any/sub-path/`,
    url: baseURL,
  },
});
