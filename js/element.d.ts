import type { Step, Trace } from "./index.js";

/** The `detail` of a `step` event. Step 0 is the start, and frame 0 is a step's overview. */
export interface StepDetail {
  step: number;
  frame: number;
  /** How many steps are known. */
  steps: number;
  /** The step on show; none at the start. */
  current: Step | undefined;
}

export interface WhydokuReplayElement extends HTMLElement {
  /** A stored trace, or its JSON. A variant's needs the engine only if it has no `layout`. */
  trace: Trace | string | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "whydoku-replay": WhydokuReplayElement;
  }
  interface HTMLElementEventMap {
    step: CustomEvent<StepDetail>;
  }
}
