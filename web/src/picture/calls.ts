import { drawScene, type Setup, type Theme } from "#wasm";
import type { BoardProps } from "../board/Board";

export type Scene = Pick<BoardProps, "cells" | "drawing" | "fadedLinks" | "fogged">;

export const svgOf = (puzzle: Setup, scene: Scene, theme: Theme) => drawScene(puzzle, scene, theme);
