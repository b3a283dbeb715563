/** Finds a player's mistakes. A position is correct while some solution agrees with it. */

import type { Candidate, Solved } from "#wasm";
import { fromLine } from "../board/alphabet";
import type { Game } from "../storage/games";
import { clashesIn } from "../writing/clashes";
import { sheetAt } from "./history";
import type { Reading } from "./readings";
import { type Claims, claimsOf, type Sheet } from "./sheet";

/** Solves the game's puzzle under some claims. */
export type Solve = (claims: Claims) => Solved;

/** Of the pencil marks that were asked about, those that would be wrong if they were complete. */
type Doubted = { doubts?: Reading[] };

export type Review =
  | { kind: "unsolvable" }
  | ({ kind: "correct"; hasSeveral: boolean } & Doubted)
  | {
      kind: "mistake";
      hasSeveral: boolean;
      /** Wrong digits and true candidates struck out. Without these the position is correct. */
      mistakes: Claims;
      /** How many moves the last correct position has, if the game ever had one. */
      lastCorrect: number | undefined;
    }
  /** Of a partly read puzzle: all its claims agree with the setter's solution, or some cannot be checked. */
  | ({ kind: "agrees" | "unchecked" } & Doubted)
  | { kind: "differs"; mistakes: Claims; lastCorrect: number | undefined };

const NO_CLAIMS: Claims = { placed: [], eliminated: [] };

/** Says whether claims can all hold, and asks the solver only when no known solution settles it. */
class Judge {
  constructor(
    private readonly solve: Solve,
    private witness: number[],
    private readonly isOnly: boolean,
  ) {}

  accepts(claims: Claims): boolean {
    const holds = ({ cell, digit }: Candidate) => this.witness[cell] === digit;
    if (claims.placed.every(holds) && !claims.eliminated.some(holds)) return true;
    if (this.isOnly) return false;
    const { solution } = this.solve(claims);
    if (solution) this.witness = fromLine(solution);
    return Boolean(solution);
  }

  acceptsSheet(sheet: Sheet): boolean {
    return clashesIn(sheet.layout, sheet.digits).length === 0 && this.accepts(claimsOf(sheet));
  }
}

/** The claims that cannot stand beside those made before them. */
function blame(game: Game, judge: Judge): Claims {
  const touched = game.moves.slice(0, game.cursor).flat();
  const lastTouch = new Map(touched.map(([cell], at) => [cell, at]));
  const { placed, eliminated } = claimsOf(sheetAt(game));
  const inOrder = [
    ...placed.map((candidate) => ({ list: "placed" as const, candidate })),
    ...eliminated.map((candidate) => ({ list: "eliminated" as const, candidate })),
  ].sort(
    (a, b) => (lastTouch.get(a.candidate.cell) ?? -1) - (lastTouch.get(b.candidate.cell) ?? -1),
  );
  let kept = NO_CLAIMS;
  const mistakes: Claims = { placed: [], eliminated: [] };
  for (const { list, candidate } of inOrder) {
    const tried = { ...kept, [list]: [...kept[list], candidate] };
    if (judge.accepts(tried)) kept = tried;
    else mistakes[list].push(candidate);
  }
  return mistakes;
}

/** The readings that cannot stand beside a correct position and the readings before them. */
function doubted(sheet: Sheet, readings: Reading[], accepts: (claims: Claims) => boolean): Doubted {
  let kept = claimsOf(sheet);
  const doubts = readings.filter(({ gone }) => {
    const tried = { ...kept, eliminated: [...kept.eliminated, ...gone] };
    if (accepts(tried)) kept = tried;
    return kept !== tried;
  });
  return doubts.length > 0 ? { doubts } : {};
}

function lastCorrect(game: Game, isCorrect: (sheet: Sheet) => boolean): number | undefined {
  for (let count = game.cursor - 1; count >= 0; count--) {
    if (isCorrect(sheetAt(game, count))) return count;
  }
  return undefined;
}

/** The rules as read may not be the setter's, so only the setter's solution can judge. */
function compare(game: Game, readings: Reading[]): Review {
  const stored = fromLine(game.solution ?? "");
  const mistakesOn = (sheet: Sheet): Claims => {
    const { placed, eliminated } = claimsOf(sheet);
    return {
      placed: placed.filter(({ cell, digit }) => stored[cell] && stored[cell] !== digit),
      eliminated: eliminated.filter(({ cell, digit }) => stored[cell] === digit),
    };
  };
  const listOf = ({ placed, eliminated }: Claims) => [...placed, ...eliminated];
  const agrees = (sheet: Sheet) => listOf(mistakesOn(sheet)).length === 0;
  const sheet = sheetAt(game);
  if (!agrees(sheet))
    return { kind: "differs", mistakes: mistakesOn(sheet), lastCorrect: lastCorrect(game, agrees) };
  const isChecked = stored.length > 0 && listOf(claimsOf(sheet)).every(({ cell }) => stored[cell]);
  const accepts = ({ eliminated }: Claims) =>
    eliminated.every((it) => stored[it.cell] !== it.digit);
  return { kind: isChecked ? "agrees" : "unchecked", ...doubted(sheet, readings, accepts) };
}

export function review(game: Game, solve: Solve, readings: Reading[] = []): Review {
  const { verdict, solution } = solutionsOf(game, solve);
  if (verdict === "unknown") return compare(game, readings);
  if (!solution) return { kind: "unsolvable" };
  const judge = new Judge(solve, fromLine(solution), verdict === "unique");
  const hasSeveral = verdict === "multiple";
  const sheet = sheetAt(game);
  if (judge.acceptsSheet(sheet))
    return { kind: "correct", hasSeveral, ...doubted(sheet, readings, (it) => judge.accepts(it)) };
  return {
    kind: "mistake",
    hasSeveral,
    mistakes: blame(game, judge),
    lastCorrect: lastCorrect(game, (earlier) => judge.acceptsSheet(earlier)),
  };
}

/** In a Sukaku, the clues are the candidates that are missing at the start. */
function solutionsOf(game: Game, solve: Solve): Solved {
  const ofGivens = solve(NO_CLAIMS);
  const { eliminated } = claimsOf(sheetAt(game, 0));
  if (ofGivens.verdict !== "multiple" || eliminated.length === 0) return ofGivens;
  const ofClues = solve({ placed: [], eliminated });
  return ofClues.verdict === "unique" ? ofClues : ofGivens;
}
