import { useState } from "react";
import { symbolOf } from "../board/alphabet";
import { puzzleOf } from "../engine/puzzle";
import { type OnPoint, Prose } from "../step/Prose";
import { cellWords, say } from "../step/say";
import { Button } from "../ui/Button";
import { Progress } from "../ui/Progress";
import { withGivens } from "./draft";
import { type Mend, mendsOf } from "./mends";
import { useEntryText } from "./strings";
import type { Drafting } from "./useDraft";
import type { Findings } from "./useFindings";

const FIRST_SHOWN = 5;
const MORE_SHOWN = 25;

interface MendListProps {
  findings: Findings;
  drafting: Drafting;
  onPoint: OnPoint;
}

/** The changes that would leave one solution. None is made until the user asks. */
export function MendList({ findings, drafting: { draft, layout, edit }, onPoint }: MendListProps) {
  const text = useEntryText();
  const [shown, setShown] = useState(FIRST_SHOWN);
  const { diagnosis, census, stop } = findings;
  const mends = diagnosis ? mendsOf(diagnosis) : [];

  const row = ({ kind, was, becomes }: Mend) => {
    const [cell = [], other = []] = was.map(({ cell }) => cellWords(layout.size, cell));
    const [old = "", fresh = ""] = [was[0], becomes[0]].map((it) =>
      symbolOf(it?.digit ?? 0, draft.alphabet),
    );
    const words = say`${text.mends[kind]({ cell, other, old, fresh })}`;
    const sentence = words.map((span) => span.text).join("");
    const point = () => onPoint({ cell: was[0]?.cell });
    return (
      <li
        key={sentence}
        onPointerEnter={point}
        onFocus={point}
        onPointerLeave={() => onPoint(undefined)}
        onBlur={() => onPoint(undefined)}
      >
        <Prose spans={words} />
        <Button
          label={`${text.apply}: ${sentence}`}
          onClick={() => edit(withGivens(draft, becomes))}
        >
          {text.apply}
        </Button>
      </li>
    );
  };

  // With most of a puzzle still to be typed, it is no news that one change would not mend it.
  const isNoNews = census?.isCapped && mends.length === 0;
  const isMendable = mends.length > 0 || diagnosis?.clues?.some(({ total }) => total !== null);
  // In a variant, the one mistake may be in a clue.
  const noMend = puzzleOf(draft).rules ? text.noMend : `${text.noMend} ${text.manyMistakes}`;
  const closing = diagnosis?.complete ? !isMendable && noMend : text.listIncomplete;
  return (
    <>
      {mends.length > 0 && (
        <div>
          <h3>{text.checkThese(mends.length)}</h3>
          <ul className="mends">{mends.slice(0, shown).map(row)}</ul>
          {mends.length > shown && (
            <Button kind="quiet" iconAfter="down" onClick={() => setShown(shown + MORE_SHOWN)}>
              {text.moreMends(mends.length - shown)}
            </Button>
          )}
        </div>
      )}
      {stop ? (
        <Progress onCancel={stop}>{text.searching}</Progress>
      ) : (
        diagnosis && closing && !isNoNews && <p className="note">{closing}</p>
      )}
    </>
  );
}
