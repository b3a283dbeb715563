// `npm run wasm` rebuilds the engine for `npm run dev`.

import { buildWasm } from "./lib/wasm.mjs";

buildWasm("page", "dev");
