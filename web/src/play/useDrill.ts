import { puzzleOf } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { practise } from "../learn/practise";
import { badField } from "../puzzle/link";
import { useRoute } from "../route/route";
import { told } from "../step/told";
import type { Card, Context } from "./cards";
import { sheetAt } from "./history";
import { applyStep } from "./moves";
import { claimsOf, type Sheet } from "./sheet";
import { call } from "./useCoach";

const claimed = (sheet: Sheet) => JSON.stringify(claimsOf(sheet));

/** In a game opened to practise a technique: what to say until its move is made, and then. */
export function usePractice(context: Context): Partial<Card> | undefined {
  const { playing, text, language, onPoint } = context;
  const { practise: technique } = useRoute();
  const start = sheetAt(playing.game, 0);
  const position = { ...puzzleOf(playing.game), ...claimsOf(start) };
  const { value: target } = useAnswer(technique ? [technique, language] : null, (signal) =>
    call("practiceTarget", [position, technique ?? "", language], { signal, lane: "play" }),
  );
  if (technique && target === null) throw badField("practise", technique);
  if (!technique || !target) return undefined;

  const now = claimed(playing.sheet);
  if (target.moves.some((move) => claimed(applyStep(start, move)) === now)) {
    return {
      title: text.practised(target.name),
      tone: "good",
      body: told(onPoint, text.practisedHow),
      others: [{ children: text.practiseAgain, onClick: () => practise(technique) }],
    };
  }
  if (start.digits.join() !== playing.sheet.digits.join()) return undefined;
  const body = told(onPoint, target.moves[0]?.place ? text.practicePlace : text.practiceStrike);
  return { title: text.practice(target.name), body };
}
