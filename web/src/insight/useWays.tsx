import { useMemo } from "react";
import { afterMoves, positionCells } from "../board/cells";
import { useAnswer } from "../engine/useAnswer";
import { useStream } from "../engine/useStream";
import { type TextOf, useLanguage, useText } from "../i18n";
import { gradeInWords } from "../puzzle/difficulty";
import { call as callPuzzle } from "../puzzle/engine";
import { type LinkedPuzzle, puzzleFields } from "../puzzle/link";
import { navigate } from "../route/route";
import type { Way } from "./calls";
import { call, type Finding, lane, type Subject } from "./finding";

/** A line that opens a step of a way in Explain. */
function StepRow(props: { board: LinkedPuzzle; way: Way; step: number | "last"; words: string }) {
  const { board, way, step } = props;
  const fields = { path: "short", without: way.without.join("."), step: String(step) };
  return (
    <li>
      <button
        type="button"
        className="list-row"
        onClick={() => navigate({ ...puzzleFields(board), ...fields })}
      >
        {props.words}
      </button>
    </li>
  );
}

function endingOf(text: TextOf<"insight">, plain: Way, count: number, whole?: Way) {
  const { result, stop } = plain.ending;
  if (result === "solved") return [plain.ideas.length > 0 ? text.solved : text.allSingles];
  return [
    stop === "budget" ? text.outOfBudget({ count }) : text.stops({ count }),
    stop === "multiple" && text.hasSeveral,
    whole && text.withChains[whole.ending.result === "solved" ? "solved" : "partial"],
  ];
}

/** The level, the ideas of the short path, and where logic stops without forcing chains. */
export function useWays({ board, layout }: Subject, isAsked: boolean): Finding {
  const [text, puzzleText, language] = [useText("insight"), useText("puzzle"), useLanguage()];
  const run = useStream<Way>(isAsked ? [board, language] : null, (how) =>
    call("ways", [board, language], { ...how, lane }),
  );
  const [plain, whole] = run.items;
  const mayBeRated = plain && plain.ending.stop !== "multiple" && plain.ending.result !== "none";
  const { value: grade } = useAnswer(mayBeRated && run.end !== "stopped" ? board : null, (signal) =>
    callPuzzle("ratingOf", [board], { signal, lane: "rating" }),
  );
  const cells = useMemo(() => {
    if (plain?.ending.result !== "partial") return undefined;
    return afterMoves(layout, positionCells(layout, board), plain.placed, plain.eliminated);
  }, [layout, board, plain]);
  if (!plain) return { run };
  if (plain.ending.result === "none") return { run, title: text.noSolution };

  const way = whole ?? plain;
  const count = cells?.filter(({ digit }) => !digit).length ?? 0;
  const level = grade && gradeInWords(puzzleText, grade);
  return {
    run,
    title: plain.ending.stop === "multiple" ? text.several : level,
    sentences: [...endingOf(text, plain, count, whole), way.ideas.length > 0 && text.ideas],
    list: (
      <>
        {way.ideas.map(({ step, text: idea }) => (
          <StepRow
            key={step}
            {...{ board, way, step: step + 1 }}
            words={text.idea({ number: step + 1, idea })}
          />
        ))}
        {cells && <StepRow board={board} way={plain} step="last" words={text.openStop} />}
      </>
    ),
    cells,
  };
}
