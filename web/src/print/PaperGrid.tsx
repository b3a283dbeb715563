import { memo } from "react";
import type { Layout } from "#wasm";
import { fromLine } from "../board/alphabet";
import { positionCells } from "../board/cells";
import { Digit } from "../board/Digit";
import { UNIT } from "../board/look";
import { Picture } from "../board/Picture";
import { NibContext } from "../board/Piece";
import { paintCells } from "../board/scene";
import { layoutOf } from "../engine/puzzle";
import type { Exercise } from "./calls";

/** About the width of a printed page. */
const PAGE_PX = 640;

/** An answer is so small that a clue's number cannot be read, and crowds the digits. */
function withoutNumbers(layout: Layout): Layout {
  const { legend } = layout;
  if (!legend) return layout;
  const clues = legend.clues.filter(({ shapes }) => shapes.every(({ shape }) => shape !== "text"));
  return { ...layout, legend: { ...legend, clues } };
}

interface PaperGridProps {
  exercise: Exercise;
  isAnswer: boolean;
  /** How many stand side by side. */
  columns: number;
  label: string;
}

/** The board's picture without its cells, which nobody presses on paper. */
export const PaperGrid = memo(({ exercise, isAnswer, columns, label }: PaperGridProps) => {
  const { alphabet, eliminated } = exercise;
  const layout = isAnswer ? withoutNumbers(layoutOf(exercise)) : layoutOf(exercise);
  const margin = layout.legend?.margin ?? 0;
  const side = layout.size + 2 * margin;
  const answer = fromLine((isAnswer && exercise.answer) || "");
  const cells = positionCells(layout, exercise).map(({ digit, origin, marks }, cell) => ({
    digit: answer[cell] ?? digit,
    origin,
    // Eliminations can be seen only among pencil marks.
    marks: eliminated?.length ? marks : 0,
  }));
  const paints = paintCells(layout, cells, {});
  const digits = cells.map(
    (view, cell) => view.digit > 0 && <Digit key={cell} {...view} at={paints[cell]?.centre} />,
  );
  return (
    <svg
      className="picture paper-grid"
      viewBox={[-margin, -margin, side, side].map((it) => it * UNIT).join(" ")}
      role="img"
      aria-label={label}
    >
      <NibContext value={{ cellPx: PAGE_PX / columns / side, alphabet }}>
        <Picture layout={layout} paints={paints} />
        {digits}
      </NibContext>
    </svg>
  );
});
