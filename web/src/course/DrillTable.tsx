import { useMemo, useState } from "react";
import type { Trace } from "#wasm";
import { Board } from "../board/Board";
import { afterMoves, bitOf, positionCells } from "../board/cells";
import type { Pointed } from "../board/scene";
import { layoutOf } from "../engine/puzzle";
import { useLanguage, useText } from "../i18n";
import { useKeys } from "../keys/useKeys";
import { cellsAt } from "../learn/Example";
import { practise } from "../learn/practise";
import { Steps } from "../learn/Steps";
import { HINT_KEYS, NOTES_KEYS } from "../play/usePlayKeys";
import { RulesButton } from "../puzzle/RulesButton";
import { navigate } from "../route/route";
import { DRILLS } from "../storage/progress";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Panel } from "../ui/Panel";
import { useShort, useTiny } from "../ui/usePhone";
import { useScoped } from "../ui/useScoped";
import { Keypad } from "../writing/Keypad";
import { useWritingKeys } from "../writing/useWritingKeys";
import { type DrillContext, drillCard } from "./cards";
import { lessonLink } from "./lessons";
import { useAttempt } from "./useAttempt";

type DrillTableProps = Pick<DrillContext, "entry" | "number" | "next" | "exercise" | "answer">;

/** One drill: a position, and one move to make in it. */
export function DrillTable(props: DrillTableProps) {
  const { entry, number, exercise, answer } = props;
  const { trace } = exercise;
  const [text, playText] = [useText("course"), useText("play")];
  const [isShort, isTiny] = [useShort(), useTiny()];
  const layout = layoutOf(trace, useLanguage());
  const attempt = useAttempt(trace, answer, number);
  const { move, outcome } = attempt;
  const [selection, select] = useState<number[]>([]);
  const [strikes, setStrikes] = useState(!answer.place);
  const [hasMissed = false, setMissed] = useScoped<boolean>(selection);
  const [pointed, onPoint] = useScoped<Pointed>(`${outcome?.kind} ${attempt.help}`);
  const [shown, onShow] = useState<Trace>();
  const card = drillCard({ ...props, layout, attempt, hasMissed, text, playText, onPoint, onShow });

  const start = useMemo(() => positionCells(layout, trace), [layout, trace]);
  const isDone = outcome?.kind === "done";
  const cells = useMemo(() => {
    const before = cellsAt(layout, trace, entry.isSingle);
    // A right strike stays, for its step to light.
    if (!move || (isDone && !move.places)) return before;
    return afterMoves(layout, before, move.places ? [move] : [], [move], "player");
  }, [layout, trace, entry.isSingle, move, isDone]);

  const cursor = isDone ? undefined : selection.at(-1);
  const { digit: held = 1, marks = 0 } = start[cursor ?? -1] ?? {};
  const write = (digit: number) => {
    if (isDone) return;
    const isMove = cursor !== undefined && !held && (!strikes || (marks & bitOf(digit)) > 0);
    setMissed(!isMove);
    attempt.make(isMove ? { cell: cursor, digit, places: !strikes } : undefined);
  };
  const retract = () => isDone || attempt.retract();
  const toggle = () => entry.isSingle || setStrikes(!strikes);
  useWritingKeys({
    size: layout.size,
    alphabet: undefined,
    onDigit: write,
    onErase: retract,
    onWind: retract,
  });
  const pressPrimary = () =>
    document.querySelector<HTMLElement>('.panel [data-kind="primary"]')?.click();
  useKeys([
    { keys: HINT_KEYS, label: playText.hintKey, run: pressPrimary, once: true },
    ...(entry.isSingle ? [] : [{ keys: NOTES_KEYS, label: text.strike, run: toggle, once: true }]),
  ]);

  return (
    <div className="screen desk drill">
      <div className="screen-facts">
        <div className="note facts">
          {text.drillOf({ number, most: DRILLS })}
          {layout.legend && " · "}
          {layout.legend && <RulesButton position={trace} rules={layout.legend.rules} />}
        </div>
      </div>
      <div className="stage">
        <Board
          {...card.scene}
          layout={layout}
          cells={cells}
          pointed={pointed}
          selection={cursor === undefined ? [] : [cursor]}
          onSelect={select}
        />
      </div>
      <div className="screen-side">
        <Panel
          {...card}
          wantsRoom={isTiny && (isDone || (attempt.help === "shown" && !move))}
          label={playText.explanation}
        />
        <Keypad
          size={layout.size}
          notes={strikes ? marks : undefined}
          onDigit={write}
          onErase={retract}
        >
          <div className="desk-tools">
            <Button
              icon="help"
              label={text.toLesson}
              onClick={() => navigate(lessonLink(entry.id))}
            >
              {isShort ? undefined : text.toLesson}
            </Button>
            <Button icon="forward" label={text.another} onClick={() => practise(entry.id, number)}>
              {isShort ? undefined : text.another}
            </Button>
            {!entry.isSingle && (
              <Button
                className="drill-strike"
                icon="pencil"
                aria-pressed={strikes}
                onClick={toggle}
              >
                {text.strike}
              </Button>
            )}
          </div>
        </Keypad>
      </div>
      {shown && (
        <Dialog wide title={card.title} onClose={() => onShow(undefined)}>
          <Steps trace={shown} />
        </Dialog>
      )}
    </div>
  );
}
