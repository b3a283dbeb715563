// For bundlers that leave the wasm file behind, such as esbuild and the development server of
// Vite 7: the module travels as text.

import { start } from "./loader.js";
import { fromBase64 } from "./loading.js";

export * from "./functions.js";

const embeddedModule = async () =>
  fromBase64((await import("../wasm/pkg/whydoku_base64.js")).default);

/** @type {typeof import("./index.js").default} */
export default (source) => start(async () => source ?? embeddedModule());
