/** The clue in hand, and what a gesture needs to know to change it. */
import type { ClueDraft, ClueTool } from "#wasm";
import type { Parts, Place } from "./places";

export interface Hand {
  /** It has no parts while none is selected or begun. */
  clue: ClueDraft;
  /** The cell of a line from which a tap goes on. */
  tip?: Place;
  /** Its value has been typed, so a tap elsewhere is meant for another clue. */
  isSealed?: boolean;
}

export interface Desk extends Hand {
  tool: ClueTool;
  size: number;
  /** The puzzle's clues of that tool. */
  clues: ClueDraft[];
  /** Whether the engine would not take the clue in hand. */
  isUnfinished: boolean;
}

/** A stroke that lies on the board. */
export interface Trail {
  from: Place;
  /** None for a tap. */
  steps: Place[];
  adds: boolean;
}

export const holds = ({ parts }: ClueDraft, place: Place) => parts.some((it) => it.includes(place));

/** Whether a clue has a value that is its own, and not one that its tool keeps. */
export const hasOwnEntry = (tool: ClueTool, { entries }: ClueDraft) =>
  tool.fields.some(({ key, lasts }) => !lasts && entries[key]);

/** Whether leaving the clue in hand would lose more than one tap. */
export const isAtStake = ({ isUnfinished, tool, clue }: Desk, placesOfTap = 1) =>
  isUnfinished &&
  (clue.index !== undefined || clue.parts.flat().length > placesOfTap || hasOwnEntry(tool, clue));

/** What the next clue starts with. */
export function lastingEntries({ fields }: ClueTool, entries: ClueDraft["entries"] = {}) {
  const lasting = fields.filter(({ lasts }) => lasts);
  return Object.fromEntries(lasting.map((it) => [it.key, entries[it.key] || it.letters[0] || ""]));
}

/** A new clue, with anything that was typed ahead of it. */
export function begun({ tool, clue }: Desk, parts: Parts): ClueDraft {
  const entries = clue.index === undefined ? clue.entries : lastingEntries(tool, clue.entries);
  return { key: tool.key, parts, entries };
}
