import { type ReactNode, useEffect, useRef, useState } from "react";
import type { ReadRecord } from "#wasm/reader.js";
import { fromLine, symbolOf } from "../board/alphabet";
import { sizeName } from "../board/geometry";
import { sideOf } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { useText } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { boardOf } from "./draft";
import { type List, refuse, showDialog, useIntake } from "./intake";
import { editDraft } from "./useDraft";
import { call } from "./useFindings";

const PAGE = 50;

function Summary({ entry }: { entry: ReadRecord }) {
  const text = useText("entry");
  if ("error" in entry) return <span className="text-fault">{entry.error}</span>;
  const digits = fromLine(entry.puzzle);
  const facts = `${sizeName(sideOf(entry.puzzle.length))} · ${text.givens({ count: digits.filter(Boolean).length })}`;
  const gap = entry.alphabet === "1-16" ? " " : "";
  return (
    <span>
      {entry.title && <b>{entry.title} · </b>}
      {facts}
      <code>{digits.map((digit) => symbolOf(digit, entry.alphabet) || ".").join(gap)}</code>
    </span>
  );
}

/** The records of a file, a page at a time. Only the page that shows leaves the worker. */
export function ListDialog({ list }: { list: List }) {
  const text = useText("files");
  const { source, length, faults } = list;
  const [target, setTarget] = useState(list.chosen ?? 0);
  const from = target - (target % PAGE);
  const { value: page, error } = useAnswer([source.id, from], (signal) =>
    call("page", [source, from, PAGE], { signal, lane: "read" }),
  );
  const rows = useRef<HTMLOListElement>(null);
  useEffect(() => {
    rows.current?.children[target - from]?.scrollIntoView({ block: "nearest" });
  }, [page, target, from]);

  const goTo = (at: number) => setTarget(Math.max(0, Math.min(at, length - 1)));
  const seekFault = () =>
    call("faultAfter", [source, target], { lane: "read" }).then(goTo, () => {});
  const choose = (entry: ReadRecord, at: number) => {
    useIntake.setState({ list: { ...list, chosen: at } });
    if ("error" in entry) {
      editDraft({ text: list.text ?? "" });
      refuse({ message: entry.error, line: entry.line, address: entry.address });
    } else {
      editDraft(boardOf(entry));
      showDialog(undefined);
    }
  };
  const row = (entry: ReadRecord, at: number): ReactNode => (
    <li key={at} aria-current={at === target}>
      <button
        type="button"
        disabled={"error" in entry && !list.text && !entry.address}
        onClick={() => choose(entry, at)}
      >
        <span className="note">{at + 1}</span>
        <Summary entry={entry} />
      </button>
    </li>
  );
  return (
    <Dialog title={list.name ?? text.pasted} onClose={() => showDialog(undefined)} wide>
      <div className="actions">
        <p role="status">{error ?? text.holds({ puzzles: length - faults, faults })}</p>
        {faults > 0 && <Button onClick={seekFault}>{text.nextFault}</Button>}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: unreadable records take no focus, yet must scroll */}
      <ol ref={rows} className="records" data-paged={length > PAGE} tabIndex={0}>
        {page?.records.map((entry, at) => row(entry, from + at))}
      </ol>
      {length > PAGE && (
        <div className="actions records-pager">
          <Button
            icon="previous"
            label={text.earlier}
            inactive={from === 0}
            onClick={() => goTo(from - PAGE)}
          />
          <Button
            icon="next"
            label={text.later}
            inactive={from + PAGE >= length}
            onClick={() => goTo(from + PAGE)}
          />
          <label>
            {text.goTo}
            <input
              type="number"
              min={1}
              max={length}
              onChange={({ target }) => target.value && goTo(Math.floor(target.valueAsNumber) - 1)}
            />
          </label>
        </div>
      )}
    </Dialog>
  );
}
