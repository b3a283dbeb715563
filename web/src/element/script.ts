/** The one-file script, at the top of the site. Pasted code names it, so the name stays. */
export const SCRIPT = "whydoku-replay.js";
