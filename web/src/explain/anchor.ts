/**
 * A later release may take another path, in which a step's number means another step. So a link to a
 * step of logic also holds the position before the step, and what the step concludes.
 */
import type { Conclusion, Step } from "#wasm";
import { layoutOf } from "../engine/puzzle";
import {
  badField,
  candidatesField,
  type LinkedPuzzle,
  puzzleFields,
  readCandidates,
  readPuzzle,
} from "../puzzle/link";
import type { Fields } from "../route/route";
import { NO_WAY_BACK } from "./wayBack";

export const NO_ANCHOR = { filled: undefined, gone: undefined, concludes: undefined };

/** Such as `x-wing_r4c5-5.r9c5-5`, or `hidden-single__r3c8-2` for a digit placed. */
export function conclusionField(
  { technique, eliminate = [], place = [] }: Step,
  size: number,
): string {
  const lists = [eliminate, place].map((list) => candidatesField(list, size));
  return [technique, ...lists].join("_").replace(/_+$/, "");
}

/** Throws a `BrokenLink`. */
export function readConclusion(field: string, text: string, size: number): Conclusion {
  const [technique = "", ...lists] = text.split("_");
  if (!technique || lists.length > 2) throw badField(field, text);
  const [eliminate, place] = lists.map((list) => (list ? readCandidates(field, list, size) : []));
  return { technique, eliminate, place };
}

export function anchorFields(before: LinkedPuzzle, step: Step): Fields {
  const { placed, eliminated } = puzzleFields(before);
  const concludes = conclusionField(step, layoutOf(before).size);
  return { filled: placed, gone: eliminated, concludes };
}

export const hasAnchor = (route: Fields, anchor: Fields) =>
  Object.keys(NO_ANCHOR).every((field) => route[field] === anchor[field]);

/** A position with no conclusion asks for whichever step is nearest to it. */
export const seeksNearest = ({ filled, gone, concludes }: Fields) =>
  !concludes && Boolean(filled || gone);

/**
 * The step taken in a link's position, or else the first with as many cells filled. Nothing, if that
 * may be yet to come. `before` gives the position before a step.
 */
export function nearestStep(
  route: Fields,
  { steps, isWhole }: { steps: Step[]; isWhole: boolean },
  before: (step: number) => LinkedPuzzle,
): number | undefined {
  const wanted = route.filled?.replaceAll(".", "").length ?? 0;
  const alike: number[] = [];
  let filled = before(1).placed?.length ?? 0;
  for (const [at, { place = [] }] of steps.entries()) {
    if (filled >= wanted) alike.push(at + 1);
    filled += place.length;
    if (alike.length > 0 && place.length > 0) break;
  }
  const exact = alike.find((step) => {
    const { placed, eliminated } = puzzleFields(before(step));
    return placed === route.filled && eliminated === route.gone;
  });
  if (exact || filled > wanted) return exact ?? alike[0];
  return isWhole ? (alike[0] ?? steps.length) : undefined;
}

/** The link that starts at a link's position, with its step first. Throws a `BrokenLink`. */
export function fromAnchor(route: Fields): Fields {
  const { filled, gone, concludes, ...rest } = route;
  const start = { ...rest, placed: filled, eliminated: gone };
  readPuzzle(start);
  return { ...start, why: undefined, ...NO_WAY_BACK, first: concludes, step: "1" };
}
