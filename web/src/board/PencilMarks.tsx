import { memo, use } from "react";
import { Tint } from "./Colours";
import { SNUG_CELL_PX } from "./cages";
import { LOOK, litMark, pair, sized, UNIT } from "./look";
import { figures, NibContext, Piece, resolved } from "./Piece";
import type { Mark, Paint } from "./scene";

const Glyphs = memo((props: { x: string; y: string; fontSize: number; children: string }) => (
  <text {...props} />
));

/** The size of a kind of plain mark's type, and the rest of its look. */
function typeOf(kind: Mark["kind"]) {
  const [{ tag: _, "font-size": size = 0, ...style } = {}] =
    LOOK.pieces[`${kind ?? "pencil"}-mark`];
  return { size, style };
}

/** A ring round a mark narrower than this leaves its digit too small to read. */
const LEAST_RINGED_PX = 13;

/** One mark's text about the origin. */
function Glyph({ digit, em }: { digit: number; em: number }) {
  const { text, size, xs, y } = figures(digit, em, { x: 0, y: 0 }, use(NibContext).alphabet);
  return (
    <text x={xs.join(" ")} y={y} fontSize={size}>
      {text}
    </text>
  );
}

/** A mark with a role or a colour, or of the digit that is lit. */
function LitMark({ mark, isTight }: { mark: Mark; isTight: boolean }) {
  const { cellPx } = use(NibContext);
  const { digit, role, colour, width } = mark;
  const { piece, growth } = role ? litMark(role) : { piece: "equal-mark" as const, growth: 1 };
  const scale = width * (isTight ? 1 : growth);
  const transform = `translate(${pair(mark)}) scale(${width})`;
  if (colour && !role) {
    return (
      <g transform={transform}>
        <Tint colour={colour} digit={digit} />
      </g>
    );
  }
  // A disc would cover its neighbours in the row.
  if (mark.kind) {
    return (
      <g className="equal-mark equal-in-row mark" transform={transform}>
        <rect x={-36} y={-50} width={72} height={100} rx={20} />
        <Glyph digit={digit} em={UNIT} />
      </g>
    );
  }
  if (piece === "struck-mark" && cellPx < SNUG_CELL_PX && cellPx * scale < LEAST_RINGED_PX) {
    return (
      <g className="struck-mark struck-small mark" data-role={role} transform={transform}>
        <Glyph digit={digit} em={132} />
        <path d="M-52 34L52-34" />
      </g>
    );
  }
  return <Piece name={piece} kind="mark" at={mark} scale={scale} part={role} says={digit} />;
}

interface PencilMarksProps {
  paints: Paint[];
  litDigit?: number;
}

/**
 * The plain marks, then the lit ones. The plain are one text a cell and kind, with each glyph placed:
 * an open 16x16 has 4,096, and a piece for each would hold the page up for half a second.
 */
export const PencilMarks = memo(({ paints, litDigit }: PencilMarksProps) => {
  const { cellPx, alphabet } = use(NibContext);
  const isLit = ({ role, colour, digit }: Mark) => Boolean(role || colour) || digit === litDigit;
  const plain = (ofKind: Mark["kind"], size: string | number) =>
    paints.map(({ marks }, cell) => {
      const symbols = marks
        .filter((mark) => mark.kind === ofKind && !isLit(mark))
        .map(({ digit, x, y, width }) => {
          const em = Number(sized(size, cellPx * width)) * width;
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
    });
  const lit = ({ marks, isTight }: Paint, cell: number) =>
    marks
      .filter(isLit)
      .map((mark) => (
        <LitMark key={`${cell} ${mark.digit} ${mark.kind}`} mark={mark} isTight={isTight} />
      ));
  return (
    <>
      {([undefined, "centre", "corner"] as const).map((kind) => {
        const [name, { size, style }] = [`${kind ?? "pencil"}-marks`, typeOf(kind)];
        return (
          <g key={name} className={name} {...resolved(style, cellPx)}>
            {plain(kind, size)}
          </g>
        );
      })}
      {paints.flatMap(lit)}
    </>
  );
});
