import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { useAnswer } from "../engine/useAnswer";
import { type Game, OpenGame, type Opening } from "../storage/games";
import { shelf } from "../storage/shelf";
import { Clock } from "./clock";
import { call } from "./engine";
import { played, sheetAt, woundTo } from "./history";
import { claimsOf, isSolved, type Sheet } from "./sheet";

const SAVE_TIME_MS = 10_000;

/** A Sukaku's clues are the candidates missing at the start, and only the solver knows one. */
function useIsDone(game: Game, sheet: Sheet) {
  const isFinished = isSolved(sheet);
  const isInDoubt =
    isFinished &&
    claimsOf(sheetAt(game, 0)).eliminated.some(({ cell, digit }) => sheet.digits[cell] === digit);
  const { value: review } = useAnswer(isInDoubt ? sheet.digits : null, (signal) =>
    call("check", [game], { signal, lane: "play" }),
  );
  return isInDoubt ? review?.kind === "correct" : isFinished;
}

/** The saved game that began at `opening`, and the ways to change it. */
export function useGame(opening: Opening) {
  const [open] = useState(() => new OpenGame(shelf, opening));
  const [clock] = useState(() => new Clock(open));
  const game = useSyncExternalStore(shelf.subscribe, open.current);
  const sheet = useMemo(() => sheetAt(game), [game]);
  const isDone = useIsDone(game, sheet);

  useEffect(() => {
    if (isDone) return;
    const follow = () => (document.hidden ? clock.stop() : clock.start());
    const saving = setInterval(clock.save, SAVE_TIME_MS);
    follow();
    document.addEventListener("visibilitychange", follow);
    addEventListener("pagehide", clock.save);
    return () => {
      clearInterval(saving);
      document.removeEventListener("visibilitychange", follow);
      removeEventListener("pagehide", clock.save);
      clock.stop();
    };
  }, [clock, isDone]);

  // Reading the clock lets it catch up with another window.
  useEffect(() => void clock.seconds(), [clock, game.seconds]);

  // Unless it is asked, a browser may clear a site that goes unvisited; Safari does after a week.
  const isSaved = game.moves.length > 0;
  useEffect(() => void (isSaved && navigator.storage?.persist?.()), [isSaved]);

  return {
    open,
    game,
    sheet,
    clock,
    isDone,
    play: (move: (sheet: Sheet) => Sheet) => open.update((it) => played(it, move)),
    windTo: (count: number) => open.update((it) => woundTo(it, count)),
    wind: (by: number) => open.update((it) => woundTo(it, it.cursor + by)),
  };
}

export type Playing = ReturnType<typeof useGame>;
