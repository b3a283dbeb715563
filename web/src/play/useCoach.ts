import { useState } from "react";
import type { Alphabet } from "#wasm";
import { puzzleOf } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { useLanguage } from "../i18n";
import type { Game } from "../storage/games";
import type * as calls from "./calls";
import { call } from "./engine";
import { stillHolds, type Told, WHERE, withHint } from "./hint";
import { sheetAt } from "./history";
import type { Review } from "./review";
import { claimsOf, emptyCount, type Sheet, unmarked } from "./sheet";
import type { Practice } from "./useDrill";
import type { Playing } from "./useGame";

/** What the player is told, in the order that it is looked for. */
export type Advice = Review | { kind: "question" } | (calls.NextMove & { hasSeveral: boolean });

interface Asking {
  wants: "hint" | "check";
  game: Game;
  sheet: Sheet;
  stage: number;
}

/** Check and Hint: asks about the game as it stands, and drops the answer once it is out of date. */
export function useCoach(
  { open, sheet }: Playing,
  { drill, isLoading }: Practice,
  alphabet: Alphabet,
  hasOwnNotes: boolean,
) {
  const language = useLanguage();
  const [request, setRequest] = useState<Asking>();

  const advise = async ({ wants, game, sheet }: Asking, signal: AbortSignal): Promise<Advice> => {
    const options = { lane: "play", signal };
    const review = await call("check", [game], options);
    const count = (told: Told) => {
      signal.throwIfAborted();
      open.update((it) => withHint(it, told));
    };
    if (wants === "check") return review;
    if ("mistakes" in review) count({ mistakes: review.mistakes });
    if ("mistakes" in review || review.kind === "unsolvable") return review;
    if (review.kind === "unchecked" && (!game.solution || emptyCount(sheet) === 0)) return review;
    if (hasOwnNotes && !game.partialNotes && unmarked(sheet).length > 0)
      return { kind: "question" };
    const position = { ...puzzleOf(game), alphabet, ...claimsOf(sheet) };
    const move: calls.NextMove =
      drill?.progress(sheet) === "open"
        ? { kind: "step", step: drill.answer }
        : await call("nextMove", [position, language], options);
    if (move.kind !== "unread") count(move.kind === "step" ? move.step : { place: [move] });
    return { ...move, hasSeveral: review.kind === "correct" && review.hasSeveral };
  };

  const question = request && [request.wants, request.sheet, request.game.partialNotes, language];
  const { value: advice, error } = useAnswer((!isLoading && question) || null, async (signal) =>
    request ? advise(request, signal) : undefined,
  );
  const step = advice?.kind === "step" ? advice.step : undefined;
  if (request && !stillHolds(request.sheet, sheet, step)) setRequest(undefined);

  return {
    advice,
    error,
    step,
    isOpen: request !== undefined,
    stage: request?.stage ?? WHERE,
    ask(wants: Asking["wants"]) {
      const game = open.current();
      setRequest({ wants, game, sheet: sheetAt(game), stage: WHERE });
    },
    goTo: (stage: number) => setRequest(request && { ...request, stage }),
    close: () => setRequest(undefined),
  };
}

export type Coach = ReturnType<typeof useCoach>;
