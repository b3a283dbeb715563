/** A board's pieces, back to front. The engine's counterpart is `draw/picture.rs`. */
import { memo, type ReactNode } from "react";
import type { Layout, Link } from "#wasm";
import { Arc } from "./Arc";
import { borders } from "./borders";
import { Clues, Fog } from "./Clues";
import type { SeenLayout } from "./fog";
import { UNIT } from "./look";
import { PencilMarks } from "./PencilMarks";
import { NibContext, Piece } from "./Piece";
import type { Paint } from "./scene";
import "./picture.css";

/** With it a pixel is a unit, so the grid's lines are whole pixels wide at any scale. */
const UNSCALED = { cellPx: UNIT };

const Rules = memo(({ layout: { size, regions } }: { layout: Layout }) => {
  const between = (groupOf: (cell: number) => unknown) => ({
    d: borders(size, groupOf, UNIT),
    "vector-effect": "non-scaling-stroke",
  });
  return (
    <NibContext value={UNSCALED}>
      <Piece name="cell-rules" with={between((cell) => cell)} />
      <Piece name="box-rules" with={between((cell) => regions[cell])} />
    </NibContext>
  );
});

interface PictureProps {
  layout: SeenLayout;
  paints: Paint[];
  links?: Link[];
  /** How many of the first links are drawn faint. */
  fadedLinks?: number;
  litDigit?: number;
  /** A player's colours, through which clues show. */
  washes?: ReactNode;
}

/** All that lies under the digits, for an `svg.picture` of `UNIT`s to a cell. */
export function Picture({
  layout,
  paints,
  links = [],
  fadedLinks = 0,
  litDigit,
  washes,
}: PictureProps) {
  const wash = ({ lit, tint, centre }: Paint, cell: number) =>
    (lit ?? tint) && (
      <Piece key={cell} name={lit ? "lit-cell" : "tinted-cell"} at={centre} part={lit ?? tint} />
    );
  // Fog and a setter's figures may cover a wash.
  const edge = ({ lit, centre }: Paint, cell: number) =>
    lit && <Piece key={cell} name="lit-edge" at={centre} part={lit} />;
  const arc = (link: Link, order: number) => (
    <Arc key={order} link={link} paints={paints} size={layout.size} isFaded={order < fadedLinks} />
  );
  return (
    <>
      {paints.map(wash)}
      <Fog layout={layout} />
      <Clues layout={layout} onTop={false} />
      {washes}
      <Rules layout={layout} />
      <Clues layout={layout} onTop />
      {(layout.fogged ?? layout.legend?.figures) && paints.map(edge)}
      <PencilMarks paints={paints} litDigit={litDigit} />
      {links.map(arc)}
    </>
  );
}
