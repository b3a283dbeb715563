import type { TextOf } from "../i18n";

/** Past this, an estimate is given in hours. */
const MOST_MINUTES = 90;

/** How long a puzzle takes, no more exactly than is known. Nothing for a full board. */
export function timeToSolve(text: TextOf<"puzzle">, minutes: number | null | undefined) {
  if (!minutes) return undefined;
  return minutes > MOST_MINUTES
    ? text.takes.hours({ count: Math.round(minutes / 60) })
    : text.takes.minutes({ count: Math.max(1, Math.round(minutes)) });
}
