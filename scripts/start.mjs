// `npm start [-- --port N]`

import { runAside } from "./lib/run.mjs";
import { buildPage } from "./lib/site.mjs";
import { buildWasm } from "./lib/wasm.mjs";

const packages = runAside("scripts/install.mjs");
buildWasm("page");
await packages();
buildPage();
await import("../js/whydoku-web.mjs");
