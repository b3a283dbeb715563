import { useEffect, useEffectEvent, useMemo } from "react";
import { puzzleOf } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { useLanguage } from "../i18n";
import { badField } from "../puzzle/link";
import { amendRoute, useRoute } from "../route/route";
import { progressOf } from "./drill";
import { call } from "./engine";
import { laidOut, sheetAt } from "./history";
import { fillNotes } from "./moves";
import { claimsOf } from "./sheet";
import type { Playing } from "./useGame";

/** In a game opened to practise a technique: its drill, and how far the player has come. */
export function useDrill({ open, game, sheet }: Playing) {
  const language = useLanguage();
  const { practise: technique, ask } = useRoute();
  const start = useMemo(() => sheetAt(game, 0), [game.start]);
  const position = { ...puzzleOf(game), alphabet: game.alphabet, ...claimsOf(start) };
  const answer = useAnswer(technique ? [technique, language] : null, (signal) =>
    call("drillOf", [position, technique ?? "", language], { signal, lane: "play" }),
  );

  // A technique may have few positions, so this one may have been played before.
  const isFresh = technique !== undefined && (game.moves.length === 0 || ask === "afresh");
  const layOut = useEffectEvent(() => {
    open.update((it) => laidOut(it, fillNotes(start)));
    if (ask === "afresh") amendRoute({ ask: undefined });
  });
  useEffect(() => void (isFresh && layOut()), [isFresh, ask]);

  const { value: drill } = answer;
  if (technique && drill === null) throw badField("practise", technique);
  if (!technique || !drill) {
    return { isLoading: Boolean(technique) && !("value" in answer || "error" in answer) };
  }
  return {
    drill: { ...drill, technique, progress: (now = sheet) => progressOf(drill, start, now) },
  };
}

export type Practice = ReturnType<typeof useDrill>;
