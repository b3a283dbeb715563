import { drawScene, type Setup, type Theme } from "#wasm";
import type { BoardProps } from "../board/Board";
import type { Mark } from "../board/scene";

/** What `draw/scene.rs` reads. */
export interface Scene
  extends Pick<BoardProps, "cells" | "drawing" | "fadedLinks" | "fogged" | "lines"> {
  marks?: (Mark & { centre: [number, number] })[][];
  washes?: string[];
}

export const svgOf = (puzzle: Setup, scene: Scene, theme: Theme) => drawScene(puzzle, scene, theme);
