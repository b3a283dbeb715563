import { useEffect, useState } from "react";
import type { Judgement, Step, Trace } from "#wasm";
import { isAmong } from "../board/cells";
import { useAnswer } from "../engine/useAnswer";
import { useLanguage } from "../i18n";
import type { Move } from "../learn/calls";
import { call } from "../learn/engine";
import { drillDraw } from "../learn/practise";
import { earn } from "../storage/progress";
import { useSetting } from "../storage/setting";
import { shelf } from "../storage/shelf";

export type Outcome =
  | { kind: "done"; step: Step }
  /** True, but not by the technique; or false. */
  | { kind: "other" | "wrong"; judgement: Judgement }
  | { kind: "judging" | "failed"; error?: string };

/** How much the learner has been told: nothing, where to look, or the move. */
export type Help = "none" | "where" | "shown";

const concludes = ({ place = [], eliminate = [] }: Step, move: Move) =>
  isAmong(move.places ? place : eliminate, move);

/** A learner's try at a drill, whose trace has its `answer`. Any move that the technique gives is right. */
export function useAttempt(trace: Trace, answer: Step, number: number) {
  const { technique } = answer;
  const lang = useLanguage();
  const [move, setMove] = useState<Move>();
  const [help, setHelp] = useState<Help>(number === 1 ? "where" : "none");
  // A reload brings the same drill back, and must not forget that its move was shown.
  const [draw, setDraw] = useSetting(drillDraw);
  const name = `${technique} ${trace.puzzle}`;
  const isOwn = draw.shown !== name;
  const giveAway = () => setDraw({ ...draw, shown: name });
  const isAnswer = move && concludes(answer, move);
  const { value: judgement, error } = useAnswer(
    move && !isAnswer ? [move, lang] : null,
    async (signal) =>
      move &&
      call("judged", [trace, move, { technique, lang, trace: true }], { signal, lane: "learn" }),
  );

  const outcomeOf = (): Outcome => {
    if (isAnswer) return { kind: "done", step: answer };
    if (!judgement) return { kind: error ? "failed" : "judging", error };
    const step = judgement.verdict === "next" && judgement.trace?.steps[0];
    if (step && step.technique === technique) return { kind: "done", step };
    if (judgement.verdict === "unknown") return { kind: "failed", error: judgement.text };
    return { kind: judgement.verdict === "wrong" ? "wrong" : "other", judgement };
  };
  const outcome = move && outcomeOf();
  const isEarned = outcome?.kind === "done" && isOwn;
  useEffect(
    () => void (isEarned && earn(shelf, technique, { drills: number })),
    [isEarned, technique, number],
  );

  return {
    move,
    outcome,
    help,
    /** Whether the learner was shown no step that gives a move here. */
    isOwn,
    make: setMove,
    retract: () => setMove(undefined),
    giveAway,
    ask(more: Help) {
      setHelp(more);
      if (more === "shown") giveAway();
    },
  };
}

export type Attempt = ReturnType<typeof useAttempt>;
