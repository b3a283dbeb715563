import { lazy, Suspense, useEffect, useMemo, useState } from "react";
import { Board } from "../board/Board";
import { sizeName } from "../board/geometry";
import type { Pointed } from "../board/scene";
import { prefaceOf } from "../engine/puzzle";
import { useLanguage, useText } from "../i18n";
import { useKeys } from "../keys/useKeys";
import { PuzzleFacts } from "../puzzle/PuzzleFacts";
import { useSharedPosition } from "../puzzle/share";
import { SetterWords } from "../step/SetterWords";
import { told } from "../step/told";
import { Button } from "../ui/Button";
import { Panel } from "../ui/Panel";
import { usePhone } from "../ui/usePhone";
import { Keypad } from "../writing/Keypad";
import { focusBoard } from "../writing/useWritingKeys";
import { cellsOf, type EntryCard, type EntryContext, type Look, verdictCard } from "./cards";
import { boardOf, draftOf, isBlank, wound } from "./draft";
import { IntakeDialogs } from "./IntakeDialogs";
import { showDialog } from "./intake";
import { mendsOf } from "./mends";
import { AlphabetChoice, DraftSizeChoice } from "./Shape";
import { EntryTools } from "./Tools";
import { useDraft } from "./useDraft";
import { useFindings } from "./useFindings";
import { useLookCard } from "./useLookCard";
import { useTyping } from "./useTyping";
import "./entry.css";

const RulesDialog = lazy(() => import("./RulesDialog"));

function blankCard({ text, drafting, onPoint }: EntryContext, isPhone: boolean): EntryCard {
  const wasCleared = !isBlank(draftOf(wound(drafting.history, -1)));
  return {
    title: text.title,
    body: told(
      onPoint,
      wasCleared && text.cleared,
      isPhone ? !wasCleared && text.howToTap : text.howToType,
    ),
    extra: (
      <>
        <DraftSizeChoice {...drafting} />
        {drafting.layout.size > 9 && <AlphabetChoice {...drafting} />}
      </>
    ),
    others: isPhone ? [{ children: text.pasteOrOpen, onClick: () => showDialog("box") }] : [],
  };
}

export default function EntryView() {
  const [text, language, isPhone] = [useText("entry"), useLanguage(), usePhone()];
  const drafting = useDraft();
  const { draft, layout } = drafting;
  const { size } = layout;
  const board = useMemo(() => boardOf(draft), [draft]);
  const identity = JSON.stringify(board);
  const [looking, setLooking] = useState<{ look?: Look; identity: string }>();
  if (looking && looking.identity !== identity) setLooking(undefined);
  const look = (look: Look | undefined) => setLooking({ look, identity });
  const [drawsRules, setDrawsRules] = useState(false);
  const [pointed, onPoint] = useState<Pointed>();
  const findings = useFindings(isBlank(draft) && !looking?.look ? null : board);
  const typing = useTyping(drafting);
  useSharedPosition(() => board);
  useKeys([
    { keys: [], shown: "Ctrl + V", label: text.pasteKey },
    { keys: ["v"], label: text.check, run: () => look({ at: "check" }) },
    { keys: ["s"], label: text.solve, run: () => look({ at: "solution" }) },
    { keys: ["Escape"], label: text.closeKey, run: () => look(undefined) },
  ]);
  useEffect(() => focusBoard(), []);
  useEffect(() => onPoint(undefined), [identity, looking]);

  const [lifted, setLifted] = useState<string>();
  const hasFog = layout.legend?.fog && lifted !== JSON.stringify(draft.artwork);
  const context = { drafting, board, findings, text, language, onPoint, look };
  const card =
    useLookCard(context, looking?.look) ??
    (isBlank(draft) ? blankCard(context, isPhone) : verdictCard(context));
  const repairs =
    card.extra && !card.cells && findings.diagnosis ? mendsOf(findings.diagnosis).length : 0;
  return (
    <div
      className="screen desk entry"
      data-telling="true"
      data-large={size > 9}
      data-washed={card.isWashed}
      data-looking={Boolean(card.onClose)}
    >
      <div className="screen-facts">
        {isBlank(draft) ? (
          <p className="note">{sizeName(size)}</p>
        ) : (
          <PuzzleFacts linked={board} fogged={hasFog ? undefined : []} />
        )}
      </div>
      <div className="stage">
        <Board
          layout={layout}
          cells={card.cells ?? cellsOf(board)}
          fogged={hasFog && !card.cells ? layout.legend?.fog : []}
          drawing={card.drawing}
          fadedLinks={card.fadedLinks}
          focus={card.focus}
          alphabet={draft.alphabet}
          pointed={pointed}
          selection={card.cells || typing.cursor === undefined ? [] : [typing.cursor]}
          onSelect={([cell = 0]) => {
            typing.moveTo(cell);
            look(undefined);
          }}
        />
      </div>
      <div className="screen-side">
        <Panel
          aside={
            card.cells || isBlank(draft)
              ? undefined
              : text.givens({ count: draft.puzzle.replaceAll(".", "").length })
          }
          more={repairs > 0 ? text.repairs({ count: repairs }) : undefined}
          wantsRoom={looking?.look?.at === "argument" || (repairs > 0 && !typing.isTyping)}
          {...card}
          body={
            <>
              {draft.warning && <p className="prose note">{draft.warning}</p>}
              {card.body}
              {hasFog && !card.cells && (
                <p className="prose">
                  <Button onClick={() => setLifted(JSON.stringify(draft.artwork))}>
                    {text.liftFog}
                  </Button>
                </p>
              )}
              {!card.onClose && prefaceOf(board) && <SetterWords of={board} />}
            </>
          }
          label={text.explanation}
        />
        <Keypad
          size={size}
          alphabet={draft.alphabet}
          onDigit={typing.write}
          onErase={typing.backspace}
        >
          <EntryTools
            drafting={{ ...drafting, wind: typing.wind }}
            look={look}
            onRules={() => setDrawsRules(true)}
            onBlank={() => typing.write(0)}
          />
        </Keypad>
      </div>
      <Suspense>
        {drawsRules && <RulesDialog context={context} onClose={() => setDrawsRules(false)} />}
      </Suspense>
      <IntakeDialogs boxText={draft.text} />
    </div>
  );
}
