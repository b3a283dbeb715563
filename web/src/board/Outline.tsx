import { borders } from "./borders";
import { UNIT } from "./look";

interface OutlineProps {
  cells: readonly number[];
  size: number;
  kind: "pointed" | "selected";
}

/** Shows the cells that the reader is pointing at, or has selected. */
export function Outline({ cells, size, kind }: OutlineProps) {
  if (cells.length === 0) return null;
  const within = new Set(cells);
  const squares = cells.map((cell) => `M${cell % size} ${Math.floor(cell / size)}h1v1h-1z`);
  return (
    <g className={kind} transform={`scale(${UNIT})`}>
      <path d={squares.join("")} stroke="none" />
      <path d={borders(size, (cell) => within.has(cell) || undefined)} />
    </g>
  );
}
