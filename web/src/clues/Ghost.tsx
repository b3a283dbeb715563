/** What a tool shows on the board beside the clues: the one in hand, and where others could go. */
import type { ClueTool, Layout } from "#wasm";
import { range } from "../board/geometry";
import { pair, UNIT } from "../board/look";
import { Outline } from "../board/Outline";
import type { Hand } from "./hand";
import { tipOf } from "./lines";
import { cellsAt, middleOf, type Parts, type Place, placeAt } from "./places";

const isOutside = ({ gesture }: ClueTool) => gesture === "outside" || gesture === "diagonal";

/** The board with room for a tool's clues outside it, or with the regions that are being drawn. */
export function layoutUnder(layout: Layout, tool: ClueTool, parts: Parts): Layout {
  if (tool.gesture === "regions") {
    const cells = parts.map((part) => cellsAt(part, layout.size));
    const regions = layout.regions.map((_, cell) => cells.findIndex((it) => it.includes(cell)));
    return { ...layout, regions };
  }
  if (!isOutside(tool)) return layout;
  const legend = layout.legend ?? { rules: [], clues: [], margin: 0 };
  return { ...layout, legend: { ...legend, margin: Math.max(1, legend.margin) } };
}

function Ring({ places, radius, kind }: { places: Place[]; radius: number; kind?: string }) {
  const { x, y } = middleOf(places);
  return <circle className={kind} cx={x * UNIT} cy={y * UNIT} r={radius * UNIT} />;
}

const Track = ({ places }: { places: Place[] }) => (
  <polyline points={places.map((it) => pair(middleOf([it]))).join(" ")} />
);

function Slots({ size, hasCorners }: { size: number; hasCorners: boolean }) {
  const beside = range(size).flatMap((at) =>
    [-1, size].flatMap((out) => [placeAt({ x: at, y: out }), placeAt({ x: out, y: at })]),
  );
  const corners = [-1, size].flatMap((x) => [-1, size].map((y) => placeAt({ x, y })));
  return [...beside, ...(hasCorners ? corners : [])].map((it) => (
    <Ring key={it} kind="ghost-slot" places={[it]} radius={0.42} />
  ));
}

interface GhostProps {
  tool: ClueTool;
  hand: Hand;
  size: number;
  isWrong: boolean;
}

function marked({ tool: { gesture }, hand, size }: GhostProps) {
  const { parts } = hand.clue;
  const [[first = []], tip] = [parts, tipOf(hand)];
  const outlined = (part: Place[]) => (
    <Outline key={String(part)} kind="selected" cells={cellsAt(part, size)} size={size} />
  );
  const track = (part: Place[], at: number) => <Track key={at} places={part} />;
  if (!tip) return null;
  switch (gesture) {
    case "edge":
    case "corner":
      return <Ring places={first} radius={gesture === "edge" ? 0.24 : 0.36} />;
    case "outside":
    case "diagonal":
      return [<Ring key="start" places={first.slice(0, 1)} radius={0.46} />, track(first, 0)];
    case "line":
    case "arrow":
      return [...parts.map(track), <Ring key="tip" places={[tip]} radius={0.3} />];
    case "regions":
      return [
        <g key="drawn" className="ghost-drawn">
          {parts.flat().length < size * size && outlined(parts.flat())}
        </g>,
        parts.filter((part) => part.length !== size).map(outlined),
      ];
    default:
      return parts.map(outlined);
  }
}

export function Ghost(props: GhostProps) {
  const { tool, size, isWrong } = props;
  return (
    <g className="ghost" data-wrong={isWrong}>
      {isOutside(tool) && <Slots size={size} hasCorners={tool.gesture === "diagonal"} />}
      {marked(props)}
    </g>
  );
}
