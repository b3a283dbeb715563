import { type KeyboardEvent, useEffect, useEffectEvent, useMemo, useState } from "react";
import type { Step } from "#wasm";
import { Board } from "../board/Board";
import type { Pointed } from "../board/scene";
import { useText } from "../i18n";
import { Scrubber } from "../replay/Scrubber";
import { StepCard } from "../replay/StepCard";
import { shownCells } from "../replay/shown";
import { NextButton, PreviousButton } from "../replay/Transport";
import { LAST, type Place, type Timeline } from "../replay/timeline";
import { useBindings } from "../replay/useBindings";
import { type Speed, useReplay } from "../replay/useReplay";
import { frameCount, sceneAt } from "../step/frames";
import { nameOf } from "../ui/keyBinding";
import { useScoped } from "../ui/useScoped";
import { type Asked, missing, within } from "./attributes";
import type { Loaded } from "./load";
import { momentIn } from "./moment";
import { Complaint, FoldedRules, Opening, Shortfall } from "./notes";
import { alphabetOf } from "./stored";

/** What an element says each time that it shows another step or frame. */
export interface Shown extends Place {
  /** How many steps are known. */
  steps: number;
  /** The step on show; none at the start. */
  current: Step | undefined;
}

interface PlayerProps extends Loaded {
  asked: Asked;
  /** Whether the reader chose the place, which is then never the host's fault. */
  isReaders: boolean;
  onPlace: (place: Place) => void;
  onShown: (shown: Shown) => void;
  onFault: (message: string) => void;
}

const nothing = () => {};

/** The page's own board, card and controls, over a trace. */
export function Player({ asked, isReaders, onPlace, onShown, onFault, ...loaded }: PlayerProps) {
  const { layout, trace, isWhole } = loaded;
  const [text, ownText] = [useText("replay"), useText("element")];
  const { steps } = trace;
  const { from, to, place } = within(asked, isWhole ? steps.length : LAST);
  const last = Math.min(to, steps.length);
  const at = Math.min(place.step, last);
  const moment = useMemo(() => momentIn(layout, trace, at), [layout, trace, at]);
  const alphabet = useMemo(() => alphabetOf(trace), [trace]);
  const reachesEnd = isWhole && last === steps.length;
  const end = isWhole ? "done" : undefined;
  const timeline: Timeline = {
    run: { end, value: reachesEnd ? trace : undefined, length: steps.length, resume: nothing },
    moment,
    rows: [],
    ratings: trace.solver === "logic" ? steps.map(({ rating = 0 }) => rating) : [],
  };
  const [speed, onSpeed] = useState<Speed>(1);
  const replay = useReplay(
    { moment, run: { ...timeline.run, length: last, end: last === to ? "done" : end } },
    { place, speed, onSpeed, onPlace: (it) => onPlace({ ...it, step: Math.max(from, it.step) }) },
  );
  const [pointed, onPoint] = useScoped<Pointed>(`${at} ${replay.frame}`);

  const announce = useEffectEvent(() =>
    onShown({ step: at, frame: replay.frame, steps: steps.length, current: moment.step }),
  );
  const settled = replay.isWaiting ? undefined : `${at} ${replay.frame}`;
  useEffect(() => void (settled && announce()), [settled]);

  const bindings = useBindings(replay);
  const onKeyDown = (event: KeyboardEvent) => {
    const name = nameOf(event.nativeEvent);
    const owner = name === " " ? "button" : "input";
    const run = bindings.find(({ keys }) => keys.includes(name))?.run;
    if (!run || event.altKey) return;
    event.stopPropagation();
    if (event.target instanceof Element && event.target.matches(owner)) return;
    event.preventDefault();
    run(event.nativeEvent);
  };
  const frames = frameCount(moment.step);
  const hosts = isReaders ? { from: asked.from, to: asked.to } : asked;
  const faults = isWhole ? missing(hosts, steps.length, frames, ownText) : [];
  const isLone = from === to;
  return (
    <div
      className="player"
      part="player"
      role="group"
      aria-label={text.replay}
      data-lone={isLone}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <Complaint faults={faults} onFault={onFault} />
      <div className="player-board" part="board">
        <Board
          layout={layout}
          cells={shownCells(layout, timeline, replay, Boolean(trace.placed || trace.eliminated))}
          alphabet={alphabet}
          pointed={pointed}
          {...sceneAt(moment.step, replay.frame)}
        />
      </div>
      <div className="player-side">
        <StepCard
          timeline={timeline}
          replay={replay}
          opening={text.start}
          isNarrow
          onPoint={onPoint}
        >
          {!moment.step && <Opening {...loaded} />}
          {reachesEnd && replay.isAtEnd && <Shortfall {...loaded} />}
        </StepCard>
        {(!isLone || frames > 0) && (
          <div className="player-controls" part="controls">
            <PreviousButton replay={replay} inactive={at <= from && replay.frame === 0} />
            {from < last && (
              <Scrubber
                first={from}
                length={last}
                at={at}
                ratings={timeline.ratings}
                onSeek={replay.go}
              />
            )}
            <NextButton replay={replay} />
          </div>
        )}
      </div>
      {from > 0 && <FoldedRules {...loaded} />}
    </div>
  );
}
