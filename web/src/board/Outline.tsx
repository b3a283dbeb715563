import { borders } from "./borders";
import { UNIT } from "./look";

/** Shows the cells that the reader is pointing at. */
export function Outline({ cells, size }: { cells: readonly number[]; size: number }) {
  if (cells.length === 0) return null;
  const squares = cells.map((cell) => `M${cell % size} ${Math.floor(cell / size)}h1v1h-1z`);
  return (
    <g className="pointed" transform={`scale(${UNIT})`}>
      <path d={squares.join("")} stroke="none" />
      <path d={borders(size, (cell) => cells.includes(cell) || undefined)} />
    </g>
  );
}
