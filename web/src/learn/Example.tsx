import { type ReactNode, useMemo, useRef } from "react";
import type { Layout, Step } from "#wasm";
import { Board } from "../board/Board";
import { type Position, positionCells } from "../board/cells";
import type { Pointed } from "../board/scene";
import { layoutOf } from "../engine/puzzle";
import { useLanguage, useText } from "../i18n";
import type { LinkedPuzzle } from "../puzzle/link";
import { frameCount, sceneAt } from "../step/frames";
import { StepWords } from "../step/StepWords";
import { Button } from "../ui/Button";
import { useScoped } from "../ui/useScoped";
import "./learn.css";

interface ExampleProps {
  position: LinkedPuzzle;
  step?: Step;
  /** Whether to leave out the pencil marks. */
  isUnmarked?: boolean;
  /** What stands above the step's words, and the button below them. */
  before?: ReactNode;
  children?: ReactNode;
}

export const cellsAt = (layout: Layout, position: Position, isUnmarked = false) =>
  positionCells(layout, position).map((cell) => (isUnmarked ? { ...cell, marks: 0 } : cell));

/** One step on a board of its own, with its frames to go through. */
export function Example({ position, step, isUnmarked, before, children }: ExampleProps) {
  const text = useText("learn");
  const [frame = 0, setFrame] = useScoped<number>(step);
  const [pointed, setPointed] = useScoped<Pointed>(step);
  const layout = layoutOf(position, useLanguage());
  const cells = useMemo(
    () => cellsAt(layout, position, isUnmarked),
    [layout, position, isUnmarked],
  );
  const frames = frameCount(step);
  const box = useRef<HTMLDivElement>(null);
  const turnTo = (part: number) => {
    setFrame(part);
    box.current?.scrollIntoView({ block: "nearest" });
  };
  return (
    <div ref={box} className="example">
      <div className="stage">
        <Board
          layout={layout}
          cells={cells}
          alphabet={position.alphabet}
          label={text.example}
          pointed={pointed}
          {...sceneAt(step, frame)}
        />
      </div>
      <div className="example-side">
        {before}
        {step && <StepWords label={text.example} step={step} frame={frame} onPoint={setPointed} />}
        <div className="actions example-actions">
          {frames > 0 && (
            <>
              <Button
                icon="previous"
                label={text.previousPart}
                inactive={frame === 0}
                onClick={() => turnTo(frame - 1)}
              />
              <Button
                icon="next"
                label={text.nextPart}
                inactive={frame === frames}
                onClick={() => turnTo(frame + 1)}
              />
              <span className="note">
                {frame > 0 ? text.partOf({ frame, frames }) : text.overview({ parts: frames })}
              </span>
            </>
          )}
          {children}
        </div>
      </div>
    </div>
  );
}
