import { useAnswer } from "../engine/useAnswer";
import { told } from "../step/told";
import {
  checkCard,
  compareCard,
  type EntryCard,
  type EntryContext,
  type Look,
  solvedCells,
  verdictCard,
  waysOn,
} from "./cards";
import { hasMoves } from "./draft";
import { useArgumentCard } from "./useArgumentCard";
import { call } from "./useFindings";

function useSolutionCard(context: EntryContext, isAsked: boolean): EntryCard | undefined {
  const { board, text, onPoint } = context;
  const { value } = useAnswer(isAsked ? board : null, (signal) =>
    call("timedSolve", [board], { signal }),
  );
  if (!value) return undefined;
  const time = value.milliseconds;
  if (!value.solution) return { ...verdictCard(context), aside: text.milliseconds({ time }) };
  const only = hasMoves(board) ? text.onlySolutionLeft : text.onlySolution;
  return {
    title: text.solvedIn({ time }),
    tone: "good",
    body: told(onPoint, value.verdict === "unique" ? only : text.oneOfSeveral),
    cells: solvedCells(board, value.solution),
    ...waysOn(context),
  };
}

/** The card for a closer look, if one is being taken. */
export function useLookCard(context: EntryContext, look: Look | undefined): EntryCard | undefined {
  const solution = useSolutionCard(context, look?.at === "solution");
  const argument = useArgumentCard(context, look?.at === "argument" ? look.place : undefined);
  const card =
    look?.at === "check"
      ? checkCard(context)
      : look?.at === "solutions"
        ? compareCard(context, look.which)
        : (solution ?? argument);
  return card && { ...card, onClose: () => context.look(undefined) };
}
