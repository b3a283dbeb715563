import { useText } from "../i18n";
import { Button } from "../ui/Button";
import { Menu } from "../ui/Menu";
import { type Replay, SPEEDS } from "./useReplay";

interface PreviousProps {
  replay: Replay;
  inactive?: boolean;
}

export function PreviousButton({ replay, inactive = replay.at === 0 }: PreviousProps) {
  const { previous } = useText("replay");
  return (
    <Button
      part="previous"
      icon="previous"
      label={previous}
      inactive={inactive}
      onClick={replay.previous}
    />
  );
}

export function NextButton({ replay }: { replay: Replay }) {
  const text = useText("replay");
  return (
    <Button
      className="next"
      part="next"
      kind="primary"
      iconAfter="next"
      label={text.next}
      inactive={replay.isAtEnd}
      onClick={replay.next}
    >
      {text.nextShort}
    </Button>
  );
}

interface TransportProps {
  replay: Replay;
  /** Leaves out Previous and Next, which a phone shows elsewhere. */
  jumpsOnly?: boolean;
  onPlay?: () => void;
}

export function Transport({ replay, jumpsOnly, onPlay }: TransportProps) {
  const text = useText("replay");
  const { speed, setSpeed } = replay;
  const [back, on] = [{ inactive: replay.at === 0 }, { inactive: replay.isAtEnd }];
  const speeds = SPEEDS.map((option) => ({
    label: text.stepsASecond({ speed: option }),
    checked: option === speed,
    onSelect: () => setSpeed(option),
  }));
  return (
    <div className="transport" role="group" aria-label={text.replay}>
      <Button icon="first" label={text.first} {...back} onClick={replay.first} />
      <Button icon="rewind" label={text.tenBack} {...back} onClick={() => replay.skip(-10)} />
      {!jumpsOnly && <PreviousButton replay={replay} />}
      {!jumpsOnly && <NextButton replay={replay} />}
      <Button icon="forward" label={text.tenOn} {...on} onClick={() => replay.skip(10)} />
      <Button icon="last" label={text.last} {...on} onClick={replay.last} />
      <Button
        className="autoplay"
        icon={replay.isPlaying ? "pause" : "play"}
        label={text.autoplay}
        aria-pressed={replay.isPlaying}
        onClick={() => {
          replay.togglePlay();
          onPlay?.();
        }}
      />
      <Menu kind="quiet" iconAfter="down" label={text.speedIs({ speed })} items={speeds}>
        {text.times({ speed })}
      </Menu>
    </div>
  );
}
