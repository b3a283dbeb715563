import { type ReactNode, useState } from "react";
import { SetterWords } from "../step/SetterWords";
import { told } from "../step/told";
import { listGames, type SavedGame } from "../storage/games";
import { useSetting } from "../storage/setting";
import { shelf } from "../storage/shelf";
import { Progress } from "../ui/Progress";
import { usePhone } from "../ui/usePhone";
import * as cards from "./cards";
import { hintCard } from "./hintCard";
import { sheetAt } from "./history";
import { Options } from "./Options";
import { promptOf } from "./prompt";
import { OPTIONS } from "./settings";
import { emptyCount, isBeyondChecking, isSolved } from "./sheet";
import type { Advice } from "./useCoach";
import type { Pen } from "./usePen";
import { freeKeys, HINT_KEYS, NOTES_KEYS } from "./usePlayKeys";

/** How many of the latest games are looked through for one to resume. */
const RECENT = 10;

function adviceCard(context: cards.PlayContext, advice: Advice): cards.PlayCard {
  switch (advice.kind) {
    case "unsolvable":
      return cards.unsolvableCard(context);
    case "unchecked":
    case "unread":
      return cards.unreadCard(context, advice.kind);
    case "differs":
    case "mistake":
      return cards.mistakeCard(context, advice);
    case "agrees":
    case "correct":
      return cards.correctCard(context, advice);
    case "question":
      return cards.questionCard(context, advice);
    case "misplaced":
      return cards.misplacedCard(context, advice);
    case "stuck":
      return cards.stuckCard(context, advice);
    case "step":
      return hintCard(context, advice);
  }
}

/** The card for the state that the game is in. */
export function useCard(
  context: cards.PlayContext,
  pen: Pen,
  onResume: (saved: SavedGame) => void,
  sums: ReactNode,
): cards.PlayCard {
  const { playing, coach, text } = context;
  const { game, sheet, open } = playing;
  const [showsTime] = useSetting(OPTIONS.timer);
  const isPhone = usePhone();
  const [unfinished] = useState(() =>
    listGames(shelf)
      .games.slice(0, RECENT)
      .find((it) => it.key !== open.key && !isSolved(sheetAt(it.game))),
  );

  if (playing.isDone) return cards.finishCard(context, showsTime);
  if (coach.advice) return { ...adviceCard(context, coach.advice), onClose: coach.close };
  if (coach.error) {
    const body = told(context.onPoint, coach.error);
    return { title: text.failed, tone: "bad", body, onClose: coach.close };
  }
  const resume = unfinished &&
    game.moves.length === 0 && { children: text.resumeLast, onClick: () => onResume(unfinished) };
  const howTo = promptOf(pen, text, context.alphabet);
  const left = emptyCount(sheet);
  const [full, fullHow] = isBeyondChecking(sheet)
    ? [text.fullButUnchecked, text.fullButUncheckedHow]
    : [text.fullButWrong, text.fullButWrongHow];
  const idle = {
    title: left > 0 ? text.yourTurn : full,
    aside: left > 0 ? text.left({ count: left }) : undefined,
    body: told(context.onPoint, left > 0 ? howTo : fullHow, open.isShared && text.shared),
    others: resume ? [resume] : [],
    ...cards.offerHint(context),
  };
  const [notesKey, hintKey] = [NOTES_KEYS, HINT_KEYS].map((keys) =>
    freeKeys(keys, sheet.layout.size, context.alphabet)[0]?.toUpperCase(),
  );
  const tips = pen.hasTools
    ? text.toolTips
    : text.keyTips({ notes: notesKey ?? "", hint: hintKey ?? "" });
  const extra = (
    <>
      {!isPhone && sums}
      {!isPhone && <SetterWords of={game} />}
      {!isPhone && !sums && <p className="note">{tips}</p>}
      {coach.isOpen && <Progress onCancel={coach.close}>{text.thinking}</Progress>}
      {!isPhone && <Options />}
    </>
  );
  return {
    ...idle,
    extra,
    isIdle: !coach.isOpen && !open.isShared && left > 0,
  };
}
