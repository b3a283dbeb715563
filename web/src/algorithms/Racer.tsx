import { memo, useId, useMemo, useState } from "react";
import { Board } from "../board/Board";
import type { Pointed } from "../board/scene";
import { layoutOf } from "../engine/puzzle";
import { type TextOf, useText } from "../i18n";
import type { LinkedPuzzle } from "../puzzle/link";
import { searchCells } from "../replay/search";
import { Prose } from "../step/Prose";
import { useTurn } from "../ui/useTurn";
import type { RacerMoment, Timing } from "./calls";
import { SearchTree } from "./SearchTree";
import { type LineKind, lineKindOf } from "./solvers";

interface RacerProps {
  linked: LinkedPuzzle;
  moment: RacerMoment;
  timing?: Timing;
  /** Sentences that change many times a second are left out: nobody could read them. */
  isBlurred: boolean;
  isRunning: boolean;
  onGoTo(step: number): void;
}

function Pseudocode({ moment: { solver, step, outcome } }: { moment: RacerMoment }) {
  const text = useText("algorithms");
  const lines: Partial<Record<LineKind, string>> = {
    "brute-force": text.bruteForceCode,
    dynamic: text.dynamicCode,
    smart: text.smartCode,
    stack: text.stackCode,
  }[solver];
  const current = outcome === "solved" ? undefined : lineKindOf(step?.technique);
  return (
    <ol className="pseudocode" aria-label={text.pseudocode}>
      {Object.entries(lines).map(([kind, line]) => (
        <li key={line} aria-current={kind === current ? "step" : undefined}>
          {line}
        </li>
      ))}
    </ol>
  );
}

function timeOf({ state, milliseconds: time }: Timing, text: TextOf<"algorithms">) {
  const { micro, milli, seconds } = text.duration;
  const duration =
    time < 1
      ? micro({ time: time * 1000 })
      : time < 1000
        ? milli({ time })
        : seconds({ time: time / 1000 });
  return state === "ended" ? duration : text.longerThan({ duration });
}

function Tally({ moment: { counts }, timing }: Pick<RacerProps, "moment" | "timing">) {
  const text = useText("algorithms");
  return (
    <dl className="tally">
      {(["steps", "guesses", "backtracks"] as const).map((name) => (
        <div key={name}>
          <dt>{text[name]}</dt>
          <dd data-count={name}>{text.number({ number: counts[name] })}</dd>
        </div>
      ))}
      <div>
        <dt>{text.realTime}</dt>
        <dd data-count="time">{timing ? timeOf(timing, text) : "…"}</dd>
      </div>
    </dl>
  );
}

/** One solver's column: its board, tally, tree, pseudocode and latest step. */
export const Racer = memo(function Racer(props: RacerProps) {
  const { linked, moment, timing, isBlurred, isRunning, onGoTo } = props;
  const { solver, board, step, outcome } = moment;
  const text = useText("algorithms");
  const heading = useId();
  const [pointed, setPointed] = useState<Pointed>();
  const { solvers: names, solverNotes } = useText("replay");
  const layout = layoutOf(linked);
  const name = names[solver];
  const cells = useMemo(() => searchCells(linked.puzzle, solver, board), [linked, board, solver]);
  const isTold = step && outcome !== "solved" && !(isBlurred && !outcome);
  if (!useTurn()) return null;

  return (
    <section className="card racer" aria-labelledby={heading} data-outcome={outcome}>
      <header>
        <h2 id={heading}>{name}</h2>
        {outcome && outcome !== "partial" && (
          <span className="racer-outcome">{text.outcomes[outcome]}</span>
        )}
      </header>
      <Board
        bare
        layout={layout}
        cells={cells}
        alphabet={linked.alphabet}
        drawing={isTold ? step.drawing : undefined}
        pointed={pointed}
        label={name}
      />
      <Tally moment={moment} timing={timing} />
      <SearchTree
        nodes={moment.tree}
        size={layout.size}
        alphabet={linked.alphabet}
        label={text.tree({ solver: name })}
        onGoTo={onGoTo}
      />
      <Pseudocode moment={moment} />
      <div
        className="racer-step"
        role="status"
        aria-label={text.latestStep({ solver: name })}
        aria-live={isRunning ? "off" : "polite"}
      >
        {isTold ? <Prose spans={step.spans} onPoint={setPointed} /> : <p>{solverNotes[solver]}</p>}
        {timing?.state === "gave-up" && !outcome && (
          <p className="note">{text.hopeless({ steps: timing.budget })}</p>
        )}
      </div>
    </section>
  );
});
