import { useState } from "react";
import { useText } from "../i18n";
import { isSingle } from "../replay/path";
import { Choice } from "../ui/Choice";
import { CopyBox } from "../ui/CopyBox";
import { Dialog } from "../ui/Dialog";
import type { Session } from "./session";

const EXTENTS = ["step", "keyMoves", "all"] as const;

/** Steps in the notation of the forums, a line each. */
export default function EurekaDialog(props: { session: Session; onClose: () => void }) {
  const text = useText("explain");
  const { steps, moment, run } = props.session;
  const lists = {
    step: moment.step ? [moment.step] : [],
    keyMoves: steps.filter((step) => !isSingle(step)),
    all: steps,
  };
  const offered = EXTENTS.filter((extent) => lists[extent].length > 0);
  const [picked, pick] = useState<(typeof EXTENTS)[number]>();
  const extent = picked ?? offered[0] ?? "all";
  return (
    <Dialog wide title={text.eureka} onClose={props.onClose}>
      <Choice
        legend={text.eurekaNote}
        options={offered}
        value={extent}
        labelOf={(it) => text.extents[it]}
        onChange={pick}
      />
      <CopyBox
        label={text.eureka}
        value={lists[extent].map((step) => step.eureka).join("\n")}
        note={extent !== "step" && run.end !== "done" && text.soFar}
      />
    </Dialog>
  );
}
