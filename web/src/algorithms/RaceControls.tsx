import { useText } from "../i18n";
import { useKeys } from "../keys/useKeys";
import { Button } from "../ui/Button";

/** Steps a second. */
export const SPEEDS = [1, 3, 10, 30, 100, 1e3, 1e4, 1e5, 1e6, 1e7] as const;

interface RaceControlsProps {
  clock: number;
  hasEnded: boolean;
  isRunning: boolean;
  speed: number;
  onSpeed(speed: number): void;
  onRun(): void;
  onFinish(): void;
  /** Also stops the run. */
  onGoTo(step: number): void;
  onMove(by: number): void;
}

export function RaceControls(props: RaceControlsProps) {
  const { clock, hasEnded, isRunning, speed, onSpeed, onRun, onFinish, onGoTo, onMove } = props;
  const text = useText("algorithms");
  const level = SPEEDS.findIndex((choice) => choice >= speed);
  const setLevel = (to: number) => onSpeed(SPEEDS[to] ?? speed);
  const toggle = isRunning ? () => onGoTo(clock) : onRun;
  useKeys([
    { keys: [" "], label: text.runOrStop, run: toggle },
    { keys: ["ArrowRight"], label: text.next, run: () => onMove(1) },
    { keys: ["ArrowLeft"], label: text.previous, run: () => onMove(-1) },
    { keys: ["Home"], label: text.first, run: () => onGoTo(0) },
    { keys: ["End"], label: text.finish, run: onFinish },
    { keys: ["+", "="], shown: "+", label: text.faster, run: () => setLevel(level + 1) },
    { keys: ["-"], label: text.slower, run: () => setLevel(level - 1) },
  ]);
  return (
    <div className="race-controls">
      <div className="actions">
        <Button icon="first" label={text.first} inactive={clock === 0} onClick={() => onGoTo(0)} />
        <Button
          icon="previous"
          label={text.previous}
          inactive={clock === 0}
          onClick={() => onMove(-1)}
        />
        <Button
          className="race-run"
          kind="primary"
          icon={isRunning ? "stop" : "play"}
          onClick={toggle}
        >
          {isRunning ? text.stop : text.run}
        </Button>
        <Button icon="next" label={text.next} inactive={hasEnded} onClick={() => onMove(1)} />
        <Button icon="last" label={text.finish} inactive={hasEnded} onClick={onFinish} />
      </div>
      <div className="race-speed">
        <input
          type="range"
          min={0}
          max={SPEEDS.length - 1}
          value={level}
          aria-label={text.speed}
          aria-valuetext={text.perSecond({ steps: speed })}
          onKeyDown={(event) => ["Home", "End"].includes(event.key) && event.stopPropagation()}
          onChange={(event) => setLevel(event.target.valueAsNumber)}
        />
        <span className="note">{text.perSecond({ steps: speed })}</span>
      </div>
    </div>
  );
}
