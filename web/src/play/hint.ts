import type { Candidate, Drawing, Layout, Step } from "#wasm";
import { bitOf } from "../board/cells";
import type { Game } from "../storage/games";
import { strike } from "./moves";
import type { Claims, Sheet } from "./sheet";

/** The stages of a hint. Each frame of a long explanation is one more after the last. */
export const WHERE = 0;
export const TECHNIQUE = 1;
export const EXPLANATION = 2;

const MOST_PLACES = 4;

/** Where to look for a step, without its answer: what it rests on, or where a long one starts. */
export function placesOf({ truths = [], frames = [], look }: Step) {
  const houses = truths.flatMap((truth) => ("house" in truth ? [truth] : []));
  const cells = truths.flatMap((truth) => {
    if ("deadly" in truth) return truth.deadly.map(({ cell }) => cell);
    return "cell" in truth ? [truth.cell] : [];
  });
  const drawing: Required<Pick<Drawing, "houses" | "cells">> = {
    houses: [...new Map(houses.map((it) => [`${it.house}${it.index}`, it])).values()].map(
      ({ house, index }) => ({ house, index, role: "base" }),
    ),
    cells: [...new Set(cells)].sort((a, b) => a - b).map((cell) => ({ cell, role: "base" })),
  };
  const digits = new Set(houses.map((it) => ("digit" in it ? it.digit : undefined)));
  const digit = digits.size === 1 && cells.length === 0 ? [...digits][0] : undefined;
  if (look) {
    // Clues have names of their own, which the step gives.
    const lit = look.cells.map((cell) => ({ cell, role: "base" as const }));
    const isOfHouses = truths.every((truth) => "house" in truth);
    return {
      drawing: { houses: [], cells: lit },
      digit: isOfHouses ? digit : undefined,
      isStart: false,
    };
  }
  if (drawing.houses.length + drawing.cells.length <= MOST_PLACES) {
    return { drawing, digit, isStart: false };
  }
  if (frames.length === 0 && cells.length > 0 && drawing.cells.length <= MOST_PLACES) {
    return { drawing: { ...drawing, houses: [] }, digit, isStart: false };
  }
  const cell = frames[0]?.drawing.candidates?.[0]?.cell ?? cells[0];
  const start: typeof drawing =
    cell === undefined
      ? { houses: drawing.houses.slice(0, 1), cells: [] }
      : { houses: [], cells: [{ cell, role: "base" }] };
  return { drawing: start, digit, isStart: true };
}

/** What a hint gives away: a step's conclusion, or which of the player's claims are wrong. */
export type Told = Pick<Step, "place" | "eliminate"> & { technique?: string; mistakes?: Claims };

const BY = "by:";

const keysOf = (sign: string, list: readonly Candidate[] = []) =>
  list.map(({ cell, digit }) => `${cell}${sign}${digit}`);

/** Counts a hint, unless an earlier one gave away as much. */
export function withHint(game: Game, { place, eliminate, technique, mistakes }: Told): Game {
  const parts = [
    ...keysOf("+", place),
    ...keysOf("-", eliminate),
    ...keysOf("!+", mistakes?.placed),
    ...keysOf("!-", mistakes?.eliminated),
  ];
  const { hints, hinted = [] } = game;
  const isKnown = hinted.some((old) => parts.every((part) => old.split(",").includes(part)));
  const hint = [...parts, ...(technique ? [BY + technique] : [])].join();
  return isKnown ? game : { ...game, hints: hints + 1, hinted: [...hinted, hint] };
}

/** The candidates that each of a game's hints placed or removed, and its technique if one was kept. */
export const hintsIn = ({ hinted = [] }: Game) =>
  hinted.map((hint) => ({
    technique: hint
      .split(",")
      .find((part) => part.startsWith(BY))
      ?.slice(BY.length),
    told: [...hint.matchAll(/(?:^|,)(\d+)[+-](\d+)/g)].map(([, cell, digit]) => ({
      cell: Number(cell),
      digit: Number(digit),
    })),
  }));

const same = (a: readonly number[], b: readonly number[]) => a.every((it, at) => it === b[at]);

/** Whether what was said of `then` still holds: a player may be part-way through doing `step`. */
export function stillHolds(then: Sheet, now: Sheet, step?: Step, known: Candidate[] = []): boolean {
  const { eliminate = [], place = [] } = step ?? {};
  const struckOn = (sheet: Sheet) => strike(sheet, [...eliminate, ...known]).struck;
  const isLeft = eliminate.some(({ cell, digit }) => !((now.struck[cell] ?? 0) & bitOf(digit)));
  return (
    same(then.digits, now.digits) &&
    same(struckOn(then), struckOn(now)) &&
    (!step || isLeft || place.length > 0)
  );
}

/** The longest explanation that the shortest phones can show above a 9x9's keypad. */
const MOST_LETTERS = 200;

/** Whether a stage of a hint is for reading at length, or has strikes among clues to make out. */
export function isLongRead(step: Step | undefined, stage: number, { size, legend }: Layout) {
  const isFine = size > 9 || Boolean(legend && step?.eliminate);
  const isLong = (step?.text.length ?? 0) > MOST_LETTERS;
  return stage > EXPLANATION || (stage === EXPLANATION && (isFine || isLong));
}
