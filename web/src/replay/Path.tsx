import { useEffect, useRef } from "react";
import { useText } from "../i18n";
import type { PathRow, Timeline } from "./timeline";

interface PathProps {
  timeline: Timeline;
  onPick: (step: number) => void;
}

/** Scrolls the list alone: `scrollIntoView` would move the page as well. */
function reveal(list: HTMLElement, row: HTMLElement) {
  const margin = Math.min(row.offsetHeight, (list.clientHeight - row.offsetHeight) / 2);
  const highest = row.offsetTop + row.offsetHeight + margin - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, highest), row.offsetTop - margin);
}

/** The list of steps. It is one Tab stop; the arrow keys move through it as through the replay. */
export function Path({ timeline: { rows, moment, hardest }, onPick }: PathProps) {
  const text = useText("replay");
  const list = useRef<HTMLOListElement>(null);
  const isCurrent = (row: PathRow) => row.kind === "step" && row.first === moment.at;
  const tabStop = rows.find(isCurrent) ?? rows[0];

  useEffect(() => {
    // A dialog has no layout until it has opened.
    const frame = requestAnimationFrame(() => {
      const row = list.current?.querySelector<HTMLElement>(`[data-step="${moment.at}"]`);
      if (!list.current || !row) return;
      reveal(list.current, row);
      if (list.current.contains(document.activeElement)) row.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [moment.at]);

  const describe = ({ kind, first, last, summary }: PathRow) => {
    if (kind !== "step") return text.rows[kind]({ count: last - first + 1 });
    return first === hardest ? `${summary} · ${text.hardest}` : summary;
  };
  const numbers = ({ kind, first, last }: PathRow) => {
    if (kind === "singles" || kind === "routine") return `${first}–${last}`;
    return kind === "step" ? text.number({ number: first }) : "…";
  };

  return (
    <ol ref={list} className="scrolls list path">
      {rows.map((row) => (
        <li key={`${row.kind} ${row.first}`}>
          <button
            type="button"
            className="list-row"
            tabIndex={row === tabStop ? 0 : -1}
            aria-current={isCurrent(row) && "step"}
            data-step={row.kind === "step" ? row.first : undefined}
            data-nested={row.isNested}
            data-hardest={row.kind === "step" && row.first === hardest}
            onClick={() => onPick(row.kind === "earlier" ? row.last : row.first)}
          >
            <span className="path-number">{numbers(row)}</span> <span>{describe(row)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
