import type { Spare, Verdict } from "#wasm";
import { symbolOf } from "../board/alphabet";
import { cellName } from "../board/geometry";
import { clueInWords, drawnClue } from "../board/legend";
import { puzzleKey, puzzleOf } from "../engine/puzzle";
import { useStream } from "../engine/useStream";
import { useText } from "../i18n";
import { useScoped } from "../ui/useScoped";
import { call, type Finding, lane, type Subject } from "./finding";

interface Report {
  verdict: Verdict;
  spare: Spare[];
  complete: boolean;
}

/** The clues and givens that the puzzle could do without. */
export function useSpares({ board, layout }: Subject, isAsked: boolean): Finding {
  const text = useText("insight");
  const puzzle = puzzleOf(board);
  const run = useStream<Report>(
    isAsked ? puzzle : null,
    (how) => call("spares", [puzzle], { ...how, lane }),
    { latestOnly: true },
  );
  const [picked, pick] = useScoped<string>(puzzleKey(board));
  const report = run.items.at(-1);
  if (!report) return { run };
  const { verdict, spare, complete } = report;
  if (verdict === "none") return { run, title: text.noSolution };
  if (verdict !== "unique") return { run, title: text.several, sentences: [text.needsOne] };

  const rows = spare.map((it) => {
    const key = JSON.stringify(it);
    if ("rule" in it) {
      const cells = drawnClue(layout, it)?.cells ?? [];
      return { key, role: "cover" as const, words: clueInWords(layout, it), cells };
    }
    const [symbol, name] = [symbolOf(it.digit, board.alphabet), cellName(layout.size, it.cell)];
    const words = text.given({ symbol, name });
    return { key, role: "alternate" as const, words, cells: [it.cell] };
  });
  const lit = rows.filter(({ key }) => !picked || key === picked);
  const count = rows.length;
  return {
    run,
    title: complete ? text.spare({ count }) : undefined,
    sentences: [
      !complete && text.moreMayBe,
      complete && count === 0 && text.allNeeded,
      count > 0 && text.eachAlone({ count }),
    ],
    list: rows.map(({ key, words }) => (
      <li key={key}>
        <button
          type="button"
          className="list-row"
          aria-current={key === picked}
          onClick={() => pick(key === picked ? undefined : key)}
        >
          {words}
        </button>
      </li>
    )),
    drawing: { cells: lit.flatMap(({ cells, role }) => cells.map((cell) => ({ cell, role }))) },
  };
}
