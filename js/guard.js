// The one way from a caller into the engine.

import { __wbg_reset_state as restartEngine, unreadableArgument } from "../wasm/pkg/whydoku.js";
import { guardOf } from "./guarding.js";
import { requireReady } from "./loader.js";
import { forgetLine } from "./plain-line.js";

function restart() {
  restartEngine();
  forgetLine();
}

/** An export of the engine, made safe from any argument. */
export const guarded = guardOf(requireReady, restart, unreadableArgument);
