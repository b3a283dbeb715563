/** What the panel says and the board shows, for each kind of advice. */

import type { Alphabet, Language } from "#wasm";
import { symbolOf } from "../board/alphabet";
import type { BoardProps } from "../board/Board";
import { puzzleOf } from "../engine/puzzle";
import type { CellPart, TextOf } from "../i18n";
import { openNewPuzzle } from "../puzzle/fresh";
import { puzzleFields } from "../puzzle/link";
import { AsReadButton, UnreadNote } from "../puzzle/Unread";
import { onOwnPath } from "../puzzle/way";
import { navigate } from "../route/route";
import type { OnPoint } from "../step/Prose";
import { told } from "../step/told";
import type { PanelProps } from "../ui/Panel";
import { clashNotice } from "../writing/clashNotice";
import { formatTime } from "./clock";
import { isFogged } from "./fog";
import { Hinted } from "./Hinted";
import { movesMade } from "./history";
import { retract, strike, toggleDigit } from "./moves";
import { linkedAt } from "./opening";
import type { Reading } from "./readings";
import { emptyCount } from "./sheet";
import type { Advice, Coach } from "./useCoach";
import type { Playing } from "./useGame";

export interface PlayCard extends Omit<PanelProps, "label"> {
  scene?: Pick<BoardProps, "drawing" | "fadedLinks" | "focus" | "spans" | "litDigit">;
  /** Whether the board shows every candidate left, in place of the player's pencil marks. */
  showsCandidates?: boolean;
  /** Whether it has nothing new to say. */
  isIdle?: boolean;
  /** What the hint key does. Without it, the key leads to the buttons: the choice is the player's. */
  advance?: () => void;
}

export interface PlayContext {
  playing: Playing;
  coach: Coach;
  text: TextOf<"play">;
  language: Language;
  alphabet: Alphabet;
  onPoint: OnPoint;
  onLesson: (technique: string) => void;
}

export type AdviceOf<Kind> = Extract<Advice, { kind: Kind }>;

/** The button and the key that ask for a hint. */
export function offerHint({ coach, text }: PlayContext) {
  const advance = () => coach.ask("hint");
  return { advance, primary: { children: text.hint, icon: "bulb", onClick: advance } } as const;
}

/** Nothing is wrong. Marks that would be, if they were complete, are only pointed out. */
export function correctCard(
  context: PlayContext,
  advice: AdviceOf<"correct"> | AdviceOf<"agrees" | "unchecked">,
): PlayCard {
  const { text, playing } = context;
  const { doubts = [] } = advice;
  const body = told(
    context.onPoint,
    advice.kind === "agrees" && text.agrees,
    text.incomplete({ count: emptyCount(playing.sheet) }),
    ...doubtsTold(context, doubts),
    advice.kind === "correct" && advice.hasSeveral && text.hasSeveral,
  );
  const scene = doubts.length > 0 ? sceneOf(doubts) : undefined;
  return { title: text.correct, tone: "good", body, scene, ...offerHint(context) };
}

const MOST_NAMED = 4;

/** One sentence for the first few cells' centre marks, and one for the first corner marks. */
function doubtsTold({ text, playing, alphabet }: PlayContext, doubts: Reading[]) {
  const { size } = playing.sheet.layout;
  const named = (readings: Reading[]) =>
    readings.flatMap(({ cells }) => cells.map((cell): CellPart => ({ size, cell, role: "cover" })));
  const centres = doubts.filter(({ corner }) => !corner).slice(0, MOST_NAMED);
  const first = doubts.find(({ corner }) => corner);
  const count = doubts.length - centres.length - Number(Boolean(first));
  return [
    centres.length > 0 && text.centreLeavesOut({ cells: named(centres) }),
    first?.corner &&
      text.cornerLeavesOut({
        cells: named([first]),
        symbol: symbolOf(first.corner.digit, alphabet),
      }),
    count > 0 && text.moreMistakes({ count }),
  ];
}

const sceneOf = (readings: Reading[]): PlayCard["scene"] => ({
  drawing: {
    cells: readings.flatMap(({ cells }) => cells.map((cell) => ({ cell, role: "cover" }))),
  },
});

export function misplacedCard(context: PlayContext, { doubts }: AdviceOf<"misplaced">): PlayCard {
  const { text, onPoint } = context;
  return {
    title: text.misplaced,
    body: told(onPoint, ...doubtsTold(context, doubts)),
    primary: { children: text.hintAnyway, onClick: () => hintOnPartialMarks(context) },
    scene: sceneOf(doubts),
  };
}

/** Why a partly read puzzle gets no check, or no hint. */
export function unreadCard(context: PlayContext, kind: "unchecked" | "unread"): PlayCard {
  const { text, playing, onPoint } = context;
  const { game, sheet } = playing;
  const position = linkedAt(game, sheet);
  const why = game.solution ? text.partlyStored : text.noneStored;
  return {
    title: text.partlyRead,
    body: (
      <>
        {told(onPoint, kind === "unread" ? text.noStepAsRead : why)}
        <UnreadNote linked={position} />
        <AsReadButton position={position} />
      </>
    ),
  };
}

export function mistakeCard(
  context: PlayContext,
  advice: AdviceOf<"mistake" | "differs">,
): PlayCard {
  const { text, playing, language, alphabet } = context;
  const { mistakes, lastCorrect } = advice;
  const { layout } = playing.sheet;
  const broken =
    advice.kind === "mistake" ? clashNotice(playing.sheet, language, alphabet) : undefined;
  const quiet = mistakes.placed.filter(({ cell }) => !broken?.cells.has(cell));
  const name = (cell: number): CellPart => ({ size: layout.size, cell, role: "clash" });
  const sentences = [
    ...quiet.map(({ cell, digit }) =>
      advice.kind === "differs"
        ? text.differingDigit({ cell: name(cell), symbol: symbolOf(digit, alphabet) })
        : text.wrongDigit({
            cell: name(cell),
            symbol: symbolOf(digit, alphabet),
            hasSeveral: advice.hasSeveral,
          }),
    ),
    ...mistakes.eliminated.map(({ cell }) => text.wrongStrike({ cell: name(cell) })),
  ];
  const lit = [...mistakes.placed, ...mistakes.eliminated].map(
    ({ cell }) => ({ cell, role: "clash" }) as const,
  );
  const remove = {
    children: text.retract,
    onClick: () => playing.play((sheet) => retract(sheet, mistakes)),
  };
  const goBack = lastCorrect !== undefined && {
    children: text.goBack({ moves: playing.game.cursor - lastCorrect }),
    onClick: () => playing.windTo(lastCorrect),
  };
  return {
    title: broken?.cells.size ? text.breaksRule : text.notSolution,
    tone: "bad",
    body: told(
      context.onPoint,
      ...(broken?.sentences ?? []),
      ...sentences.slice(0, MOST_NAMED),
      sentences.length > MOST_NAMED && text.moreMistakes({ count: sentences.length - MOST_NAMED }),
      goBack && text.goBackWhy,
    ),
    primary: goBack || remove,
    others: goBack ? [remove] : [],
    scene: { drawing: { cells: [...(broken?.drawing.cells ?? []), ...lit] } },
  };
}

function hintOnPartialMarks({ playing, coach }: PlayContext) {
  playing.open.update((game) => ({ ...game, partialNotes: true }));
  coach.ask("hint");
}

export function questionCard(context: PlayContext, { readings }: AdviceOf<"question">): PlayCard {
  const { text, playing, coach } = context;
  const centres = readings.filter(({ corner }) => !corner).flatMap(({ gone }) => gone);
  // A strike shows only among centre marks, so corner marks are taken at their word for one hint.
  const vouch = () => {
    playing.play((sheet) => strike(sheet, centres));
    coach.ask("hint", true);
  };
  return {
    title: text.question,
    body: told(
      context.onPoint,
      readings.some(({ corner }) => corner) && text.questionCorners,
      text.questionWhy,
    ),
    primary: { children: text.partial, onClick: () => hintOnPartialMarks(context) },
    others: [{ children: text.complete, onClick: vouch }],
    scene: sceneOf(readings),
  };
}

export function unsolvableCard(context: PlayContext): PlayCard {
  const { text, playing, alphabet } = context;
  const link = { view: "enter", ...puzzleFields({ ...puzzleOf(playing.game), alphabet }) };
  return {
    title: text.unsolvable,
    tone: "bad",
    body: told(context.onPoint, text.unsolvableWhy),
    primary: { children: text.findTypo, onClick: () => navigate(link) },
  };
}

export function stuckCard(
  context: PlayContext,
  { cell, digit, other }: AdviceOf<"stuck">,
): PlayCard {
  const { text, playing, alphabet } = context;
  const name: CellPart = { size: playing.sheet.layout.size, cell, role: "base" };
  const why = other
    ? text.eitherWorks({
        cell: name,
        one: symbolOf(digit, alphabet),
        other: symbolOf(other, alphabet),
      })
    : (isFogged(playing.sheet) ? text.stuckInFog : text.stuckWhy)({ cell: name });
  return {
    title: other ? text.freeChoice : text.stuck,
    body: told(context.onPoint, why),
    primary: {
      children: text.fillCell,
      onClick: () => playing.play((sheet) => toggleDigit(sheet, cell, digit)),
    },
    scene: { drawing: { cells: [{ cell, role: "base" }] } },
  };
}

export function finishCard(context: PlayContext, showsTime: boolean): PlayCard {
  const { text, playing, alphabet } = context;
  const { hints, seconds } = playing.game;
  const figures = [
    ...(showsTime ? [[text.time, formatTime(seconds)]] : []),
    [text.moves, movesMade(playing.game)],
    [text.hints, hints],
  ];
  return {
    title: text.solved,
    tone: "good",
    body: told(context.onPoint, text.solvedHow({ hints })),
    extra: (
      <>
        <dl className="play-figures">
          {figures.map(([name, figure]) => (
            <div key={name}>
              <dt className="note">{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
        <Hinted playing={playing} onLesson={context.onLesson} />
      </>
    ),
    primary: { children: text.another, onClick: openNewPuzzle },
    others: [
      {
        children: text.seeExplained,
        onClick: () => navigate(onOwnPath(puzzleFields({ ...puzzleOf(playing.game), alphabet }))),
      },
    ],
  };
}
