import { sizeName } from "../board/geometry";
import { layoutOf, prefaceOf, puzzleOf } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { useLanguage, useText } from "../i18n";
import { gradeInWords } from "./difficulty";
import { call } from "./engine";
import type { LinkedPuzzle } from "./link";
import { RulesButton } from "./RulesButton";

/** Whether a puzzle, or a position in it, has no solution, one or several. */
export const useVerdict = (linked: LinkedPuzzle) =>
  useAnswer(linked, (signal) => call("verdictOf", [linked], { signal })).value;

interface FactsProps {
  linked: LinkedPuzzle;
  /** What is on the board, where that has moved on from `linked`. */
  position?: LinkedPuzzle;
  /** The cells under fog, where a player has lifted some. */
  fogged?: readonly number[];
}

/** The line beside every puzzle: its size, its level and how many solutions it has. */
export function PuzzleFacts({ linked, position = linked, fogged }: FactsProps) {
  const text = useText("puzzle");
  const start = { ...puzzleOf(linked), eliminated: linked.eliminated ?? [] };
  const { clues = start, verdict } =
    useAnswer(start, (signal) => call("cluesOf", [start], { signal })).value ?? {};
  const isRated = verdict === "unique";
  const { size, legend } = layoutOf(linked, useLanguage());
  const { value: rated, error } = useAnswer(isRated ? clues : null, (signal) =>
    call("ratingOf", [clues], { signal, lane: "rating" }),
  );
  const facts = [
    sizeName(size),
    rated && gradeInWords(text, rated),
    verdict && text.verdicts[verdict],
    isRated && !rated && !error && text.beingRated,
  ];
  return (
    <div className="note facts">
      {facts.filter(Boolean).join(" · ")}
      {(legend || prefaceOf(linked)) && (
        <>
          {" · "}
          <RulesButton position={position} rules={legend?.rules ?? []} fogged={fogged} />
        </>
      )}
    </div>
  );
}
