// The package's functions. The module's other exports serve the page, and may change.

import * as wasm from "../wasm/pkg/whydoku.js";
import { guarded } from "./guard.js";
import { solveQuickly } from "./plain-line.js";

/** @type {(trace: unknown) => unknown} */
const asJson = (trace) => (typeof trace === "string" ? trace : JSON.stringify(trace));

export const candidates = guarded(wasm.candidates);
export { convert } from "./convert.js";
export const count = guarded(wasm.count);
export const diagnose = guarded(wasm.diagnose);
export const draw = guarded(wasm.draw);
export const explain = guarded(wasm.explain);
export const findStep = guarded(wasm.findStep);
export const generate = guarded(wasm.generate);
export const generateDistinct = guarded(wasm.generateDistinct);
export const hints = guarded(wasm.hints);
export const judge = guarded(wasm.judge);
export const layout = guarded(wasm.layout);
export const lesson = guarded(wasm.lesson);
export const levels = guarded(wasm.levels);
export const practice = guarded(wasm.practice);
export const rate = guarded(wasm.rate);
export const read = guarded(wasm.read);
export const solve = guarded(solveQuickly);
export const techniques = guarded(wasm.techniques);
export const verify = guarded(wasm.verify, asJson);
export const variantTechniques = guarded(wasm.variantTechniques);
export const why = guarded(wasm.why);
