import { lazy, type ReactNode, Suspense, useEffect, useMemo, useState } from "react";
import { Board } from "../board/Board";
import { sizeName } from "../board/geometry";
import type { Pointed } from "../board/scene";
import { isPartlyRead, prefaceOf } from "../engine/puzzle";
import { useLanguage, useText } from "../i18n";
import { useInsight } from "../insight/useInsight";
import { useKeys } from "../keys/useKeys";
import { PuzzleFacts } from "../puzzle/PuzzleFacts";
import { useSharedPosition } from "../puzzle/share";
import { SetterWords } from "../step/SetterWords";
import { told } from "../step/told";
import { Button, type ButtonProps } from "../ui/Button";
import { Panel } from "../ui/Panel";
import { usePhone } from "../ui/usePhone";
import { focusBoard } from "../writing/useWritingKeys";
import { cellsOf, type EntryCard, type EntryContext, type Look, verdictCard } from "./cards";
import { DigitPad } from "./DigitPad";
import { boardOf, draftOf, isBlank, wound } from "./draft";
import { IntakeDialogs } from "./IntakeDialogs";
import { showDialog } from "./intake";
import { mendsOf, totalsOf } from "./mends";
import { PenCard } from "./PenCard";
import { PenPad } from "./PenPad";
import { penBoard } from "./penBoard";
import { AlphabetChoice, DraftSizeChoice } from "./Shape";
import { EntryTools } from "./Tools";
import { useDraft } from "./useDraft";
import { useFindings } from "./useFindings";
import { useLookCard } from "./useLookCard";
import { usePen } from "./usePen";
import { useTyping } from "./useTyping";
import "../clues/clues.css";
import "./entry.css";
import "./pen.css";

const ToolChooser = lazy(() => import("./ToolChooser"));

function blankCard(
  { text, drafting, onPoint }: EntryContext,
  isPhone: boolean,
  ways: ButtonProps[],
): EntryCard {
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
    others: isPhone
      ? [{ children: text.pasteOrOpen, onClick: () => showDialog("box") }, ...ways]
      : [],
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
  const [isChoosing, setChoosing] = useState(false);
  const choose = () => setChoosing(true);
  const [pointed, onPoint] = useState<Pointed>();
  const findings = useFindings(isBlank(draft) && !looking?.look ? null : board);
  const typing = useTyping(drafting);
  const pen = usePen(drafting);
  useSharedPosition(() => board);
  useKeys([
    { keys: [], shown: "Ctrl + V", label: text.pasteKey },
    { keys: ["/"], label: text.drawClues, run: choose },
    // A clue's letter may be a V.
    ...(pen.isHeld ? [] : [{ keys: ["v"], label: text.check, run: () => look({ at: "check" }) }]),
    { keys: ["s"], label: text.solve, run: () => look({ at: "solution" }) },
    {
      keys: ["Escape"],
      label: text.closeKey,
      run: () => (looking?.look ? look(undefined) : pen.putDown()),
    },
  ]);
  useEffect(() => focusBoard(), [pen.isHeld]);
  useEffect(() => onPoint(undefined), [identity, looking]);

  const [lifted, setLifted] = useState<string>();
  const context = { drafting, board, findings, text, language, onPoint, look };
  const waysToDraw = [
    { children: text.firstTool, onClick: () => pen.hold("first") },
    { children: text.drawClues, onClick: choose },
  ];
  const closerLook = useLookCard(context, looking?.look);
  const verdict = isBlank(draft) ? blankCard(context, isPhone, waysToDraw) : verdictCard(context);
  // A count that gave up says nothing against the board.
  const isSound =
    findings.weighed && !isPartlyRead(findings.weighed) && !(verdict.wrong && !findings.error);
  const insight = useInsight({ board, layout }, verdict, Boolean(isSound) && !closerLook);
  const showInsight = () => {
    look(undefined);
    if (isPhone) pen.putDown();
    insight.toggle();
  };
  useKeys(isBlank(draft) ? [] : [{ keys: ["w"], label: insight.name, run: showInsight }]);
  const card: EntryCard = closerLook ?? (isBlank(draft) ? undefined : insight.card) ?? verdict;
  const isInSight = pen.isHeld || insight.isAnswering || lifted === JSON.stringify(draft.artwork);
  const hasFog = layout.legend?.fog && !isInSight;
  const diagnosis =
    card.extra && !card.cells && !insight.isAnswering ? findings.diagnosis : undefined;
  const repairs = diagnosis ? mendsOf(diagnosis).length + totalsOf(diagnosis).length : 0;

  // A phone has room for one card. The tool's gives way to a closer look, and else tells the verdict.
  const hasPenCard = pen.isHeld && !(isPhone && closerLook);
  const hasPanel = !(isPhone && hasPenCard);
  const leftUnfinished = Object.keys(draft.unfinished).at(-1);
  const moveTo = (cell: number) => {
    typing.moveTo(cell);
    look(undefined);
  };
  const drawing = pen.isHeld ? penBoard(pen, layout, moveTo) : undefined;
  const tools = (padKey?: ReactNode) => (
    <EntryTools
      drafting={{ ...drafting, wind: typing.wind }}
      look={look}
      onDraw={choose}
      insight={isBlank(draft) ? undefined : { label: insight.name, onSelect: showInsight }}
      onBlank={pen.isHeld ? undefined : () => typing.write(0)}
      padKey={padKey}
    />
  );
  return (
    <div
      className="screen desk entry"
      data-telling="true"
      data-large={size > 9}
      data-washed={card.isWashed}
      data-looking={Boolean(closerLook)}
      data-pen={hasPenCard}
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
          cells={card.cells ?? insight.cells ?? cellsOf(board)}
          fogged={hasFog && !card.cells ? layout.legend?.fog : []}
          drawing={card.drawing}
          fadedLinks={card.fadedLinks}
          focus={card.focus}
          alphabet={draft.alphabet}
          pointed={pointed}
          selection={card.cells || typing.cursor === undefined ? [] : [typing.cursor]}
          onSelect={([cell = 0]) => moveTo(cell)}
          {...drawing}
        />
      </div>
      <div className="screen-side">
        {hasPanel && (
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
                {leftUnfinished && !pen.isHeld && !card.onClose && (
                  <p className="prose">
                    <Button onClick={() => pen.hold({ key: leftUnfinished })}>
                      {text.leftUnfinished}
                    </Button>
                  </p>
                )}
                {card.body}
                {hasFog && !card.cells && (
                  <p className="prose">
                    <Button onClick={() => setLifted(JSON.stringify(draft.artwork))}>
                      {text.liftFog}
                    </Button>
                  </p>
                )}
                {!card.onClose && draft.asRead && draft.ruleset && (
                  <p className="prose note">{text.onlyDrawn}</p>
                )}
                {!card.onClose && prefaceOf(board) && <SetterWords of={board} />}
              </>
            }
            label={text.explanation}
          />
        )}
        {hasPenCard && (
          <PenCard
            pen={pen}
            layout={layout}
            verdict={hasPanel || isBlank(draft) ? undefined : card}
            onChoose={choose}
          />
        )}
        {drawing ? (
          <PenPad
            pen={pen}
            typing={typing}
            size={size}
            onStroke={drawing.stroking.onStroke}
            tools={tools}
          />
        ) : (
          <DigitPad typing={typing} size={size} alphabet={draft.alphabet}>
            {tools()}
          </DigitPad>
        )}
      </div>
      <Suspense>
        {isChoosing && (
          <ToolChooser drafting={drafting} pen={pen} onClose={() => setChoosing(false)} />
        )}
      </Suspense>
      <IntakeDialogs boxText={draft.text} />
    </div>
  );
}
