import { useEffect } from "react";
import { useLanguage } from "../i18n";
import { currentRoute, navigate } from "../route/route";
import { isPicture, openPicture } from "../scan/opening";
import { BOX_LIMIT } from "./box";

function inputOf(event: ClipboardEvent | DragEvent): string | File | undefined {
  const data = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
  const [text, file] = [data?.getData("text/plain"), data?.files[0]];
  // A spreadsheet copies its cells both as text and as a picture.
  // A copied picture may bring its name or its address as text.
  if (isPicture(file) && (text === file.name || /^(https?|file):\S+$/.test(text ?? "")))
    return file;
  const input = event.type === "paste" ? text || file : (file ?? text);
  const isInField =
    event.target instanceof Element && event.target.matches("textarea, input:read-write");
  return isInField && typeof input === "string" && input.length <= BOX_LIMIT ? undefined : input;
}

/** Takes what is pasted or dropped anywhere on the page to the entry view. */
export function useInbox() {
  const language = useLanguage();
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // Dragging the page's own text or links about is not bringing a puzzle.
    let isOwnDrag = false;
    const receive = (event: ClipboardEvent | DragEvent) => {
      const input = inputOf(event);
      if (!input || isOwnDrag) return;
      event.preventDefault();
      if (isPicture(input)) return openPicture(input);
      if (currentRoute().view !== "enter") navigate({ view: "enter" });
      void import("./intake").then(({ take }) => take(input, language));
    };
    const noteDrag = ({ type }: DragEvent) => {
      isOwnDrag = type === "dragstart";
    };
    addEventListener("paste", receive, { signal });
    addEventListener("drop", receive, { signal });
    addEventListener("dragover", (event) => isOwnDrag || event.preventDefault(), { signal });
    addEventListener("dragstart", noteDrag, { signal });
    addEventListener("dragend", noteDrag, { signal });
    return () => listening.abort();
  }, [language]);
}
