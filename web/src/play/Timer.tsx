import { useSyncExternalStore } from "react";
import { useText } from "../i18n";
import { useSetting } from "../storage/setting";
import { type Clock, formatTime } from "./clock";
import { OPTIONS } from "./settings";

function onTick(listener: () => void) {
  const ticking = setInterval(listener, 250);
  return () => clearInterval(ticking);
}

function Time({ clock }: { clock: Clock }) {
  const seconds = useSyncExternalStore(onTick, clock.seconds);
  return (
    <span className="note play-timer" role="timer" aria-label={useText("play").time}>
      {formatTime(seconds)}
    </span>
  );
}

export function Timer({ clock }: { clock: Clock }) {
  const [isShown] = useSetting(OPTIONS.timer);
  return isShown && <Time clock={clock} />;
}
