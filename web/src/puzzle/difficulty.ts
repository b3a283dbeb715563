import type { Difficulty } from "#wasm";
import type { TextOf } from "../i18n";

/** As much as is known of how hard a puzzle is. */
export type Grade = Pick<Difficulty, "level"> & Partial<Difficulty>;

/** Past this, an estimate is given in hours. */
const MOST_MINUTES = 90;

/** How long a puzzle takes, no more exactly than is known. Nothing for a full board. */
function timeToSolve(text: TextOf<"puzzle">, minutes: number | null | undefined) {
  if (!minutes) return undefined;
  return minutes > MOST_MINUTES
    ? text.takes.hours({ count: Math.round(minutes / 60) })
    : text.takes.minutes({ count: Math.max(1, Math.round(minutes)) });
}

function levelInWords(text: TextOf<"puzzle">, { level: id, rating, complete = true }: Grade) {
  const level = text.levels[id];
  if (typeof rating === "number")
    return text.rated[complete ? "exactly" : "atLeast"]({ level, rating });
  return complete || id === "extreme" ? level : text.levelAtLeast({ level });
}

/** A puzzle's level, with its rating and its time where it has them. */
export const gradeInWords = (text: TextOf<"puzzle">, grade: Grade) =>
  [levelInWords(text, grade), timeToSolve(text, grade.minutes)].filter(Boolean).join(" · ");
