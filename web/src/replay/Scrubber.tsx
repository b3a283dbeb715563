import { useRef } from "react";
import { range } from "../board/geometry";
import { useText } from "../i18n";
import { useWidth } from "../ui/useWidth";

interface ScrubberProps {
  /** The earliest step that it reaches; by default the start. */
  first?: number;
  length: number;
  at: number;
  ratings: readonly number[];
  onSeek: (step: number) => void;
}

const HEIGHT = 30;
const LOWEST = 6;
const [LEAST_BAR_PX, MOST_BAR_PX] = [4, 44];
/** The scale runs from a hidden single to at least an X-Wing, so that an easy puzzle looks easy. */
const [FLOOR, LEAST_TOP] = [1.2, 3.2];

/** A slider drawn as one bar a step, as tall as the step is hard. Where they crowd, bars merge. */
export function Scrubber({ first = 0, length, at, ratings, onSeek }: ScrubberProps) {
  const text = useText("replay");
  const box = useRef<HTMLDivElement>(null);
  const width = useWidth(box);
  // The start has a bar too.
  const places = length - first + 1;
  const count = length > 0 ? Math.min(places, Math.floor(width / LEAST_BAR_PX)) : 0;
  const top = Math.max(LEAST_TOP, ...ratings);
  const pitch = width / count;
  const bars = range(count).map((bar) => {
    const [from = 0, to = 0] = [bar, bar + 1].map(
      (edge) => first + Math.floor((edge * places) / count),
    );
    const rating = Math.max(FLOOR, ...ratings.slice(Math.max(0, from - 1), to - 1));
    const share = (rating - FLOOR) / (top - FLOOR);
    const when = at < from ? "later" : at < to ? "now" : "past";
    const height = Math.max(when === "now" ? 14 : 0, LOWEST + share * (HEIGHT - LOWEST));
    const thickness = Math.max(pitch * 0.68, pitch - 3);
    const place = { x: bar * pitch, y: HEIGHT - height, width: thickness, height };
    return <rect key={bar} {...place} rx={Math.min(2, thickness / 2)} data-when={when} />;
  });
  return (
    <div ref={box} className="scrubber" part="scrubber" style={{ maxWidth: places * MOST_BAR_PX }}>
      <input
        type="range"
        aria-label={text.scrubber}
        aria-valuetext={at > 0 ? text.stepOf({ at, length }) : text.start}
        style={{ paddingInline: width / places / 2 }}
        min={first}
        max={length}
        value={at}
        onChange={(event) => onSeek(event.target.valueAsNumber)}
      />
      <svg height={HEIGHT} aria-hidden="true">
        {bars}
      </svg>
    </div>
  );
}
