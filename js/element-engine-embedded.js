// As `element-engine.js`, for bundlers that leave the wasm file behind.

export { StepStream } from "../wasm/pkg/whydoku.js";
export { default, explain, layout } from "./embedded.js";
