/** What a setter's clues do: asked for once, and then found afresh at each change. */
import { useState } from "react";
import { paragraphIn, useLanguage, useText } from "../i18n";
import { Button } from "../ui/Button";
import { Progress } from "../ui/Progress";
import type { Finding, Subject } from "./finding";
import { useCandidates } from "./useCandidates";
import { useSpares } from "./useSpares";
import { useWays } from "./useWays";
import "./insight.css";

const QUESTIONS = ["candidates", "spare", "logic"] as const;
type Question = (typeof QUESTIONS)[number];

function Said({ run, sentences = [] }: Finding) {
  const [text, language] = [useText("insight"), useLanguage()];
  const words = paragraphIn(language, run.error, ...sentences);
  return (
    <>
      {!run.end && <Progress onCancel={run.stop}>{text.working}</Progress>}
      {run.end === "stopped" && (
        <div className="insight-stopped">
          {text.stopped}
          <Button onClick={run.resume}>{text.again}</Button>
        </div>
      )}
      {words && <p className="prose">{words}</p>}
    </>
  );
}

/** While it is open there is a `card`, which tells the `verdict` unless the board `canBeAsked` about. */
export function useInsight<Card>(subject: Subject, verdict: Card, canBeAsked: boolean) {
  const text = useText("insight");
  const [isOpen, setOpen] = useState(false);
  const [question, ask] = useState<Question>("candidates");
  const asked = isOpen && canBeAsked ? question : undefined;
  const findings = {
    candidates: useCandidates(subject, asked === "candidates"),
    spare: useSpares(subject, asked === "spare"),
    logic: useWays(subject, asked === "logic"),
  };
  const finding = findings[question];
  const controls = {
    others: QUESTIONS.map((it) => ({
      children: text.questions[it],
      className: "insight-question",
      "aria-pressed": it === question,
      onClick: () => ask(it),
    })),
    primary: undefined,
    aside: undefined,
    onClose: () => setOpen(false),
  };
  const answer = asked && {
    title: finding.title ?? text.questions[question],
    body: <Said {...finding} />,
    extra: finding.list && <ul className="insight-list">{finding.list}</ul>,
    drawing: finding.drawing,
    isWashed: true,
  };
  return {
    name: text.title,
    toggle: () => setOpen(!isOpen),
    card: isOpen ? { ...(answer ?? verdict), ...controls } : undefined,
    /** What the board shows, while it can still be written on. */
    cells: asked && finding.cells,
    isAnswering: asked !== undefined,
  };
}
