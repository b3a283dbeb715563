import { memo, use } from "react";
import { LOOK, litMark, sized, UNIT } from "./look";
import { figures, NibContext, Piece, resolved } from "./Piece";
import type { Mark, Paint } from "./scene";

const Glyphs = memo((props: { x: string; y: string; fontSize: number; children: string }) => (
  <text {...props} />
));

const [{ tag: _, "font-size": SIZE = 0, ...TYPE } = {}] = LOOK.pieces["pencil-mark"];

interface PencilMarksProps {
  paints: Paint[];
  litDigit?: number;
}

/**
 * The plain marks, then the lit ones. The plain are one text a cell, with each glyph placed: an
 * open 16x16 has 4,096, and a piece for each would hold the page up for half a second.
 */
export function PencilMarks({ paints, litDigit }: PencilMarksProps) {
  const { cellPx, alphabet } = use(NibContext);
  const isLit = ({ role, digit }: Mark) => role !== undefined || digit === litDigit;
  const plain = ({ marks }: Paint, cell: number) => {
    const symbols = marks
      .filter((mark) => !isLit(mark))
      .map(({ digit, x, y, width }) => {
        const em = Number(sized(SIZE, cellPx * width)) * width;
        return figures(digit, em, { x: x * UNIT, y: y * UNIT }, alphabet);
      });
    if (!symbols[0]) return null;
    const x = symbols.flatMap(({ xs }) => xs).join(" ");
    const y = symbols.flatMap(({ xs, y }) => xs.map(() => y)).join(" ");
    return (
      <Glyphs key={cell} x={x} y={y} fontSize={symbols[0].size}>
        {symbols.map(({ text }) => text).join("")}
      </Glyphs>
    );
  };
  const lit = ({ marks, isTight }: Paint, cell: number) =>
    marks.filter(isLit).map((mark) => {
      const { piece, growth } = mark.role
        ? litMark(mark.role)
        : { piece: "equal-mark" as const, growth: 1 };
      return (
        <Piece
          key={`${cell} ${mark.digit}`}
          name={piece}
          kind="mark"
          at={mark}
          scale={mark.width * (isTight ? 1 : growth)}
          part={mark.role}
          says={mark.digit}
        />
      );
    });
  return (
    <>
      <g className="pencil-marks" {...resolved(TYPE, cellPx)}>
        {paints.map(plain)}
      </g>
      {paints.flatMap(lit)}
    </>
  );
}
