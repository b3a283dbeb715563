// `npm run dev` serves the page with hot reloading. After a change in Rust, `npm run wasm`.

import { run } from "./lib/run.mjs";
import { installPackages } from "./lib/setup.mjs";
import { vite } from "./lib/site.mjs";
import { buildWasm } from "./lib/wasm.mjs";

installPackages();
buildWasm("page", "dev");
run(process.execPath, [vite, "web", ...process.argv.slice(2)]);
