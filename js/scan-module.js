// `whydoku/scan`, which is a module apart, so that only those who read pictures load it.

import load, {
  __wbg_reset_state as restart,
  scan as scanInWasm,
  unreadableArgument,
} from "../wasm/pkg/scan.js";
import { guardOf } from "./guarding.js";
import { loaderOf } from "./loading.js";
import { plainData } from "./plain-data.js";

const loader = loaderOf(load, "picture reader");

export const start = loader.start;

/** @type {(value: unknown) => Uint8Array | undefined} */
function bytesOf(value) {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (!ArrayBuffer.isView(value)) return undefined;
  return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
}

/**
 * As `plainData`, but a file or its pixels are not copied.
 * @param {unknown} argument
 * @returns {unknown}
 */
function prepare(argument) {
  if (typeof argument !== "object" || argument === null) return plainData(argument);
  const [file, data] = [bytesOf(argument), bytesOf(Reflect.get(argument, "data"))];
  if (!data) return file ?? plainData(argument);
  const [width, height] = [Reflect.get(argument, "width"), Reflect.get(argument, "height")];
  return plainData({ width, height, data });
}

export const scan = guardOf(loader.requireReady, restart, unreadableArgument)(scanInWasm, prepare);
