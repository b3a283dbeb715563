import { useState } from "react";
import type { Alphabet, Candidate } from "#wasm";
import { useAnswer } from "../engine/useAnswer";
import { useLanguage } from "../i18n";
import type { Game } from "../storage/games";
import type * as calls from "./calls";
import { call } from "./engine";
import { digitAtEdge, isFogged, reasonedOf } from "./fog";
import { stillHolds, type Told, WHERE, withHint } from "./hint";
import { sheetAt } from "./history";
import { strike } from "./moves";
import { type Reading, readingsOf, shownAsGone } from "./readings";
import type { Review } from "./review";
import { claimsOf, difference, emptyCount, type Sheet } from "./sheet";
import type { Playing } from "./useGame";

/** What the player is told, in the order that it is looked for. */
export type Advice =
  | Review
  | { kind: "question"; readings: Reading[] }
  /** Marks that the player has just called complete leave out a digit that is needed. */
  | { kind: "misplaced"; doubts: Reading[] }
  | (calls.NextMove & { hasSeveral: boolean });

interface Asking {
  wants: "hint" | "check";
  game: Game;
  sheet: Sheet;
  stage: number;
  /** Whether the player has said that the pencil marks are complete. */
  isVouched: boolean;
}

const NONE: Candidate[] = [];

/** Check and Hint: asks about the game as it stands, and drops the answer once it is out of date. */
export function useCoach({ open, sheet }: Playing, alphabet: Alphabet, hasOwnNotes: boolean) {
  const language = useLanguage();
  const [request, setRequest] = useState<Asking>();

  const advise = async (asking: Asking, signal: AbortSignal): Promise<Advice> => {
    const { wants, game, sheet, isVouched } = asking;
    const readings = game.partialNotes ? [] : readingsOf(sheet, hasOwnNotes);
    const options = { lane: "play", signal };
    const review = await call(
      "check",
      [game, wants === "check" || isVouched ? readings : []],
      options,
    );
    const count = (told: Told) => {
      signal.throwIfAborted();
      open.update((it) => withHint(it, told));
    };
    if (wants === "check") return review;
    if ("mistakes" in review) count({ mistakes: review.mistakes });
    if ("mistakes" in review || review.kind === "unsolvable") return review;
    if (review.kind === "unchecked" && (!game.solution || emptyCount(sheet) === 0)) return review;
    if (readings.length > 0 && !isVouched) return { kind: "question", readings };
    const goneIn = (list: Reading[]) => list.flatMap(({ gone }) => gone);
    if (review.doubts) {
      count({ mistakes: { placed: [], eliminated: goneIn(review.doubts) } });
      return { kind: "misplaced", doubts: review.doubts };
    }
    const vouched = goneIn(readings);
    const position = { ...reasonedOf(game, sheet), alphabet, ...claimsOf(strike(sheet, vouched)) };
    const found = await call(
      "nextMove",
      [position, language, shownAsGone(sheet, hasOwnNotes)],
      options,
    );
    const wayOn = found.kind === "unread" && isFogged(sheet) && digitAtEdge(sheet);
    const move: calls.NextMove = wayOn ? { kind: "stuck", ...wayOn } : found;
    if (move.kind !== "unread") count(move.kind === "step" ? move.step : { place: [move] });
    if (move.kind === "step") move.known = [...vouched, ...(move.known ?? [])];
    return { ...move, hasSeveral: review.kind === "correct" && review.hasSeveral };
  };

  const question = request && [
    request.wants,
    request.sheet,
    request.game.partialNotes,
    request.isVouched,
    language,
  ];
  const { value: advice, error } = useAnswer(question ?? null, async (signal) =>
    request ? advise(request, signal) : undefined,
  );
  const { step, known = NONE } = advice?.kind === "step" ? advice : {};
  const isOnMarks = advice && ("doubts" in advice || advice.kind === "question");
  const isStale = (then: Sheet) =>
    !stillHolds(then, sheet, step, known) || (isOnMarks && difference(then, sheet).length > 0);
  if (request && isStale(request.sheet)) setRequest(undefined);

  return {
    advice,
    error,
    step,
    known,
    isOpen: request !== undefined,
    stage: request?.stage ?? WHERE,
    ask(wants: Asking["wants"], isVouched = false) {
      const game = open.current();
      setRequest({ wants, game, sheet: sheetAt(game), stage: WHERE, isVouched });
    },
    goTo: (stage: number) => setRequest(request && { ...request, stage }),
    close: () => setRequest(undefined),
  };
}

export type Coach = ReturnType<typeof useCoach>;
