import { useEffect, useEffectEvent, useState } from "react";
import { frameCount } from "../step/frames";
import { LAST, type Place, type Timeline } from "./timeline";

/** Autoplay's speeds, in steps a second. */
export const SPEEDS = [0.5, 1, 2, 5, 20] as const;
export type Speed = (typeof SPEEDS)[number];

/** What a replay's owner keeps for it: in a link and a setting, say, or in plain state. */
export interface Dials {
  place: Place;
  onPlace: (place: Place) => void;
  speed: Speed;
  onSpeed: (speed: Speed) => void;
}

export type Replay = ReturnType<typeof useReplay>;

/** The moves of a replay. */
export function useReplay(
  { run, moment }: Pick<Timeline, "run" | "moment">,
  { place, onPlace, speed, onSpeed }: Dials,
) {
  const isWorking = !run.end;
  const frames = frameCount(moment.step);
  // The place may be ahead of the moment shown: a step not found, or not yet wound to.
  const at = Math.min(place.step, run.length);
  const isWaiting = isWorking && place.step > at;
  // A move from the last step found would drop the one that a link asked for.
  const isFarAhead = isWaiting && place.step > at + 1 && place.step !== LAST;
  const isBehind = isWaiting || moment.at !== at;
  const askedFrame = place.step > run.length ? frames : place.frame;
  const frame = isBehind ? 0 : Math.min(askedFrame, frames);
  const isAtEnd = !isWorking && at === run.length && frame === frames;

  const go = (step: number, frame = 0) => {
    const furthest = isWorking ? run.length + 1 : run.length;
    onPlace({ step: step === LAST ? step : Math.max(0, Math.min(step, furthest)), frame });
  };
  const next = () => {
    if (!isBehind && frame < frames) go(at, frame + 1);
    else if (!isAtEnd && !isWaiting) go(at + 1);
  };
  const previous = () => {
    if (frame > 0) go(at, frame - 1);
    else if (!isFarAhead) go(isWaiting ? at : at - 1);
  };
  const skip = (steps: number) => {
    if (steps > 0 ? isWaiting : isFarAhead) return;
    go(!isWorking && at + steps > run.length ? LAST : at + steps);
  };

  const settle = useEffectEvent(() => go(run.length, frames));
  const hasReachedLast = place.step === LAST && !isWorking && !isBehind;
  useEffect(() => {
    if (hasReachedLast) settle();
  }, [hasReachedLast]);

  const [isPlaying, setPlaying] = useState(false);
  if (isPlaying && isAtEnd) setPlaying(false);
  const tick = useEffectEvent(next);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => tick(), 1000 / speed);
    return () => clearInterval(timer);
  }, [isPlaying, speed]);

  /** Any move by hand ends autoplay. */
  const byHand =
    <Args extends unknown[]>(move: (...args: Args) => void) =>
    (...args: Args) => {
      setPlaying(false);
      move(...args);
    };

  return {
    at,
    frame,
    isAtEnd,
    isPlaying,
    isWaiting,
    speed,
    setSpeed: onSpeed,
    pause: () => setPlaying(false),
    go: byHand(go),
    next: byHand(next),
    previous: byHand(previous),
    skip: byHand(skip),
    first: byHand(() => go(0)),
    last: byHand(() => go(LAST)),
    togglePlay() {
      if (isAtEnd) go(0);
      else if (!isPlaying) next();
      setPlaying(!isPlaying);
    },
  };
}
