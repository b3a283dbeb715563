import { type CSSProperties, useMemo, useRef, useState } from "react";
import type { Alphabet, Drawing, Layout, Link, Span } from "#wasm";
import { useText } from "../i18n";
import { Button } from "../ui/Button";
import { useWidth } from "../ui/useWidth";
import { Cell } from "./Cell";
import { Colours } from "./Colours";
import { cagedCells, withLegibleTotals } from "./cages";
import type { CellView } from "./cells";
import { describe, veiled } from "./fog";
import { markGrid, range } from "./geometry";
import { jottedIn } from "./jotted";
import { LOOK, UNIT } from "./look";
import { Outline } from "./Outline";
import { Picture } from "./Picture";
import { NibContext } from "./Piece";
import { type Pointed, paintCells, pointedCells } from "./scene";
import { subjectOf, useFollowing } from "./useFollowing";
import { type Selecting, useSelection } from "./useSelection";
import { type Stroking, useStroke } from "./useStroke";
import { type Tracing, useTracing } from "./useTracing";
import "./board.css";

export interface BoardProps extends Selecting {
  layout: Layout;
  /** One for each cell, row by row. */
  cells: readonly CellView[];
  alphabet?: Alphabet;
  drawing?: Drawing;
  /** The cells under fog. By default, an untouched board has the fog that its setter gave it. */
  fogged?: readonly number[];
  /** How many of the drawing's first links are old news, and drawn faint. */
  fadedLinks?: number;
  /** The part of the drawing that a zoomed board keeps in view, if not all. */
  focus?: Drawing;
  /** The words beside the board. However cramped, it shows the pencil marks that they name. */
  spans?: readonly Span[];
  pointed?: Pointed;
  /** Lights this digit wherever it stands. */
  litDigit?: number;
  /** Sets pencil marks in the middle of their cell. Those beside corner marks always are. */
  isCentred?: boolean;
  /** The lines that a player has drawn. */
  lines?: Link[];
  /** Makes a drag draw a line. */
  tracing?: Tracing;
  /** Makes taps and drags draw clues. */
  stroking?: Stroking;
  /** The grid's accessible name, where a view has several boards. */
  label?: string;
  /** Leaves out the axes and the zoom, for small boards. */
  bare?: boolean;
  /** Keeps every pencil mark, however small the screen that it is printed from. */
  onPaper?: boolean;
}

/** Pencil marks narrower than this cannot be read. */
const LEAST_MARK_PX = 8.5;
/** About the width of a printed column. */
const PAPER_PX = 320;
const ROOMY_MARK_PX = 12;
/** A board that is to be tapped starts zoomed if its cells are smaller than this. */
const LEAST_CELL_PX = 13;
const LEAST_ZOOMED_CELL_PX = 42;
const NO_DRAWING: Drawing = {};
const NO_LINES: Link[] = [];

function Axis({ size, along }: { size: number; along: "rows" | "columns" }) {
  return (
    <div className={`axis axis-${along}`} aria-hidden="true">
      {range(size).map((at) => (
        <span key={at}>{at + 1}</span>
      ))}
    </div>
  );
}

/** The one board of every view. It fills its container's width. */
export function Board(props: BoardProps) {
  const { alphabet, drawing = NO_DRAWING, selection, pointed, onSelect, bare } = props;
  const text = useText("board");
  const { layout, cells } = useMemo(
    () => veiled(props, text),
    [props.layout, props.cells, props.drawing, props.fogged, text],
  );
  const { focus, spans, isCentred, lines = NO_LINES } = props;
  const { size } = layout;
  const [frame, grid] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const pane = useRef<HTMLDivElement>(null);
  const shownWidth = useWidth(frame);
  const width = props.onPaper ? PAPER_PX : shownWidth;
  const [wantsZoom, setWantsZoom] = useState<boolean>();
  const margin = layout.legend?.margin ?? 0;
  const cellPx = width / (size + 0.6 + 2 * margin);
  const markPx =
    width > 0 && !props.onPaper ? cellPx / markGrid(size).columns : Number.POSITIVE_INFINITY;
  const zoomedCellPx = Math.max(LEAST_ZOOMED_CELL_PX, cellPx * 1.6);
  const canZoom = markPx < ROOMY_MARK_PX && !bare;
  const isZoomed = canZoom && (wantsZoom ?? (onSelect !== undefined && cellPx < LEAST_CELL_PX));
  // A step's marks must be legible within a cage too.
  const hasCages = useMemo(() => cagedCells(layout).size > 0, [layout]);
  const narrowing = hasCages && drawing.candidates?.length ? LOOK.marks.inCage.width : 1;
  const isCramped = markPx * narrowing < LEAST_MARK_PX && !isZoomed;
  const shownCellPx = (isZoomed ? zoomedCellPx : cellPx) || LOOK.picture.cellPx;
  const fitPx = props.onPaper ? LOOK.picture.cellPx : shownCellPx;
  const legible = useMemo(() => withLegibleTotals(layout, fitPx), [layout, fitPx]);
  const paints = useMemo(() => {
    const fit = { cellPx: fitPx, alphabet, isCentred, lines };
    return paintCells(legible, cells, drawing, isCramped ? { focus, spans } : undefined, fit);
  }, [legible, cells, drawing, isCramped, focus, spans, fitPx, alphabet, isCentred, lines]);
  const jotted = useMemo(
    () => jottedIn(cells, lines, text, alphabet),
    [cells, lines, text, alphabet],
  );
  const nib = useMemo(() => ({ cellPx: shownCellPx, alphabet }), [shownCellPx, alphabet]);
  const handlers = useSelection(grid, size, props, isZoomed, !props.tracing);
  const tracing = useTracing(paints, size, props.tracing);
  const stroking = useStroke([pane, grid], size, props.stroking, isZoomed);
  const cursor = selection?.at(-1);
  const litDigit = pointed?.digit ?? props.litDigit;

  // Of those that change together, the later wins.
  const zoomedWidth = isZoomed ? width : 0;
  const outlined = pointed ? pointedCells(layout, pointed) : [];
  useFollowing(pane, cursor === undefined ? [] : [cursor], zoomedWidth);
  useFollowing(pane, subjectOf(layout, focus ?? drawing), zoomedWidth);
  useFollowing(pane, outlined, zoomedWidth);

  const renderCell = (row: number, column: number) => {
    const cell = row * size + column;
    const [view, paint] = [cells[cell], paints[cell]];
    if (!view || !paint) return null;
    return (
      <Cell
        key={cell}
        digit={view.digit}
        origin={view.origin}
        tint={paint.tint}
        lit={paint.lit}
        hasMore={paint.hasMore}
        cell={cell}
        size={size}
        marks={view.marks}
        alphabet={alphabet}
        description={describe(layout, cell, text)}
        jotted={jotted[cell]}
        isEqual={view.digit === litDigit}
        isSelected={onSelect && Boolean(selection?.includes(cell))}
        tabIndex={onSelect && (cell === (cursor ?? 0) ? 0 : -1)}
      />
    );
  };

  const style = {
    "--size": size,
    "--margin-cells": margin,
    "--axis-type": `${LOOK.sizes.axis.px}px`,
    "--zoomed": `${(size + 2 * margin) * zoomedCellPx}px`,
  } as CSSProperties;
  return (
    <div
      ref={frame}
      className="board"
      style={style}
      data-zoomed={isZoomed}
      data-bare={bare}
      data-margin={margin > 0}
      data-stroking={props.stroking && ""}
    >
      <div ref={pane} className="board-window" tabIndex={isZoomed && !onSelect ? 0 : undefined}>
        <div className="board-sheet" {...stroking.handlers}>
          {!bare && <Axis size={size} along="columns" />}
          {!bare && <Axis size={size} along="rows" />}
          <div className="board-field" {...tracing.handlers}>
            <NibContext value={nib}>
              <div
                ref={grid}
                role="grid"
                className="board-grid"
                aria-label={props.label ?? text.board({ size })}
                aria-multiselectable={props.multiple}
                {...handlers}
              >
                {range(size).map((row) => (
                  // biome-ignore lint/a11y/useFocusableInteractive: the cells take the focus
                  <div key={row} role="row" className="board-row">
                    {range(size).map((column) => renderCell(row, column))}
                  </div>
                ))}
              </div>
              <svg
                className="picture board-overlay"
                viewBox={`0 0 ${size * UNIT} ${size * UNIT}`}
                aria-hidden="true"
              >
                <Picture
                  layout={legible}
                  paints={paints}
                  washes={<Colours cells={cells} size={size} />}
                  links={[...(drawing.links ?? lines), ...(tracing.traced ? [tracing.traced] : [])]}
                  fadedLinks={props.fadedLinks}
                  litDigit={litDigit}
                />
                {props.multiple && <Outline kind="selected" cells={selection ?? []} size={size} />}
                <Outline kind="pointed" cells={outlined} size={size} />
                {stroking.overlay}
              </svg>
            </NibContext>
          </div>
        </div>
      </div>
      {canZoom && (
        <Button
          className="board-zoom"
          kind="quiet"
          icon={isZoomed ? "zoomOut" : "zoomIn"}
          label={text.zoom}
          aria-pressed={isZoomed}
          onClick={() => setWantsZoom(!isZoomed)}
        />
      )}
    </div>
  );
}
