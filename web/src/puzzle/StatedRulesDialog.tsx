import { useState } from "react";
import type { Sense } from "#wasm";
import { isPartlyRead, layoutOf, puzzleOf } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { useLanguage, useText } from "../i18n";
import { SetterWords } from "../step/SetterWords";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { call } from "./engine";
import type { LinkedPuzzle } from "./link";
import { Meanings } from "./Meanings";
import { AsReadButton, UnreadWords } from "./Unread";
import { reopen, useWeighed } from "./weighing";
import "./meanings.css";

interface StatedRulesProps {
  position: LinkedPuzzle;
  fogged?: readonly number[];
  onClose: () => void;
}

/** The setter's words, the rules as read, and the drawings. Other meanings are tried here until taken. */
export default function StatedRulesDialog({ position, fogged, onClose }: StatedRulesProps) {
  const [text, meaningText, language] = [useText("puzzle"), useText("meanings"), useLanguage()];
  const { runIn } = useText("ui");
  const [picks, setPicks] = useState<ReadonlyMap<number, Sense>>(new Map());
  const [puzzle, weighed] = [puzzleOf(position), useWeighed(position)];
  const hasPicks = picks.size > 0;
  const { value: tried, error } = useAnswer(
    hasPicks ? [puzzle, [...picks], language] : null,
    (signal) => call("reread", [puzzle, [...picks], language], { signal, lane: "count" }),
  );
  const isPart = isPartlyRead(weighed?.puzzle ?? puzzle);
  const pick = (motif: number, sense: Sense) => {
    const next = new Map(picks).set(motif, sense);
    if (JSON.stringify(sense) === JSON.stringify(weighed?.senses[motif])) next.delete(motif);
    setPicks(next);
  };
  const take = () => {
    onClose();
    if (tried) reopen(position, tried.puzzle);
  };
  // What is tried changes only what stands below the lists, so that they keep still.
  const { legend } = layoutOf(tried?.puzzle ?? puzzle, language);
  return (
    <Dialog title={text.rules} onClose={onClose} held={hasPicks}>
      <SetterWords of={position} />
      {isPart && <UnreadWords weighed={weighed} />}
      {weighed && legend?.motifs && (
        <Meanings
          puzzle={puzzle}
          senses={weighed.senses.map((sense, motif) => picks.get(motif) ?? sense)}
          outcome={hasPicks ? tried : weighed}
          fogged={fogged ?? legend.fog}
          onPick={pick}
        />
      )}
      {(isPart || position.asRead || legend?.motifs) && (
        <h3>{position.asRead ? text.rulesTaken : text.rulesRead}</h3>
      )}
      <p>{text.usualRules}</p>
      {legend?.rules.map(({ key, name, text, lesson }) => (
        <div key={key}>
          <p>
            <b>{runIn({ name })}</b> {text}
          </p>
          <details className="rule-lesson">
            <summary aria-label={meaningText.lessonOn({ name })}>{meaningText.lesson}</summary>
            <p>{lesson}</p>
          </details>
        </div>
      ))}
      {legend?.fog && <p>{meaningText.fogRule}</p>}
      {isPart && !hasPicks && <AsReadButton position={position} />}
      <div className="meanings-outcome" data-verdict={tried?.verdict} hidden={!hasPicks}>
        <p role="status">
          {error
            ? meaningText.unsound({ cause: error })
            : tried
              ? meaningText.outcomes[tried.verdict]
              : hasPicks && meaningText.weighing}
        </p>
        <Button kind="primary" inactive={!tried} onClick={take}>
          {meaningText.take}
        </Button>
      </div>
    </Dialog>
  );
}
