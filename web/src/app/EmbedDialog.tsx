import { useState } from "react";
import { SCRIPT } from "../element/script";
import { snippetOf } from "../element/snippet";
import { connect } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import type * as calls from "../explain/calls";
import type { Session } from "../explain/session";
import { paragraphIn, useLanguage, useText } from "../i18n";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { CopyBox } from "../ui/CopyBox";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { stepTrace, wholeTrace } from "./embedded";

const call = connect<typeof calls>("explain");

const EXTENTS = ["step", "whole"] as const;
/** A search may take billions. */
const MOST_SEARCH_STEPS = 2000;

/** Fetched, since a link's download would pass by the offline cache. */
async function saveScript() {
  const response = await fetch(SCRIPT);
  if (!response.ok) throw new Error(String(response.status));
  download(SCRIPT, await response.blob());
}

interface EmbedDialogProps {
  session: Session;
  onClose: () => void;
}

export default function EmbedDialog({ session, onClose }: EmbedDialogProps) {
  const [text, replayText, lang] = [useText("embed"), useText("replay"), useLanguage()];
  // Autoplay may go on behind the dialog.
  const [opened] = useState(session);
  const { step } = opened.moment;
  const [extent, setExtent] = useState<(typeof EXTENTS)[number]>(step ? "step" : "whole");
  const [isUnsaved, setUnsaved] = useState(false);
  const { run, link, linked } = session;
  const isSearch = link.solver !== "logic";
  const isOneStep = extent === "step";
  const isTooLong = !isOneStep && isSearch && run.length > MOST_SEARCH_STEPS;
  const isReady = isOneStep || (run.end !== undefined && !isTooLong);

  const code = useAnswer(isReady ? extent : null, async (signal) => {
    const credit = text.fallback({ script: SCRIPT });
    const alone = isOneStep && stepTrace(opened);
    if (alone) {
      const fallback = paragraphIn(lang, step?.text, credit);
      return snippetOf(alone, { lang, isOneStep, frame: opened.replay.frame, fallback });
    }
    const options = { lang, solver: link.solver, maxSteps: run.length };
    const steps = isSearch
      ? await call("searchSteps", [linked, options], { signal })
      : session.steps;
    return snippetOf(wholeTrace(session, steps), { lang, isOneStep, fallback: credit });
  });

  const note = () => {
    if (isUnsaved) return text.notDownloaded;
    if (isTooLong) return text.tooLong({ most: MOST_SEARCH_STEPS });
    if (!isReady) return replayText.looking({ found: run.length });
    if (code.error) return text.failed({ cause: code.error });
    if (!isOneStep && run.end !== "done") return text.unfinished;
    return code.value && text.size({ kilobytes: Math.ceil(code.value.length / 1000) });
  };
  const save = () =>
    saveScript().then(
      () => setUnsaved(false),
      () => setUnsaved(true),
    );
  return (
    <Dialog title={text.embed} onClose={onClose}>
      {step && (
        <Choice
          legend={text.show}
          options={EXTENTS}
          value={extent}
          labelOf={(option) => text.extents[option]}
          onChange={setExtent}
        />
      )}
      <p>{text.how({ script: SCRIPT })}</p>
      <CopyBox label={text.code} value={code.value ?? ""} rows={3} note={note()}>
        <Button onClick={save}>{text.download}</Button>
      </CopyBox>
    </Dialog>
  );
}
