/** Drawing sets of cells: cages and their like, and regions. */
import type { ClueDraft } from "#wasm";
import { begun, type Desk, type Hand, holds, isAtStake, type Trail } from "./hand";
import { inReadingOrder, type Parts, type Place, touch } from "./places";

const without = (parts: Parts, gone: Place[]) =>
  parts.map((part) => part.filter((it) => !gone.includes(it))).filter((part) => part.length > 0);

const touches = (part: Place[], place: Place) => part.some((it) => touch(it, place));

/** Puts places in the part at an index, or past the end in a new one, and takes them from the rest. */
function joined(parts: Parts, at: number, places: Place[], isOrdered = false): Parts {
  const part = [...new Set([...(parts[at] ?? []), ...places])];
  const [before, after] = [parts.slice(0, at), parts.slice(at + 1)];
  const own = isOrdered ? part : inReadingOrder(part);
  return [...without(before, places), own, ...without(after, places)];
}

export function drawArea(desk: Desk, { from, steps, adds }: Trail): Hand {
  const { tool, clue, clues, isSealed } = desk;
  const [places, isTap] = [[from, ...steps], steps.length === 0];
  const grown = (it: ClueDraft, at = it.parts.findIndex((part) => part.includes(from))) => ({
    clue: { ...it, parts: joined(it.parts, at, places, tool.isOrdered) },
  });
  const mustStay = isAtStake(desk) || (adds && clue.parts.length > 0);
  if (holds(clue, from)) {
    if (!isTap) return grown(clue);
    return { clue: isSealed && !mustStay ? clue : { ...clue, parts: without(clue.parts, places) } };
  }
  const other = clues.findLast((it) => holds(it, from) && it.index !== clue.index);
  if (other && !mustStay) return isTap ? { clue: other } : grown(other);

  const { length } = clue.parts;
  if (length > 0 && (!isSealed || mustStay)) {
    const beside = isTap ? clue.parts.findLastIndex((part) => touches(part, from)) : -1;
    if (beside >= 0) return grown(clue, beside);
    if (length < tool.mostAreas && !adds) return grown(clue, length);
    if (mustStay || (isTap && tool.isScattered)) return grown(clue, length - 1);
  }
  return grown(begun(desk, []), 0);
}

/** The region that was last changed comes last, and is the first to take a free cell. */
export function drawRegion({ clue, size }: Desk, { from, steps }: Trail): Hand {
  const [{ parts }, places] = [clue, [from, ...steps]];
  const own = parts.find((part) => part.includes(from));
  const short = parts.filter((part) => part.length < size);
  const part = own ?? short.findLast((it) => touches(it, from)) ?? short.at(-1) ?? [];
  const ordered = [...parts.filter((it) => it !== part), part];
  const changed =
    own && steps.length === 0
      ? without(ordered, places)
      : joined(ordered, ordered.length - 1, places);
  return { clue: { ...clue, parts: changed } };
}
