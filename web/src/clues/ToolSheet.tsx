import { useLayoutEffect, useRef, useState } from "react";
import type { ClueTool, Gesture, Layout } from "#wasm";
import { Clues } from "../board/Clues";
import { UNIT } from "../board/look";
import { useText } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { usePhone } from "../ui/usePhone";

const FAMILIES = [
  "used",
  "common",
  "lines",
  "areas",
  "borders",
  "cells",
  "outside",
  "everywhere",
] as const;

const FAMILY_OF: Record<Gesture, (typeof FAMILIES)[number]> = {
  line: "lines",
  arrow: "lines",
  area: "areas",
  regions: "areas",
  edge: "borders",
  corner: "borders",
  cell: "cells",
  outside: "outside",
  diagonal: "outside",
  switch: "everywhere",
  board: "everywhere",
};

const plain = (words: string) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Those with all the words. Their sentences are searched only if no name has them. */
function found(tools: ClueTool[], query: string) {
  const words = plain(query).split(/[\s-]+/);
  const having = (told: (tool: ClueTool) => string) =>
    tools.filter((tool) => words.every((word) => plain(told(tool)).includes(word)));
  const named = having(({ name, key, called }) => `${name} ${key} ${called}`);
  return named.length > 0 ? named : having(({ name, text }) => `${name} ${text}`);
}

function Sample({ tool: { key, sample, window } }: { tool: ClueTool }) {
  const [x, y, side] = window.map((it) => it * UNIT);
  const clue = { rule: key, index: 0, cells: [], text: "", onTop: true, shapes: sample };
  const legend = { rules: [], clues: [clue], margin: 0 };
  const layout: Layout = { size: 0, houses: [], peers: [], regions: [], legend };
  if (sample.length === 0) return <Icon name="cells" />;
  return (
    <svg className="picture" viewBox={`${x} ${y} ${side} ${side}`} aria-hidden="true">
      <Clues layout={layout} onTop />
    </svg>
  );
}

interface ToolSheetProps {
  tools: ClueTool[];
  /** The keys of those that the puzzle has clues of. */
  used: string[];
  onPick: (tool: ClueTool) => void;
  onSwitch: (tool: ClueTool, isOn: boolean) => void;
  /** Takes up whichever clue is tapped next. */
  onSelect: () => void;
  onClose: () => void;
}

/** Every rule's tool, in families, with a search. */
export function ToolSheet({ tools, used, onPick, onSwitch, onSelect, onClose }: ToolSheetProps) {
  const [text, isPhone] = [useText("clues"), usePhone()];
  const [query, setQuery] = useState("");
  // A switch that is turned on stays under the finger.
  const [usedAtFirst] = useState(used);
  const search = useRef<HTMLInputElement>(null);
  // A phone's keyboard would cover the list.
  useLayoutEffect(() => void (isPhone || search.current?.focus()), [isPhone]);

  const familyOf = ({ key, isCommon, gesture }: ClueTool) =>
    usedAtFirst.includes(key) ? "used" : isCommon ? "common" : FAMILY_OF[gesture];
  const shown = found(tools, query);
  const families = FAMILIES.map((family) => ({
    family,
    members: shown.filter((tool) => familyOf(tool) === family),
  })).filter(({ members }) => members.length > 0);
  const take = (tool: ClueTool) =>
    tool.gesture === "switch" ? onSwitch(tool, !used.includes(tool.key)) : onPick(tool);

  const row = (tool: ClueTool) => {
    const isSwitch = tool.gesture === "switch";
    const inside = (
      <>
        <span className="tool-sample">
          {isSwitch ? (
            <input type="checkbox" checked={used.includes(tool.key)} onChange={() => take(tool)} />
          ) : (
            <Sample tool={tool} />
          )}
        </span>
        <span>
          <b>{tool.name}</b> <span className="note">{tool.text}</span>
        </span>
      </>
    );
    return (
      <li key={tool.key}>
        {isSwitch ? (
          // biome-ignore lint/a11y/noLabelWithoutControl: its checkbox is inside
          <label className="list-row">{inside}</label>
        ) : (
          <button type="button" className="list-row" onClick={() => take(tool)}>
            {inside}
          </button>
        )}
      </li>
    );
  };

  return (
    <Dialog title={text.title} onClose={onClose}>
      <div className="tool-sheet">
        <form
          className="field"
          onSubmit={(event) => {
            event.preventDefault();
            const first = families[0]?.members[0];
            if (first) take(first);
          }}
        >
          <input
            ref={search}
            type="text"
            enterKeyHint="go"
            autoCapitalize="none"
            aria-label={text.search}
            placeholder={text.search}
            value={query}
            onChange={({ target }) => setQuery(target.value)}
          />
        </form>
        <div className="scrolls">
          {usedAtFirst.length > 0 && !query && (
            <button type="button" className="list-row" onClick={onSelect}>
              <span className="tool-sample">
                <Icon name="pencil" />
              </span>
              <b>{text.select}</b>
            </button>
          )}
          {families.map(({ family, members }) => (
            <section key={family}>
              <h3 className="note">{text.families[family]}</h3>
              <ul className="list">{members.map(row)}</ul>
            </section>
          ))}
          <p role="status">{shown.length === 0 && text.noMatch}</p>
        </div>
      </div>
    </Dialog>
  );
}
