#!/usr/bin/env node
// `whydoku-web [--port N]` serves the page on loopback.

import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { relayTo } from "./relay.mjs";
import { addressAt, serve } from "./serve.mjs";
import { PUZZLES } from "./short-links.mjs";

const DEFAULT_PORT = 4181;
const USAGE = `Usage: whydoku-web [--port N]

Serves the Whydoku page to this computer only. When you press for a short
link's puzzle there, it fetches that from ${PUZZLES}

  --port N   the port to use; 0 takes any free one (default: ${DEFAULT_PORT}).
             A browser keeps saved games apart for each port.
  --help     show this text`;

/**
 * @param {number} status
 * @param {unknown} problem
 * @returns {never}
 */
function stop(status, problem) {
  console.error(`whydoku-web: ${problem instanceof Error ? problem.message : problem}`);
  process.exit(status);
}

/** @returns {number} */
function portAskedFor() {
  const { port, help } = parseArgs({
    options: { port: { type: "string", short: "p" }, help: { type: "boolean", short: "h" } },
  }).values;
  if (help) {
    console.log(USAGE);
    process.exit(0);
  }
  if (port === undefined) return DEFAULT_PORT;
  if (/^\d+$/.test(port) && Number(port) <= 65535) return Number(port);
  throw new Error(`--port takes a number from 0 to 65535, not ${JSON.stringify(port)}`);
}

/** @type {number} */
let port;
try {
  port = portAskedFor();
} catch (error) {
  stop(2, error);
}

const site = fileURLToPath(new URL("../web/dist", import.meta.url));
if (!existsSync(site)) stop(1, "the page is not built; run `npm run build`");

// Saved games belong to an address, so no other port is taken unasked.
const inUse = `port ${port} is in use.
If Whydoku is already running, it is at ${addressAt(port)}. If not, stop the program that has the port.
--port N serves it on another, but games saved on this port will not be there.`;
const address = await serve(site, port, relayTo(PUZZLES)).catch((error) =>
  stop(1, error.code === "EADDRINUSE" ? inUse : error),
);
console.log(`Whydoku is at ${address} (Ctrl-C stops it)`);
