import { randomSeed, waitFor } from "../puzzle/fresh";
import { puzzleFields } from "../puzzle/link";
import { currentRoute, navigate } from "../route/route";
import { call } from "./engine";

/** A variant's technique has only a few positions, so a seed may give the one on screen. */
async function anotherDrill(technique: string, signal: AbortSignal) {
  const fieldsOf = async (seed: number) =>
    puzzleFields(await call("practiceOf", [technique, seed], { signal, lane: "learn" }));
  const seed = randomSeed();
  const fields = await fieldsOf(seed);
  const isOnScreen = Object.entries(fields).every(([name, it]) => currentRoute()[name] === it);
  return isOnScreen ? fieldsOf(seed + 1) : fields;
}

/** Opens, in Play, a puzzle at the point where `technique` is the next move. */
export const practise = (technique: string) =>
  void waitFor(
    (signal) => anotherDrill(technique, signal),
    (fields) => navigate({ view: "play", ...fields, practise: technique, ask: "afresh" }),
  );
