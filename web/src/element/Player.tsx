import { type KeyboardEvent, useEffect, useEffectEvent, useMemo, useState } from "react";
import type { Step } from "#wasm";
import { Board } from "../board/Board";
import { positionCells } from "../board/cells";
import type { Pointed } from "../board/scene";
import { paragraphIn, useLanguage, useText } from "../i18n";
import { Scrubber } from "../replay/Scrubber";
import { StepCard } from "../replay/StepCard";
import { shownCells } from "../replay/shown";
import { NextButton, PreviousButton } from "../replay/Transport";
import { momentAt, type Place, type Timeline } from "../replay/timeline";
import { useBindings } from "../replay/useBindings";
import { type Speed, useReplay } from "../replay/useReplay";
import { FogNote } from "../step/FogNote";
import { sceneAt } from "../step/frames";
import { SetterWords } from "../step/SetterWords";
import { nameOf } from "../ui/keyBinding";
import { useScoped } from "../ui/useScoped";
import type { Loaded } from "./load";

/** What an element says each time that it shows another step or frame. */
export interface Shown extends Place {
  /** How many steps are known. */
  steps: number;
  /** The step on show; none at the start. */
  current: Step | undefined;
}

interface PlayerProps extends Loaded {
  place: Place;
  onPlace: (place: Place) => void;
  onShown: (shown: Shown) => void;
}

const nothing = () => {};

/** The page's own board, card and controls, over a trace. */
export function Player({ layout, trace, isWhole, place, onPlace, onShown }: PlayerProps) {
  const [text, language] = [useText("replay"), useLanguage()];
  const { steps } = trace;
  const at = Math.min(place.step, steps.length);
  const moment = useMemo(
    () => momentAt(layout, positionCells(layout, trace), trace.steps, at),
    [layout, trace, at],
  );
  const ending = isWhole && ({ end: "done", value: trace } as const);
  const timeline: Timeline = {
    run: { ...ending, length: steps.length, resume: nothing },
    moment,
    rows: [],
    ratings: steps.map(({ rating = 0 }) => rating),
  };
  const [speed, onSpeed] = useState<Speed>(1);
  const replay = useReplay(timeline, { place, onPlace, speed, onSpeed });
  const [pointed, onPoint] = useScoped<Pointed>(`${at} ${replay.frame}`);

  const announce = useEffectEvent(() =>
    onShown({ step: at, frame: replay.frame, steps: steps.length, current: moment.step }),
  );
  const settled = replay.isWaiting ? undefined : `${at} ${replay.frame}`;
  useEffect(() => void (settled && announce()), [settled]);

  const { notice, tested, untested } = text.partlyRead;
  const note = trace.unread?.length
    ? paragraphIn(language, notice, trace.solution ? tested : untested)
    : text.solverNotes[trace.solver];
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
  return (
    <div
      className="player"
      role="group"
      aria-label={text.replay}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <Board
        layout={layout}
        cells={shownCells(layout, timeline, replay, Boolean(trace.placed || trace.eliminated))}
        pointed={pointed}
        {...sceneAt(moment.step, replay.frame)}
      />
      <div className="player-side">
        <StepCard
          timeline={timeline}
          replay={replay}
          opening={text.start}
          isNarrow
          onPoint={onPoint}
        >
          {!moment.step && <p className="prose">{trace.why?.text ?? note}</p>}
          {!moment.step && <SetterWords of={trace} />}
          {!moment.step && <FogNote layout={layout} />}
          {!moment.step &&
            layout.legend?.rules.map((rule) => (
              <p key={rule.key} className="prose note">
                {rule.text}
              </p>
            ))}
        </StepCard>
        <div className="player-controls">
          <PreviousButton replay={replay} />
          <Scrubber length={steps.length} at={at} ratings={timeline.ratings} onSeek={replay.go} />
          <NextButton replay={replay} />
        </div>
      </div>
    </div>
  );
}
