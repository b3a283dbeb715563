/** Links between pencil marks. The engine's counterpart is `draw/arcs.rs`. */
import type { Candidate, Link } from "#wasm";
import { LOOK, type Point, pair, UNIT } from "./look";
import { Piece } from "./Piece";
import type { Paint } from "./scene";

const { links: LINKS } = LOOK;

/** A circle round a link's end. */
interface End extends Point {
  radius: number;
}

// Not `hypot`, whose last bit may differ from the engine's and so break a tie the other way.
const between = (a: Point, b: Point) => Math.sqrt((b.x - a.x) ** 2 + (b.y - a.y) ** 2);

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (between(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function endOf({ cell, digit }: Candidate, paints: Paint[]): End[] {
  const paint = paints[cell];
  if (!paint) return [];
  const mark = paint.marks.find((shown) => shown.digit === digit);
  const { x, y, width } = mark ?? { ...paint.centre, width: LOOK.marks.widestAlone };
  return [{ x, y, radius: width * LINKS.clearance }];
}

/** Of two groups, the members that are closest to each other. */
function closest(from: End[], to: End[]): [End, End] | undefined {
  const pairs = from.flatMap((a) => to.map((b): [End, End] => [a, b]));
  return pairs.sort((a, b) => between(...a) - between(...b))[0];
}

/** Links bow, to clear the marks that lie between their ends, and away from the board's edge. */
function bowOf(from: End, to: End, size: number): Point {
  const length = between(from, to) || 1;
  const long = Math.min(LINKS.leastBow + length * LINKS.bowPerCell, LINKS.mostBow);
  const height = length < LINKS.short ? LINKS.shortBow : long;
  const side = (sign: number) => ({
    x: (from.x + to.x) / 2 + (sign * height * (to.y - from.y)) / length,
    y: (from.y + to.y) / 2 - (sign * height * (to.x - from.x)) / length,
  });
  const { x, y } = side(1);
  return Math.min(x, y, size - x, size - y) > 0 ? { x, y } : side(-1);
}

function arrowhead(tip: Point, bow: Point, length: number): string {
  const base = towards(tip, bow, length);
  const [dx, dy] = [(tip.y - base.y) * LINKS.headWidth, (base.x - tip.x) * LINKS.headWidth];
  const corner = (sign: number) => pair({ x: base.x + sign * dx, y: base.y + sign * dy });
  return `M${pair(tip)}L${corner(1)}L${corner(-1)}Z`;
}

/** A rounded frame round the members of a group. */
function Group({ ends, kind }: { ends: End[]; kind: Link["kind"] }) {
  if (ends.length < 2) return null;
  const rx = Math.max(...ends.map((end) => end.radius * UNIT));
  const [xs, ys] = [ends.map((end) => end.x * UNIT), ends.map((end) => end.y * UNIT)];
  const [x, y] = [Math.min(...xs) - rx, Math.min(...ys) - rx];
  const [width, height] = [Math.max(...xs) + rx - x, Math.max(...ys) + rx - y];
  return <Piece name={`${kind}-group`} with={{ x, y, width, height, rx }} />;
}

interface ArcProps {
  link: Link;
  paints: Paint[];
  size: number;
  isFaded: boolean;
}

export function Arc({ link, paints, size, isFaded }: ArcProps) {
  const ends = (group: Candidate[]) => group.flatMap((candidate) => endOf(candidate, paints));
  const [sources, targets] = [ends(link.from), ends(link.to)];
  const [from, to] = closest(sources, targets) ?? [];
  if (!from || !to) return null;
  // A stored trace may say anything here.
  const [kind, arrow] = [link.kind === "weak" ? "weak" : "strong", link.arrow] as const;
  const bow = bowOf(from, to, size);
  const tip = towards(to, bow, to.radius);
  const head = arrow ? Math.min(size * LINKS.headPerCell, between(tip, bow) * LINKS.headRoom) : 0;
  const [start, stop] = [
    towards(from, bow, from.radius),
    towards(tip, bow, head * LINKS.headOverlap),
  ];
  return (
    <g opacity={isFaded ? LINKS.fadedOpacity : 1}>
      <Group ends={sources} kind={kind} />
      <Group ends={targets} kind={kind} />
      <Piece name={`${kind}-link`} with={{ d: `M${pair(start)}Q${pair(bow)} ${pair(stop)}` }} />
      {arrow && <Piece name={`${kind}-head`} with={{ d: arrowhead(tip, bow, head) }} />}
    </g>
  );
}
