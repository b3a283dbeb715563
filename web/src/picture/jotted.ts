import type { BoardProps } from "../board/Board";
import { washesOf } from "../board/Colours";
import { veiled } from "../board/fog";
import { LOOK } from "../board/look";
import { paintCells } from "../board/scene";
import type { TextOf } from "../i18n";
import type { Scene } from "./calls";

/** A player's board, with its marks and colours set out as they are on a roomy screen. */
export function jottedScene(board: BoardProps, text: TextOf<"board">): Scene {
  const { layout, cells } = veiled(board, text);
  const fit = { ...board, cellPx: LOOK.picture.cellPx };
  const paints = paintCells(layout, cells, board.drawing ?? {}, undefined, fit);
  return {
    ...board,
    marks: paints.map(({ marks }) => marks.map((mark) => ({ ...mark, centre: [mark.x, mark.y] }))),
    washes: washesOf(cells, layout.size),
  };
}
