import { type KeyboardEvent, type MouseEvent, useMemo, useRef, useState } from "react";
import type { Alphabet, TreeNode } from "#wasm";
import { symbolOf } from "../board/alphabet";
import { plain, useText } from "../i18n";
import { useWidth } from "../ui/useWidth";
import { layOut, nearest, type PlacedNode } from "./treeLayout";

interface SearchTreeProps {
  nodes: readonly TreeNode[];
  size: number;
  alphabet?: Alphabet;
  label: string;
  onGoTo(step: number): void;
}

const HEIGHT = 120;
/** With this much room, a node shows its digit. */
const LABELLED_SPACING = 16;
const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A few paths for all nodes, since an element each could not be redrawn every frame. */
function Branches({
  nodes,
  spacing,
  alphabet,
}: {
  nodes: PlacedNode[];
  spacing: number;
  alphabet?: Alphabet;
}) {
  const isLabelled = spacing >= LABELLED_SPACING;
  const dot = isLabelled ? 15 : Math.max(2, Math.min(7, spacing * 0.7));
  const edges = nodes.map(({ from, x, y }) => `M${from.x} ${from.y}L${x} ${y}`);
  const shrunk = nodes.filter(({ hidden }) => hidden > 0);
  const wedge = ({ x, y }: PlacedNode) => `M${x} ${y}l${dot / 2 + 1} ${dot + 5}h${-dot - 2}z`;
  return (
    <>
      <path className="tree-edges" d={edges.join("")} />
      <path className="tree-shrunk" d={shrunk.map(wedge).join("")} />
      <path strokeWidth={dot} d={nodes.map(({ x, y }) => `M${x} ${y}h0`).join("")} />
      {isLabelled &&
        nodes.map(({ step, x, y, digit }) => (
          <text key={step} x={x} y={y}>
            {symbolOf(digit, alphabet)}
          </text>
        ))}
    </>
  );
}

/** The guesses so far. A click, or the arrow keys and Enter, go to the moment of one. */
export function SearchTree({ nodes, size, alphabet, label, onGoTo }: SearchTreeProps) {
  const text = useText("algorithms");
  const frame = useRef<HTMLDivElement>(null);
  const width = useWidth(frame);
  const { root, placed, spacing } = useMemo(() => layOut(nodes, width, HEIGHT), [nodes, width]);
  const [picked, setPicked] = useState<number>();
  const at = Math.min(picked ?? placed.length, placed.length - 1);
  const node = placed[at];
  const caption = node
    ? plain(
        text.node[node.dead ? "undone" : "open"]({
          digit: { digit: node.digit, symbol: symbolOf(node.digit, alphabet) },
          cell: { size, cell: node.cell },
          step: node.step,
          hidden: node.hidden,
        }),
      )
    : text.noGuess;

  const pointedAt = ({ clientX, clientY, currentTarget }: MouseEvent) => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return nearest(placed, clientX - left, clientY - top);
  };
  const goTo = (index: number) => placed[index] && onGoTo(placed[index].step);
  const onKeyDown = (event: KeyboardEvent) => {
    const move = MOVES[event.key];
    if (move) setPicked(Math.max(0, Math.min(at + move, placed.length - 1)));
    else if (event.key === "Enter") goTo(at);
    else return;
    event.preventDefault();
  };

  return (
    <div>
      <div
        ref={frame}
        className="tree"
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={placed.length}
        aria-valuenow={at + 1}
        aria-valuetext={caption}
        onMouseMove={(event) => setPicked(Math.max(0, pointedAt(event)))}
        onMouseLeave={() => setPicked(undefined)}
        onBlur={() => setPicked(undefined)}
        onClick={(event) => goTo(pointedAt(event))}
        onKeyDown={onKeyDown}
      >
        <svg width="100%" height={HEIGHT} aria-hidden="true">
          <g className="tree-dead">
            <Branches nodes={placed.filter(({ dead }) => dead)} {...{ spacing, alphabet }} />
          </g>
          <g className="tree-open">
            <Branches nodes={placed.filter(({ dead }) => !dead)} {...{ spacing, alphabet }} />
            <path strokeWidth={5} d={`M${root.x} ${root.y}h0`} />
          </g>
          {picked !== undefined && node && (
            <circle className="tree-picked" cx={node.x} cy={node.y} r={10} />
          )}
        </svg>
      </div>
      <p className="note tree-caption">{caption}</p>
    </div>
  );
}
