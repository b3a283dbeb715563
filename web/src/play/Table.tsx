import { useEffect, useEffectEvent, useMemo, useState } from "react";
import type { Language } from "#wasm";
import { Board } from "../board/Board";
import { bitOf, type CellView } from "../board/cells";
import { range } from "../board/geometry";
import type { Pointed } from "../board/scene";
import { layoutOf, puzzleOf } from "../engine/puzzle";
import { useLanguage, useText } from "../i18n";
import LessonDialog from "../learn/LessonDialog";
import { PuzzleFacts } from "../puzzle/PuzzleFacts";
import { useSharedPosition } from "../puzzle/share";
import { amendRoute, useRoute } from "../route/route";
import type { Game, Opening, SavedGame } from "../storage/games";
import { useSetting } from "../storage/setting";
import { Panel } from "../ui/Panel";
import { useShort, useTiny } from "../ui/usePhone";
import { clashNotice } from "../writing/clashNotice";
import { Keypad } from "../writing/Keypad";
import { isLongRead } from "./hint";
import { sheetAt } from "./history";
import { OPTIONS } from "./settings";
import { candidates, claimsOf, emptyCount, type Sheet } from "./sheet";
import { Timer } from "./Timer";
import { PlayTools, spareTools } from "./Tools";
import { useCard } from "./useCard";
import { useCoach } from "./useCoach";
import { useDrill } from "./useDrill";
import { useGame } from "./useGame";
import { usePen } from "./usePen";
import { usePlayKeys } from "./usePlayKeys";

function cellsOf(sheet: Sheet, showsCandidates: boolean): CellView[] {
  const marks = showsCandidates ? candidates(sheet) : sheet.notes;
  return sheet.digits.map((digit, cell) => ({
    digit,
    origin: sheet.givens[cell] ? "given" : "player",
    marks: digit ? 0 : (marks[cell] ?? 0),
  }));
}

/** The digits that stand in every row, as a mask. */
const finishedIn = ({ layout: { size }, digits }: Sheet) =>
  range(size)
    .filter((at) => digits.filter((digit) => digit === at + 1).length >= size)
    .reduce((mask, at) => mask | bitOf(at + 1), 0);

/** The pencil marks that all the selected empty cells have. */
function sharedMarks(cells: readonly CellView[], selection: readonly number[]): number {
  const empty = cells.filter(({ digit }, cell) => !digit && selection.includes(cell));
  return empty.reduce((shared, { marks }) => shared & marks, empty[0]?.marks ?? 0);
}

/** A clash among the setter's own digits shows only that a rule was misread. */
function clashesLit(sheet: Sheet, language: Language) {
  const { drawing } = clashNotice(sheet, language);
  const { stored, digits } = sheet;
  return drawing.cells.every(({ cell }) => stored?.[cell] === digits[cell]) ? undefined : drawing;
}

interface TableProps {
  opening: Opening;
  onResume: (saved: SavedGame) => void;
  /** The opening was asked for as it stands, but this game has gone on from it. */
  onOvertaken: (game: Game) => void;
}

/** One game: its board, its panel and what the player writes with. */
export function Table({ opening, onResume, onOvertaken }: TableProps) {
  const { alphabet } = opening;
  const [text, language] = [useText("play"), useLanguage()];
  const [isAutomatic] = useSetting(OPTIONS.automatic);
  const [lightsEqual] = useSetting(OPTIONS.equal);
  const [lightsClashes] = useSetting(OPTIONS.clashes);
  const [pointed, onPoint] = useState<Pointed>();
  const playing = useGame(opening);
  const { sheet, game, isDone } = playing;
  const pen = usePen(playing, isAutomatic);
  const practice = useDrill(playing);
  const coach = useCoach(playing, practice, alphabet, !isAutomatic);
  const [start] = useState(() => ({ ...puzzleOf(game), ...claimsOf(sheetAt(game, 0)) }));
  const [lesson, onLesson] = useState<string>();
  const card = useCard(
    { playing, coach, practice, text, language, alphabet, onPoint, onLesson },
    pen,
    onResume,
  );
  usePlayKeys(playing, pen, coach, card, alphabet);
  const position = { ...puzzleOf(game), alphabet, ...claimsOf(sheet) };
  useSharedPosition(() => position);

  // A picture's one press leads straight to its hint.
  const wantsHint = useRoute().ask === "hint";
  const askOnce = useEffectEvent(() => {
    if (game.cursor > 0) return onOvertaken(game);
    amendRoute({ ask: undefined });
    if (!isDone) coach.ask("hint");
  });
  useEffect(() => void (wantsHint && askOnce()), [wantsHint]);

  const isFullButWrong = !isDone && emptyCount(sheet) === 0;
  const check = useEffectEvent(() => coach.ask("check"));
  useEffect(() => void (isFullButWrong && check()), [isFullButWrong]);

  // A name that leaves the panel under the pointer never reports that the pointer left it.
  useEffect(() => onPoint(undefined), [coach.advice, coach.stage]);

  const showsCandidates = isAutomatic || Boolean(card.showsCandidates);
  const cells = useMemo(() => cellsOf(sheet, showsCandidates), [sheet, showsCandidates]);
  // A short screen has no row of tools, so those without a key stand beside Hint.
  const [isShort, isTiny] = [useShort(), useTiny()];
  const lodgers = isShort && !coach.isOpen && !isDone ? spareTools(text, playing, pen, coach) : [];
  const others = [...(card.others ?? []), ...lodgers];
  const ownScene = {
    drawing: useMemo(
      () => (lightsClashes ? clashesLit(sheet, language) : undefined),
      [lightsClashes, sheet, language],
    ),
    litDigit: lightsEqual && !isDone ? pen.litDigit : undefined,
  };
  return (
    <div
      className="screen desk play"
      data-telling={!card.isIdle}
      data-solved={isDone}
      data-idle={card.isIdle}
    >
      <div className="screen-facts">
        <PuzzleFacts linked={start} position={position} />
        <Timer clock={playing.clock} />
      </div>
      <div className="stage">
        <Board
          {...(card.scene ?? ownScene)}
          layout={layoutOf(game, language)}
          cells={cells}
          alphabet={alphabet}
          pointed={pointed}
          selection={isDone ? [] : pen.selection}
          onSelect={pen.select}
          multiple
          gathers={pen.isGathering}
        />
      </div>
      <div className="screen-side">
        <Panel
          {...card}
          others={others}
          wantsRoom={isTiny && isLongRead(coach.step, coach.stage, sheet.layout.size)}
          label={text.explanation}
        />
        <Keypad
          size={sheet.layout.size}
          alphabet={alphabet}
          notes={pen.writesNotes ? sharedMarks(cells, pen.selection) : undefined}
          finished={finishedIn(sheet)}
          onDigit={(digit) => pen.write(digit, card.showsCandidates)}
          onErase={pen.erase}
        >
          <PlayTools
            playing={playing}
            pen={pen}
            coach={coach}
            scene={{ ...card.scene, cells }}
            onResume={onResume}
          />
        </Keypad>
      </div>
      {lesson && <LessonDialog technique={lesson} onClose={() => onLesson(undefined)} />}
    </div>
  );
}
