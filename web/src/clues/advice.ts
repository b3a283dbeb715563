import type { TextOf } from "../i18n";
import { type Desk, hasOwnEntry } from "./hand";
import { turns } from "./marks";

/** What can be done next with a tool, in a sentence. */
export function adviceOn({ tool, clue, isSealed }: Desk, text: TextOf<"clues">): string {
  const { gesture } = tool;
  if (gesture === "board") return text.how.board;
  if (clue.parts.length === 0) return text.how[gesture];
  if (gesture === "regions") return text.selected.regions;
  if (gesture === "arrow") return text.selected.pill;
  if (gesture === "line") return text.selected[tool.forks ? "forks" : "line"];
  if (gesture === "area")
    return text.selected[
      isSealed ? "sealed" : clue.parts.length < tool.mostAreas ? "areas" : "area"
    ];
  return text.selected[turns(tool) ? "turns" : hasOwnEntry(tool, clue) ? "typed" : "removes"];
}
