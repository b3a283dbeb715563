/** What the panel says of the board, and what the board lights. */

import type { Diagnosis, Drawing, Language, Role } from "#wasm";
import { fromLine } from "../board/alphabet";
import { type CellView, positionCells } from "../board/cells";
import { clueInWords, drawnClue, statedRule } from "../board/legend";
import { cluesOn, tally, toolsFor } from "../clues/tools";
import { layoutOf, puzzleOf } from "../engine/puzzle";
import { type TextOf, textIn, type Words } from "../i18n";
import { type LinkedPuzzle, puzzleFields } from "../puzzle/link";
import { AsReadButton, UnreadNote } from "../puzzle/Unread";
import { onOwnPath } from "../puzzle/way";
import { navigate } from "../route/route";
import type { OnPoint } from "../step/Prose";
import { told } from "../step/told";
import type { PanelProps } from "../ui/Panel";
import { clashesIn } from "../writing/clashes";
import { clashDrawing, clashNotice } from "../writing/clashNotice";
import { hasMoves } from "./draft";
import { MendList } from "./MendList";
import { TotalMends } from "./TotalMends";
import type { Drafting } from "./useDraft";
import type { Findings } from "./useFindings";

export interface EntryCard extends Omit<PanelProps, "label"> {
  /** Its title under Check, if the board is wrong. */
  wrong?: string;
  drawing?: Drawing;
  fadedLinks?: number;
  focus?: Drawing;
  /** Whether lit cells go without outlines, as they may be most of the board. */
  isWashed?: boolean;
  /** What the board shows in place of the draft. */
  cells?: CellView[];
}

/** A closer look at the board, which lasts until the board changes. */
export type Look =
  | { at: "check" }
  | { at: "solution" }
  | { at: "solutions"; which: number }
  | { at: "argument"; place: number };

export interface EntryContext {
  drafting: Drafting;
  board: LinkedPuzzle;
  findings: Findings;
  text: TextOf<"entry">;
  language: Language;
  onPoint: OnPoint;
  look: (look: Look | undefined) => void;
}

export const lit = (role: Role, cells: readonly number[]): Drawing => ({
  cells: cells.map((cell) => ({ cell, role })),
});

/** The board's cells. Pencil marks show only where some candidates have been removed. */
export function cellsOf(board: LinkedPuzzle): CellView[] {
  const cells = positionCells(layoutOf(board), board);
  return board.eliminated?.length ? cells : cells.map((cell) => ({ ...cell, marks: 0 }));
}

const digitsOf = (board: LinkedPuzzle) => cellsOf(board).map(({ digit }) => digit);

export function waysOn({ text, board, findings }: EntryContext) {
  const { alphabet, placed, eliminated } = board;
  const fields = puzzleFields({ ...(findings.weighed ?? board), alphabet, placed, eliminated });
  return {
    primary: { children: text.explain, onClick: () => navigate(onOwnPath(fields)) },
    others: [{ children: text.play, onClick: () => navigate({ view: "play", ...fields }) }],
  };
}

const mendList = (context: EntryContext) => <MendList key={context.board.puzzle} {...context} />;

function clashCard(context: EntryContext, digits: number[]): EntryCard {
  const { text, language, board, onPoint } = context;
  const written = { layout: layoutOf(board), rules: board.rules, digits };
  const { sentences, drawing } = clashNotice(written, language, board.alphabet);
  return {
    title: text.clash,
    wrong: text.wrong.clash,
    tone: "bad",
    body: told(onPoint, ...sentences),
    extra: mendList(context),
    drawing,
  };
}

const MOST_CLUES_NAMED = 6;

/** What is wrong with a variant: totals that do not add up, and what cannot all hold. */
function variantSentences(
  context: EntryContext,
  { core, clues = [] }: Diagnosis,
): (Words | string)[] {
  const { language } = context;
  const { draft, layout } = context.drafting;
  const rulesText = textIn(language, "rules");
  const drawn = cluesOn(draft);
  const sums = toolsFor(draft, language).map((tool) => tally(tool, drawn, layout.size));
  const named = clues.slice(0, MOST_CLUES_NAMED).map((clue) => clueInWords(layout, clue));
  const regions = draft.rules.regions ? [statedRule(layout, "regions") ?? []].flat() : [];
  const cells = core.map((cell) => ({ size: layout.size, cell, role: "clash" }) as const);
  return [
    ...sums.flatMap((it) => (it?.isOff ? rulesText.totalsAreOff(it) : [])),
    rulesText.suspects({ count: regions.length + clues.length + core.length }),
    ...named,
    ...(clues.length > named.length
      ? [rulesText.moreClues({ count: clues.length - named.length })]
      : []),
    ...regions,
    ...(core.length > 0 ? [rulesText.givensAt({ cells })] : []),
  ];
}

function noSolutionCard(context: EntryContext): EntryCard {
  const { text, findings, board, onPoint, look } = context;
  const { census, diagnosis } = findings;
  if (census?.ofGivens) {
    const [primary] = waysOn(context).others;
    const body = told(onPoint, text.movesAreWrong, census.ofGivens === 1 && text.playShowsWhich);
    return { title: text.none, wrong: text.wrong.none, tone: "bad", body, primary };
  }
  const { core = [], clues = [] } = diagnosis ?? {};
  const sentences =
    diagnosis && puzzleOf(board).rules
      ? variantSentences(context, diagnosis)
      : [core.length > 0 && text.core({ count: core.length })];
  return {
    title: text.none,
    wrong: text.wrong.none,
    tone: "bad",
    body: (
      <>
        <TotalMends {...context} />
        {told(onPoint, ...sentences)}
      </>
    ),
    extra: mendList(context),
    primary: {
      children: text.showWhy,
      inactive: !diagnosis,
      onClick: () => look({ at: "argument", place: 0 }),
    },
    drawing: clashDrawing([
      ...core,
      ...clues.flatMap((clue) => drawnClue(context.drafting.layout, clue)?.cells ?? []),
    ]),
  };
}

function severalCard(context: EntryContext, solutions: number, isCapped: boolean): EntryCard {
  const { text, findings, onPoint, look, board } = context;
  const open = findings.diagnosis?.open ?? [];
  const { primary, others } = waysOn(context);
  const compare = { children: text.compare, onClick: () => look({ at: "solutions", which: 0 }) };
  const sentence = isCapped
    ? text.keepTyping
    : open.length > 0 && text.open({ count: open.length });
  return {
    title: text.solutions[isCapped ? "atLeast" : "exactly"]({ count: solutions }),
    body: told(onPoint, hasMoves(board) ? text.isPosition : sentence),
    extra: mendList(context),
    others: [...(findings.diagnosis?.solutions.length ? [compare] : []), ...others, primary],
    drawing: lit("cover", isCapped ? [] : open),
    isWashed: true,
  };
}

function partlyReadCard(context: EntryContext): EntryCard {
  const { text, board } = context;
  const body = (
    <>
      <UnreadNote linked={board} />
      <AsReadButton position={board} />
    </>
  );
  return { title: text.partlyRead, body, ...waysOn(context) };
}

/** What is known of the board without being asked. */
export function verdictCard(context: EntryContext): EntryCard {
  const { text, findings, board, onPoint } = context;
  const { census, error } = findings;
  const digits = digitsOf(board);
  if (findings.isUnknown) return partlyReadCard(context);
  if (findings.weighed && clashesIn(layoutOf(board), digits).length > 0)
    return clashCard(context, digits);
  if (error)
    return {
      title: text.failed,
      wrong: text.wrong.failed,
      tone: "bad",
      body: told(onPoint, error),
    };
  if (!census) return { title: text.counting, body: null };
  if (census.solutions === 0) return noSolutionCard(context);
  if (census.solutions > 1) return severalCard(context, census.solutions, census.isCapped);
  if (census.ofGivens > 1) {
    const body = told(onPoint, text.givensAreOpen, text.isPosition);
    return { title: text.oneLeft, body, ...waysOn(context) };
  }
  const body = told(onPoint, text.isProper, hasMoves(board) && text.isPosition);
  return { title: text.one, tone: "good", body, ...waysOn(context) };
}

/** Check's one word for the board: wrong, incomplete or right. */
export function checkCard(context: EntryContext): EntryCard {
  const { text, findings, board, onPoint } = context;
  const card = verdictCard(context);
  const empty = digitsOf(board).filter((digit) => !digit).length;
  if (card.wrong) return { ...card, title: card.wrong };
  // Until the count is in, a clue may yet be broken.
  if (!findings.census) return card;
  const isRight = puzzleOf(board).rules ? text.keepsRules : text.isRight;
  if (empty === 0) return { title: text.right, tone: "good", body: told(onPoint, isRight) };
  const body = told(
    onPoint,
    text.isIncomplete({ count: empty }),
    text.verdict({ title: card.title }),
  );
  return { ...card, title: text.incomplete, tone: undefined, body };
}

/** The board with a solution written in. */
export const solvedCells = (board: LinkedPuzzle, solution: string) =>
  fromLine(solution).map(
    (digit, cell): CellView => ({
      digit,
      origin: board.puzzle[cell] === "." ? "deduced" : "given",
      marks: 0,
    }),
  );

export function compareCard(context: EntryContext, which: number): EntryCard {
  const { text, findings, board, onPoint, look } = context;
  const solutions = findings.diagnosis?.solutions ?? [];
  const [first = "", second = ""] = solutions;
  const differing = [...first].flatMap((symbol, cell) => (symbol === second[cell] ? [] : cell));
  return {
    title: text.solutionNumber({ number: which + 1 }),
    body: told(onPoint, text.differ({ count: differing.length })),
    primary: {
      children: text.showSolution({ number: 2 - which }),
      onClick: () => look({ at: "solutions", which: 1 - which }),
    },
    cells: solvedCells(board, solutions[which] ?? board.puzzle),
    drawing: lit(which === 0 ? "cover" : "alternate", differing),
    isWashed: true,
  };
}
