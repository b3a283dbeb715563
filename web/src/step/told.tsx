import type { Words } from "../i18n";
import { type OnPoint, Prose } from "./Prose";

/** The page's own sentences, a paragraph each. Those that are absent are passed over. */
export function told(onPoint: OnPoint, ...sentences: (Words | string | false | undefined)[]) {
  const spans = sentences
    .flatMap((it) => (it ? [typeof it === "string" ? [{ text: it }] : it] : []))
    .flatMap((words, at) => (at > 0 ? [{ text: "\n" }, ...words] : words));
  return <Prose spans={spans} onPoint={onPoint} />;
}
