import { useState } from "react";
import type { Alphabet } from "#wasm";
import { type Puzzle, puzzleOf } from "../engine/puzzle";
import { defineStrings } from "../i18n";
import { download } from "../ui/download";
import { Toast } from "../ui/Toast";
import type { Scene } from "./calls";

const usePictureText = defineStrings(
  {
    copy: "Copy as picture",
    drawing: "Drawing the picture…",
    copied: "Picture copied.",
    saved: "This browser would not copy the picture, so it was downloaded.",
    failed: "The picture could not be drawn. Check the connection and try again.",
  },
  {
    copy: "Copiar como imagem",
    drawing: "Desenhando a imagem…",
    copied: "Imagem copiada.",
    saved: "Este navegador não deixou copiar a imagem, então ela foi baixada.",
    failed: "Não foi possível desenhar a imagem. Verifique a conexão e tente de novo.",
  },
);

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
  const text = usePictureText();
  const [state, setState] = useState<"drawing" | "copied" | "saved" | "failed">();
  const copy = (of: Puzzle & { alphabet?: Alphabet }, { cells, drawing, fadedLinks }: Scene) => {
    const puzzle = { ...puzzleOf(of), alphabet: of.alphabet };
    const png = import("./png").then(({ pngOf }) => pngOf(puzzle, { cells, drawing, fadedLinks }));
    setState("drawing");
    deliver(png).then(setState, () => setState("failed"));
  };
  const notice = state && (
    <Toast
      text={text[state]}
      onDone={state === "drawing" ? undefined : () => setState(undefined)}
    />
  );
  return { label: text.copy, copy, notice };
}
