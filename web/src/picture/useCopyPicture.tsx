import { useState } from "react";
import type { Alphabet } from "#wasm";
import { type Puzzle, puzzleOf } from "../engine/puzzle";
import { useText } from "../i18n";
import { download } from "../ui/download";
import { Toast } from "../ui/Toast";
import type { Scene } from "./calls";

/** Safari lets only the press itself write, so the clipboard is handed a promise. */
async function deliver(png: Promise<Blob>) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    return "copied";
  } catch {
    download("sudoku.png", await png);
    return "saved";
  }
}

/** Copy as picture: its label, the action, and the notice that says how it went. */
export function useCopyPicture() {
  const text = useText("picture");
  const [state, setState] = useState<"drawing" | "copied" | "saved" | "failed">();
  const copy = (of: Puzzle & { alphabet?: Alphabet }, shown: Scene) => {
    const { cells, drawing, fadedLinks, fogged, lines, marks, washes } = shown;
    const puzzle = { ...puzzleOf(of), alphabet: of.alphabet };
    const png = import("./png").then(({ pngOf }) =>
      pngOf(puzzle, { cells, drawing, fadedLinks, fogged, lines, marks, washes }),
    );
    setState("drawing");
    deliver(png).then(setState, () => setState("failed"));
  };
  const notice = state && (
    <Toast
      text={text.states[state]}
      onDone={state === "drawing" ? undefined : () => setState(undefined)}
    />
  );
  return { label: text.copy, copy, notice };
}
