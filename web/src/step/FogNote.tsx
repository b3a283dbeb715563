import type { Layout } from "#wasm";
import { useText } from "../i18n";

/** Warns, before an explanation's first step, that it spoils a puzzle with fog. */
export function FogNote({ layout }: { layout: Layout }) {
  const text = useText("board");
  return layout.legend?.fog && <p className="prose">{text.fogLifts}</p>;
}
