/** What the three questions about a puzzle's clues share. */
import type { ReactNode } from "react";
import type { Drawing, Layout } from "#wasm";
import type { CellView } from "../board/cells";
import { connect } from "../engine/client";
import type { Stream } from "../engine/useStream";
import type { LinkedPuzzle } from "../puzzle/link";
import type * as calls from "./calls";

export const call = connect<typeof calls>("insight");

/** One question is asked at a time, so they share a worker. */
export const lane = "insight";

export interface Subject {
  board: LinkedPuzzle;
  layout: Layout;
}

/** The answer so far. */
export interface Finding {
  run: Stream<unknown> & { stop: () => void; resume: () => void };
  /** Absent until there is something to say. */
  title?: string;
  sentences?: (string | false | undefined)[];
  list?: ReactNode;
  cells?: CellView[];
  drawing?: Drawing;
}
