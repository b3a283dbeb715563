/** A board as it shows under fog. The engine's counterpart is in `draw/scene.rs`. */
import type { Layout } from "#wasm";
import type { TextOf } from "../i18n";
import type { CellView } from "./cells";

export interface SeenLayout extends Layout {
  /** The cells under fog, if there are any. */
  fogged?: readonly number[];
}

interface Veil {
  layout: Layout;
  cells: readonly CellView[];
  drawing?: unknown;
  fogged?: readonly number[];
}

const isBare = ({ digit, origin, marks }: CellView) => (digit ? origin === "given" : !marks);

/** The layout and the cells, with nothing left that tells what is under the fog. */
export function veiled(
  { layout, cells, drawing, fogged: asked }: Veil,
  text: TextOf<"board">,
): { layout: SeenLayout; cells: Veil["cells"] } {
  const { legend } = layout;
  const fogged = asked ?? (!drawing && cells.every(isBare) ? legend?.fog : undefined);
  if (!legend || !fogged?.length) return { layout, cells };
  const lit = (all: number[]) => all.filter((cell) => !fogged.includes(cell));
  const clues = legend.clues.map((clue) => {
    const cells = lit(clue.cells);
    if (cells.length === clue.cells.length) return clue;
    const name = legend.rules.find(({ key }) => key === clue.rule)?.name ?? "";
    return { ...clue, cells, text: text.partlyFogged({ name }) };
  });
  const figures = legend.figures?.map((it) => ({ ...it, caged: it.caged && lit(it.caged) }));
  const motifs = legend.motifs?.map((it) => ({ ...it, cells: lit(it.cells) }));
  const seen = (view: CellView, cell: number): CellView =>
    view.origin === "given" && fogged.includes(cell) ? { ...view, digit: 0, marks: 0 } : view;
  return {
    layout: { ...layout, fogged, legend: { ...legend, clues, figures, motifs } },
    cells: cells.map(seen),
  };
}

/** What lies on a cell, in words: its clues, drawings that have no meaning, or fog. */
export function describe({ legend, fogged }: SeenLayout, cell: number, text: TextOf<"board">) {
  if (fogged?.includes(cell)) return text.fogged;
  const isOn = ({ cells }: { cells: number[] }) => cells.includes(cell);
  const looks = legend?.motifs?.filter((it) => it.isUnread && isOn(it)).map((it) => it.look) ?? [];
  const clues = legend?.clues.filter(isOn).map((it) => it.text) ?? [];
  return [...clues, ...(looks.length > 0 ? [text.drawnHere({ looks })] : [])].join(" ");
}
