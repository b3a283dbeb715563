import { useState } from "react";
import type { Judgement } from "#wasm";
import { useAnswer } from "../engine/useAnswer";
import { useLanguage, useText } from "../i18n";
import { call } from "../learn/engine";
import { Steps } from "../learn/Steps";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Progress } from "../ui/Progress";
import { moveToProve } from "./deeds";
import { withHint } from "./hint";
import type { Playing } from "./useGame";

interface ProveProps {
  playing: Playing;
  /** The cell whose move is meant, if it has one. */
  cell: number | undefined;
  onClose: () => void;
}

/** Judges a move in the position in which it was made. */
export function ProveDialog({ playing, cell, onClose }: ProveProps) {
  const [text, lang] = [useText("proof"), useLanguage()];
  const [deed] = useState(() => moveToProve(playing.game, cell));
  const [isRevealed, setRevealed] = useState(false);
  const { value: judgement, error } = useAnswer(
    deed ? lang : null,
    async (signal) =>
      deed && call("proved", [deed.position, deed.move, lang], { signal, lane: "learn" }),
  );
  const { verdict, trace } = judgement ?? {};
  // The steps to a later move give others away, so they count as a hint.
  const reveal = ({ technique, trace }: Judgement) => {
    const steps = trace?.steps ?? [];
    const told = {
      technique,
      place: steps.flatMap(({ place = [] }) => place),
      eliminate: steps.flatMap(({ eliminate = [] }) => eliminate),
    };
    if (!playing.isDone) playing.open.update((game) => withHint(game, told));
    setRevealed(true);
  };
  const finding = judgement && (
    <div className="proof-verdict" role="status">
      <h3 data-verdict={verdict}>
        {judgement.wasLost ? text.wasLost : text.verdicts[judgement.verdict]}
      </h3>
      <p>{verdict === "unknown" && deed?.wasFogged ? text.notInSight : judgement.text}</p>
    </div>
  );
  const showsSteps = trace && (verdict !== "later" || isRevealed);
  return (
    <Dialog wide={Boolean(showsSteps)} title={text.title} onClose={onClose}>
      {!deed && <p>{text.noMove}</p>}
      {error && <p role="alert">{error}</p>}
      {deed && !judgement && !error && <Progress onCancel={onClose}>{text.looking}</Progress>}
      {showsSteps ? (
        <Steps trace={{ ...trace, alphabet: playing.game.alphabet }}>{finding}</Steps>
      ) : (
        finding
      )}
      {judgement && trace && !showsSteps && (
        <>
          <p>{text.lucky}</p>
          <Button onClick={() => reveal(judgement)}>
            {playing.isDone ? text.show : text.showAsHint}
          </Button>
        </>
      )}
    </Dialog>
  );
}
