import { useMemo } from "react";
import type { Candidates } from "#wasm";
import { bitOf, type CellView, positionCells } from "../board/cells";
import { useStream } from "../engine/useStream";
import { useText } from "../i18n";
import { call, type Finding, lane, type Subject } from "./finding";

/** The board with its candidates as pencil marks, and each cell that is known to be fixed filled. */
function marked({ board, layout }: Subject, { candidates, undecided }: Candidates) {
  const start = positionCells(layout, board);
  const cells = start.map((view, cell): CellView => {
    const digits = candidates[cell] ?? [];
    if (view.digit) return view;
    const [digit = 0] = digits.length === 1 && !undecided?.[cell]?.length ? digits : [];
    const marks = digit ? 0 : digits.reduce((all, each) => all | bitOf(each), 0);
    return { digit, origin: "deduced", marks };
  });
  const empty = start.flatMap(({ digit }, cell) => (digit ? [] : cell));
  const fixed = empty.filter((cell) => cells[cell]?.digit);
  const drawing = { cells: fixed.map((cell) => ({ cell, role: "cover" as const })) };
  return { cells, drawing, counts: { fixed: fixed.length, empty: empty.length } };
}

/** The digits that each cell has in some solution. */
export function useCandidates(subject: Subject, isAsked: boolean): Finding {
  const { board, layout } = subject;
  const text = useText("insight");
  const run = useStream<Candidates>(
    isAsked ? board : null,
    (how) => call("candidates", [board], { ...how, lane }),
    { latestOnly: true },
  );
  const found = run.items.at(-1);
  const shown = useMemo(() => found && marked({ board, layout }, found), [board, layout, found]);
  if (!found || !shown) return { run };
  if (found.complete && !found.candidates[0]?.length) return { run, title: text.noSolution };
  const { counts, ...onBoard } = shown;
  if (found.complete) {
    return { run, ...onBoard, title: text.fixed(counts), sentences: [text.candidatesAre] };
  }
  const count = found.undecided?.flat().length ?? 0;
  return { run, ...onBoard, sentences: [run.end && text.undecided({ count })] };
}
