import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { cataloguePlugin } from "../scripts/lib/catalogues.mjs";
import { noticePlugins } from "../scripts/lib/notices.mjs";
import { replayScript } from "./element.config.ts";

const inPackage = (file: string) => fileURLToPath(new URL(`../wasm/page/${file}`, import.meta.url));

/** Every file is cached at the first visit. A new version waits until the user takes it. */
const offline = VitePWA({
  registerType: "prompt",
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: "Whydoku",
    short_name: "Whydoku",
    description: "The Sudoku solver that shows why",
    start_url: "./",
    display: "standalone",
    background_color: "#faf9f6",
    theme_color: "#2456c9",
    icons: [
      { src: "favicon.svg", sizes: "any", type: "image/svg+xml" },
      { src: "icon.png", sizes: "512x512", type: "image/png" },
      { src: "icon.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  workbox: {
    globPatterns: ["**/*.{html,js,css,wasm,woff2,svg,png,txt}"],
    maximumFileSizeToCacheInBytes: 16 << 20,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    // The page is one document; other pages under the same path are not its to answer.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    // For tabs that are still on the version before: see src/app/update.ts.
    runtimeCaching: [
      {
        urlPattern: /\/assets\//,
        handler: "CacheFirst",
        options: { cacheName: "whydoku-earlier", matchOptions: { ignoreVary: true } },
      },
    ],
  },
});

const notices = noticePlugins("page");

export default defineConfig({
  // Relative addresses let the built site work from any sub-path.
  base: "./",
  plugins: [react(), cataloguePlugin(), notices.write, replayScript, offline],
  resolve: {
    alias: [
      { find: /^#wasm$/, replacement: inPackage("whydoku.js") },
      { find: /^#wasm\//, replacement: inPackage("") },
    ],
  },
  // The oldest browsers that have popovers. index.html tells older ones so.
  build: { target: ["chrome114", "edge114", "firefox125", "safari17", "ios17"] },
  worker: { format: "es", plugins: () => [notices.gather] },
  test: { include: ["src/**/*.test.{ts,tsx}"] },
});
