import { useState } from "react";
import { symbolOf } from "../board/alphabet";
import { puzzleOf } from "../engine/puzzle";
import { paragraphIn, plain, useLanguage, useText } from "../i18n";
import { type OnPoint, Prose } from "../step/Prose";
import { Button } from "../ui/Button";
import { Progress } from "../ui/Progress";
import { withGivens } from "./draft";
import { type Mend, mendsOf, totalsOf } from "./mends";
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
  const [text, language] = [useText("entry"), useLanguage()];
  const [shown, setShown] = useState(FIRST_SHOWN);
  const { diagnosis, census, stop } = findings;
  const mends = diagnosis ? mendsOf(diagnosis) : [];

  const row = ({ kind, was, becomes }: Mend) => {
    const partAt = (at: number) => ({ size: layout.size, cell: was[at]?.cell ?? 0 });
    const [old = "", fresh = ""] = [was[0], becomes[0]].map((it) =>
      symbolOf(it?.digit ?? 0, draft.alphabet),
    );
    const words = text.mends[kind]({ cell: partAt(0), otherCell: partAt(1), old, fresh });
    const sentence = plain(words);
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
          label={text.applyThis({ mend: sentence })}
          onClick={() => edit(withGivens(draft, becomes))}
        >
          {text.apply}
        </Button>
      </li>
    );
  };

  // With most of a puzzle still to be typed, it is no news that one change would not mend it.
  const isNoNews = census?.isCapped && mends.length === 0;
  const isMendable = mends.length > 0 || (diagnosis && totalsOf(diagnosis).length > 0);
  // In a variant, the one mistake may be in a clue.
  const noMend = paragraphIn(language, text.noMend, !puzzleOf(draft).rules && text.manyMistakes);
  const closing = diagnosis?.complete ? !isMendable && noMend : text.listIncomplete;
  return (
    <>
      {mends.length > 0 && (
        <div>
          <h3>{text.checkThese({ count: mends.length })}</h3>
          <ul className="mends">{mends.slice(0, shown).map(row)}</ul>
          {mends.length > shown && (
            <Button kind="quiet" iconAfter="down" onClick={() => setShown(shown + MORE_SHOWN)}>
              {text.moreMends({ count: mends.length - shown })}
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
