/** Stamps the look's pieces. The engine's counterpart is `draw/canvas.rs`. */
import { createContext, createElement, use } from "react";
import type { Alphabet, Role } from "#wasm";
import { symbolOf } from "./alphabet";
import { type Attributes, LOOK, type PieceName, type Point, pair, short, sized } from "./look";

export interface Nib {
  /** How large a cell is shown, which sets the weight of lines and the size of small type. */
  cellPx: number;
  alphabet?: Alphabet;
}

export const NibContext = createContext<Nib>({ cellPx: LOOK.picture.cellPx });

/** A part's attributes as React takes them, with their colours and sizes looked up. */
export function resolved(attributes: Attributes, piecePx: number) {
  const entries = Object.entries(attributes).map(([name, value = []]) => {
    const isInk = (name === "fill" || name === "stroke") && value !== "none";
    const lengths = [value].flat().map((length) => sized(length, piecePx));
    const key = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    return [key, isInk ? `var(--${value})` : lengths.join(" ")] as const;
  });
  return Object.fromEntries(entries);
}

/** A digit's figures about a centre, in type of size `em` or a little under. */
export function figures(digit: number, em: number, { x, y }: Point, alphabet?: Alphabet) {
  const { numbers, figure, halfHeight } = LOOK.type;
  const size = alphabet === "1-16" ? em * numbers : em;
  const text = symbolOf(digit, alphabet);
  const xs = [...text].map((_, at) => short(x + (at - (text.length - 1) / 2) * figure * size));
  return { text, size, xs, y: short(y + halfHeight * size) };
}

interface PieceProps {
  name: PieceName;
  /** Its centre. Without one it is drawn in the units around it. */
  at?: Point;
  /** Its width, in cells. */
  scale?: number;
  part?: Role;
  /** What its text says: a digit, or words. */
  says?: number | string;
  /** The colour of its text, where that is not the piece's own. */
  ink?: string;
  /** More attributes, for each of its parts. */
  with?: Attributes;
  /** Beside its name, for style sheets and tests. */
  kind?: string;
}

export function Piece({ name, at, scale = 1, part, says = "", ink, with: more, kind }: PieceProps) {
  const { cellPx, alphabet } = use(NibContext);
  const elements = LOOK.pieces[name].map(({ tag, ...own }, key) => {
    const inked = tag === "text" && ink ? { fill: ink } : {};
    const attributes = { key, ...resolved({ ...own, ...more, ...inked }, cellPx * scale) };
    if (tag !== "text") return createElement(tag, attributes);
    const em = Number("fontSize" in attributes && attributes.fontSize);
    if (typeof says === "string") {
      return createElement(tag, { ...attributes, y: LOOK.type.halfHeight * em }, says);
    }
    const { text, size, xs, y } = figures(says, em, { x: 0, y: 0 }, alphabet);
    return createElement(tag, { ...attributes, fontSize: size, x: xs.join(" "), y }, text);
  });
  return (
    <g
      className={kind ? `${name} ${kind}` : name}
      data-role={part}
      transform={at && `translate(${pair(at)}) scale(${scale})`}
    >
      {elements}
    </g>
  );
}
