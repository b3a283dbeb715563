import { useEffect, useEffectEvent, useMemo, useState } from "react";
import type { Language } from "#wasm";
import { Board, type BoardProps } from "../board/Board";
import type { Pointed } from "../board/scene";
import { isPartlyRead, layoutOf, puzzleOf } from "../engine/puzzle";
import { useLanguage, useText } from "../i18n";
import LessonDialog from "../learn/LessonDialog";
import { PuzzleFacts } from "../puzzle/PuzzleFacts";
import { useSharedPosition } from "../puzzle/share";
import { amendRoute, useRoute } from "../route/route";
import type { Game, Opening, SavedGame } from "../storage/games";
import { Panel } from "../ui/Panel";
import { usePhone, useShort, useTiny } from "../ui/usePhone";
import { clashNotice } from "../writing/clashNotice";
import { knownOf } from "./fog";
import { handOf } from "./hand";
import { isLongRead } from "./hint";
import { sheetAt } from "./history";
import { isLine, isWritten } from "./modes";
import { strike } from "./moves";
import { linkedAt } from "./opening";
import { Pad } from "./Pad";
import { nextPress } from "./prompt";
import { SumsLine, SumsList, useSums } from "./Sums";
import { useOption } from "./settings";
import { claimsOf, emptyCount, type Sheet } from "./sheet";
import { cellsLike, cellsOf, linesOf } from "./shown";
import { Timer } from "./Timer";
import { keysForPanel, PlayTools, spareTools } from "./Tools";
import { useCard } from "./useCard";
import { useCoach } from "./useCoach";
import { useGame } from "./useGame";
import { usePen } from "./usePen";
import { usePlayKeys } from "./usePlayKeys";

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
  const [isAutomatic, isCentred] = [useOption("automatic"), useOption("centred")];
  const [lightsEqual, lightsClashes] = [useOption("equal"), useOption("clashes")];
  const [pointed, onPoint] = useState<Pointed>();
  const playing = useGame(opening);
  const { sheet, game, isDone } = playing;
  const pen = usePen();
  const coach = useCoach(playing, alphabet, !isAutomatic);
  const [start] = useState(() => ({ ...puzzleOf(game), ...claimsOf(sheetAt(game, 0)) }));
  const [lesson, onLesson] = useState<string>();
  const claimed = { ...puzzleOf(game), alphabet, ...claimsOf(sheet) };
  // Packing the marks takes a moment. Only Share needs them, and reading the rules another way.
  const mayBeReread = isPartlyRead(game) || game.artwork;
  const position = mayBeReread ? { ...claimed, ...linkedAt(game, sheet) } : claimed;
  useSharedPosition(() => linkedAt(game, sheet));
  const known = { ...knownOf(game, sheet), alphabet, ...claimsOf(sheet) };
  const sums = useSums(known, sheet, isDone ? [] : pen.selection, !isAutomatic);
  const card = useCard(
    { playing, coach, text, language, alphabet, onPoint, onLesson },
    pen,
    onResume,
    sums && <SumsList sums={sums} />,
  );

  const shown = isAutomatic ? "automatic" : card.showsCandidates ? "hint" : "own";
  const isColoured = !card.scene;
  const cells = useMemo(
    () => cellsOf(shown === "own" ? sheet : strike(sheet, coach.known), shown, isColoured),
    [sheet, shown, coach.known, isColoured],
  );
  const lines = useMemo(() => (isColoured ? linesOf(sheet) : undefined), [sheet, isColoured]);
  const hand = handOf(playing, pen, coach, shown);
  const selectLike = (cell: number, adds = false) => {
    const like = cellsLike(cells, cell, pen.mode);
    pen.select([...(adds ? pen.selection.filter((it) => !like.includes(it)) : []), ...like]);
  };
  usePlayKeys({ playing, pen, hand, coach, card, selectLike });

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

  // A short screen has no row of tools, so those without a key stand beside Hint.
  const [isPhone, isShort, isTiny] = [usePhone(), useShort(), useTiny()];
  const lodgers = isShort && !coach.isOpen && !isDone ? spareTools(text, playing, pen, coach) : [];
  const lodgesModes = isShort && pen.hasTools && Boolean(card.isIdle);
  const buttons = lodgesModes
    ? keysForPanel(text, playing, pen, coach)
    : { others: [...(card.others ?? []), ...lodgers] };
  const displaced = (lodgesModes ? (card.others ?? []) : []).map(({ children, onClick }) => ({
    label: String(children),
    onSelect: onClick as () => void,
  }));

  const { inHand, begun, lastDigit, selection } = pen;
  const heldDigit = isWritten(pen.mode) ? inHand?.key : inHand?.of;
  const chosenDigit =
    begun?.digit || heldDigit || lastDigit || cells[selection.at(-1) ?? -1]?.digit;
  const prompt = lodgesModes && nextPress(pen, text, alphabet);
  const ownScene = {
    drawing: useMemo(
      () => (lightsClashes ? clashesLit(sheet, language) : undefined),
      [lightsClashes, sheet, language],
    ),
    litDigit: (lightsEqual || begun) && !isDone ? chosenDigit : undefined,
  };
  const board: BoardProps = {
    ...(card.scene ?? ownScene),
    layout: layoutOf(game, language),
    cells,
    fogged: sheet.fog?.cells,
    alphabet,
    isCentred: isCentred && shown === "own",
    lines,
  };
  return (
    <div
      className="screen desk play"
      data-telling={!card.isIdle}
      data-solved={isDone}
      data-idle={card.isIdle}
      data-modes={lodgesModes}
      data-advising={coach.isOpen}
    >
      <div className="screen-facts">
        {prompt && <p className="note play-prompt">{prompt}</p>}
        {isPhone && sums && !prompt && <SumsLine sums={sums} />}
        <PuzzleFacts linked={start} position={position} fogged={sheet.fog?.cells} />
        <Timer clock={playing.clock} />
      </div>
      <div className="stage">
        <Board
          {...board}
          pointed={pointed ?? (begun?.cell === undefined ? undefined : begun)}
          selection={isDone ? [] : selection}
          onSelect={pen.select}
          multiple
          gathers={pen.isGathering}
          onRelease={hand.put}
          onDouble={inHand ? undefined : selectLike}
          tracing={isLine(pen.mode) ? { kind: pen.mode, onLine: hand.join } : undefined}
        />
      </div>
      <div className="screen-side">
        <Panel
          {...card}
          {...buttons}
          wantsRoom={isTiny && isLongRead(coach.step, coach.stage, sheet.layout)}
          label={text.explanation}
        />
        <Pad size={sheet.layout.size} alphabet={alphabet} cells={cells} pen={pen} hand={hand}>
          <PlayTools
            playing={playing}
            pen={pen}
            coach={coach}
            board={board}
            displaced={displaced}
            onResume={onResume}
          />
        </Pad>
      </div>
      {lesson && <LessonDialog technique={lesson} onClose={() => onLesson(undefined)} />}
    </div>
  );
}
