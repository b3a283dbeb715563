import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { OpenGame, type Opening } from "../storage/games";
import { shelf } from "../storage/shelf";
import { Clock } from "./clock";
import { played, sheetAt, woundTo } from "./history";
import { isSolved, type Sheet } from "./sheet";

const SAVE_TIME_MS = 10_000;

/** The saved game that began at `opening`, and the ways to change it. */
export function useGame(opening: Opening) {
  const [open] = useState(() => new OpenGame(shelf, opening));
  const [clock] = useState(() => new Clock(open));
  const game = useSyncExternalStore(shelf.subscribe, open.current);
  const sheet = useMemo(() => sheetAt(game), [game]);
  const isDone = isSolved(sheet);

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
