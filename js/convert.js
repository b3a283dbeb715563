// `convert`, whose options hold a function. No caller's code may run inside the engine, so the
// warnings are gathered there and told afterwards.

import * as wasm from "../wasm/pkg/whydoku.js";
import { guarded } from "./guard.js";
import { plainData } from "./plain-data.js";

/**
 * As `plainData`, but `onWarning` is kept.
 * @param {unknown} argument
 * @returns {unknown}
 */
function withListener(argument) {
  const copy = plainData(argument);
  if (typeof copy !== "object" || copy === null || !("onWarning" in copy)) return copy;
  const onWarning = Reflect.get(Object(argument), "onWarning");
  return typeof onWarning === "function" ? { ...copy, onWarning } : copy;
}

const gather = guarded(
  /** @param {Parameters<typeof wasm.convert>[0]} input @param {wasm.Format} format @param {wasm.ConvertOptions} [options] */
  (input, format, options) => {
    /** @type {[string, number][]} */
    const warnings = [];
    const listener = options?.onWarning;
    /** @type {wasm.ConvertOptions} */
    const gathering = { ...options, onWarning: (...warning) => warnings.push(warning) };
    const text = wasm.convert(input, format, typeof listener === "function" ? gathering : options);
    return { text, warnings, listener };
  },
  withListener,
);

/** @type {typeof wasm.convert} */
export function convert(input, format, options) {
  const { text, warnings, listener } = gather(input, format, options);
  for (const warning of warnings) listener?.(...warning);
  return text;
}
