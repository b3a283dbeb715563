import { useState } from "react";
import type { Step } from "#wasm";
import { isPartlyRead } from "../engine/puzzle";
import { useStream } from "../engine/useStream";
import { useLanguage, useText } from "../i18n";
import type { LinkedPuzzle } from "../puzzle/link";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Progress } from "../ui/Progress";
import { Example } from "./Example";
import { call } from "./engine";

const MOST_PER_TECHNIQUE = 100;

interface GroupProps {
  steps: Step[];
  chosen?: Step;
  onChoose: (step: Step) => void;
}

/** One technique's moves, listed while one of them is chosen. */
function Group({ steps, chosen, onChoose }: GroupProps) {
  const text = useText("learn");
  const effectOf = ({ cracks, unlocks = 0 }: Step) =>
    cracks ? text.cracks : text.unlocks({ count: unlocks });
  const [first] = steps;
  const isOpen = chosen?.technique === first?.technique;
  return (
    <li>
      <button
        type="button"
        className="list-row move-group"
        aria-expanded={isOpen}
        onClick={() => first && onChoose(first)}
      >
        {first?.name}{" "}
        <span className="note">
          {first && !isOpen && `${effectOf(first)} · `}
          {text.moves({ count: steps.length })}
        </span>
      </button>
      {isOpen &&
        steps.map((step, at) => (
          <button
            key={at}
            type="button"
            className="list-row"
            data-nested
            aria-current={step === chosen}
            onClick={() => onChoose(step)}
          >
            {step.summary} <span className="note">{effectOf(step)}</span>
          </button>
        ))}
      {isOpen && steps.length === MOST_PER_TECHNIQUE && (
        <p className="note">{text.bestOnly({ count: steps.length })}</p>
      )}
    </li>
  );
}

interface MovesProps {
  position: LinkedPuzzle;
  without: string[];
  onMake: (step: Step) => void;
  onClose: () => void;
}

/** Every move available in a position, listed as it is found, with what unlocks the most first. */
export default function MovesDialog({ position, without, onMake, onClose }: MovesProps) {
  const text = useText("learn");
  const options = {
    lang: useLanguage(),
    without,
    mostPerTechnique: MOST_PER_TECHNIQUE,
    best: true,
  };
  const [picked, setPicked] = useState<Step>();
  const { items, end, error, stop } = useStream<Step[]>(options, (how) =>
    call("movesIn", [position, options], { ...how, lane: "learn" }),
  );
  const groups = items.toSorted(([a], [b]) => (b?.unlocks ?? 0) - (a?.unlocks ?? 0));
  const chosen = picked ?? groups[0]?.[0];

  const list = (
    <div className="moves">
      <ul className="scrolls list">
        {groups.map((steps) => (
          <Group key={steps[0]?.technique} steps={steps} chosen={chosen} onChoose={setPicked} />
        ))}
      </ul>
      {error && <p role="alert">{error}</p>}
      {end === "done" && groups.length === 0 && (
        <p>{isPartlyRead(position) ? text.noMovesAsRead : text.noMoves}</p>
      )}
      {!end && <Progress onCancel={stop}>{text.looking}</Progress>}
    </div>
  );
  return (
    <Dialog wide title={text.otherMoves} onClose={onClose}>
      <Example position={position} step={chosen} before={list}>
        {chosen && (
          <Button kind="primary" onClick={() => onMake(chosen)}>
            {text.makeMove}
          </Button>
        )}
      </Example>
    </Dialog>
  );
}
