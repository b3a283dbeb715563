import { type CSSProperties, type PointerEvent, useEffect, useRef, useState } from "react";
import type { Corners, Sighting } from "#wasm/scan.js";
import { sizeName } from "../board/geometry";
import { SIZES } from "../engine/puzzle";
import { messageOf } from "../engine/useAnswer";
import { useText } from "../i18n";
import { Button } from "../ui/Button";
import { useFingerDrags } from "../ui/useFingerDrags";
import { askForPicture } from "./opening";

type Corner = Corners[number];

const ARROWS: Record<string, Corner> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface FramingProps {
  canvas: HTMLCanvasElement;
  sightings: Sighting[];
  current: Sighting | undefined;
  read: (corners: Corners, size: number | undefined) => Promise<Sighting | undefined>;
  onChoose: (sighting: Sighting | undefined) => void;
}

function middleSquare({ width, height }: HTMLCanvasElement): Corners {
  const half = 0.35 * Math.min(width, height);
  const at = (x: number, y: number): Corner => [
    Math.round(width / 2 + x * half),
    Math.round(height / 2 + y * half),
  ];
  return [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)];
}

/** The whole picture, on which to pick a grid or to drag the corners onto one. */
export function Framing({ canvas, sightings, current, read, onChoose }: FramingProps) {
  const text = useText("scan");
  const { width, height } = canvas;
  const [corners, setCorners] = useState(current?.scan.corners ?? middleSquare(canvas));
  const [size, setSize] = useState(0);
  const [fault, setFault] = useState<string>();
  const [frame, primary] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  useEffect(() => {
    frame.current?.prepend(canvas);
    primary.current?.focus({ preventScroll: true });
    return () => canvas.remove();
  }, [canvas, frame, primary]);
  useFingerDrags(frame, ".scan-corner");

  const within = (value: number, most: number) => Math.round(Math.min(Math.max(value, 0), most));
  const move = (at: number, x: number, y: number) => {
    const to: Corner = [within(x, width), within(y, height)];
    setCorners(corners.map((corner, other) => (other === at ? to : corner)) as Corners);
    setFault(undefined);
  };
  const drag = (at: number, { currentTarget, pointerId, clientX, clientY }: PointerEvent) => {
    const box = frame.current?.getBoundingClientRect();
    if (!box || !currentTarget.hasPointerCapture(pointerId)) return;
    move(
      at,
      ((clientX - box.left) / box.width) * width,
      ((clientY - box.top) / box.height) * height,
    );
  };
  const placeOf = ([x, y]: Corner) => ({
    left: `${(100 * within(x, width)) / width}%`,
    top: `${(100 * within(y, height)) / height}%`,
  });
  const middleOf = ([a, , c]: Corners): Corner => [(a[0] + c[0]) / 2, (a[1] + c[1]) / 2];
  const pickable = sightings.length > 1 ? sightings : [];
  const help = !current ? text.noGrid : pickable.length > 0 ? text.dragOrPick : text.drag;
  const readHere = () =>
    read(corners, size || undefined).then(onChoose, (error: unknown) => setFault(messageOf(error)));

  return (
    <div className="scan">
      <div className="scan-stage">
        <div
          ref={frame}
          className="scan-frame"
          style={{ "--ratio": width / height } as CSSProperties}
        >
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            {pickable.map(({ scan }) => (
              <polygon key={String(scan.corners)} points={scan.corners.join(" ")} data-other />
            ))}
            <polygon points={corners.join(" ")} />
          </svg>
          {pickable.map((sighting, at) => (
            <Button
              key={String(sighting.scan.corners)}
              kind="primary"
              label={text.grid({ number: at + 1 })}
              style={placeOf(middleOf(sighting.scan.corners))}
              onClick={() => onChoose(sighting)}
            >
              {at + 1}
            </Button>
          ))}
          {([0, 1, 2, 3] as const).map((at) => (
            <button
              key={at}
              type="button"
              className="scan-corner"
              aria-label={text.corner({ number: at + 1 })}
              style={placeOf(corners[at])}
              onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
              onPointerMove={(event) => drag(at, event)}
              onKeyDown={(event) => {
                const [arrow, [x, y]] = [ARROWS[event.key], corners[at]];
                if (!arrow) return;
                event.preventDefault();
                const step = Math.ceil(width / (event.shiftKey ? 20 : 200));
                move(at, x + arrow[0] * step, y + arrow[1] * step);
              }}
            />
          ))}
        </div>
      </div>
      <div className="scan-words" role="status" aria-label={text.result}>
        <p className={fault || !current ? "scan-refusal" : undefined}>{fault ?? help}</p>
      </div>
      <div className="scan-actions">
        <Button onClick={() => (current ? onChoose(current) : askForPicture("camera"))}>
          {current ? text.back : text.retake}
        </Button>
        <select
          aria-label={text.size}
          value={size}
          onChange={({ target }) => setSize(Number(target.value))}
        >
          {[0, ...SIZES].map((option) => (
            <option key={option} value={option}>
              {option ? sizeName(option) : text.anySize}
            </option>
          ))}
        </select>
        <Button ref={primary} kind="primary" onClick={readHere}>
          {text.readHere}
        </Button>
      </div>
    </div>
  );
}
