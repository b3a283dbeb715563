import { lazy, Suspense, useId, useRef, useState } from "react";
import { fromLine, isAlphabet, symbolOf } from "../board/alphabet";
import { isClassic } from "../engine/puzzle";
import { NO_ANCHOR } from "../explain/anchor";
import { useOfferedSession } from "../explain/offered";
import { useText } from "../i18n";
import { puzzleFields } from "../puzzle/link";
import { sharedPosition } from "../puzzle/share";
import { onOwnPath } from "../puzzle/way";
import { addressOf, currentRoute, type Fields } from "../route/route";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

const EmbedDialog = lazy(() => import("./EmbedDialog"));

/** The givens in the symbols on screen. Numbers need spaces between them. */
function asText(puzzle: string, alphabet = "1-G"): string {
  if (!isAlphabet(alphabet) || alphabet === "1-G") return puzzle;
  const symbols = fromLine(puzzle).map((digit) => symbolOf(digit, alphabet) || ".");
  return symbols.join(alphabet === "1-16" ? " " : "");
}

/** What there is to copy, as it stands when the dialog opens. */
function gather() {
  const route = currentRoute();
  const position = sharedPosition();
  const { puzzle, rules, alphabet } = position ? puzzleFields(position) : route;
  const view = route.view === "enter" ? undefined : route.view;
  const opening = (fields: Fields) =>
    addressOf(route.view ? onOwnPath({ view, ...fields }) : { ...fields, path: route.path });
  const hasMoves = position?.placed?.length || position?.eliminated?.length || position?.pencil;
  const isSheet = view === "print";
  return {
    shareSheet: isSheet ? addressOf(route) : undefined,
    sharePuzzle: isSheet ? undefined : opening({ puzzle, rules, alphabet }),
    sharePosition: hasMoves ? opening(puzzleFields(position)) : undefined,
    // With no step, a link would take its reader's switches unless it names its own.
    shareAnswer:
      route.why &&
      addressOf({
        ...route,
        ...NO_ANCHOR,
        step: undefined,
        frame: undefined,
        without: route.without ?? "",
      }),
    shareStep: route.step && addressOf(route),
    // A line has no room for rules.
    shareLine: puzzle && (position ? isClassic(position) : !rules) && asText(puzzle, alphabet),
  };
}

interface RowProps {
  label: string;
  value: string;
  onCopy: (hasWorked: boolean) => void;
}

function Row({ label, value, onCopy }: RowProps) {
  const text = useText("app");
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(value);
      onCopy(true);
    } catch {
      input.current?.select();
      onCopy(false);
    }
  };
  return (
    <div className="share-row">
      <label htmlFor={id}>{label}</label>
      <input ref={input} id={id} readOnly value={value} />
      <Button label={text.copyThe({ what: label })} onClick={copy}>
        {useText("ui").copy}
      </Button>
    </div>
  );
}

/** It shows where a replay with steps is on screen. */
function EmbedButton() {
  const text = useText("embed");
  const session = useOfferedSession();
  const [isOpen, setOpen] = useState(false);
  if (!session || (session.run.length === 0 && !session.moment.step)) return null;
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {text.embed}
      </Button>
      <Suspense>
        {isOpen && <EmbedDialog session={session} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}

export function ShareDialog({ onClose }: { onClose: () => void }) {
  const text = useText("app");
  const { notCopied } = useText("ui");
  const [values] = useState(gather);
  const [outcome, setOutcome] = useState("");
  const kinds = [
    "shareSheet",
    "sharePuzzle",
    "sharePosition",
    "shareAnswer",
    "shareStep",
    "shareLine",
  ] as const;
  return (
    <Dialog title={text.share} onClose={onClose}>
      {kinds.map(
        (kind) =>
          values[kind] && (
            <Row
              key={kind}
              label={text[kind]}
              value={values[kind]}
              onCopy={(hasWorked) =>
                setOutcome(hasWorked ? text.copied({ what: text[kind] }) : notCopied)
              }
            />
          ),
      )}
      {/* The ways out of Whydoku, a button each. */}
      <div className="actions share-ways">
        <EmbedButton />
      </div>
      <p className="note share-outcome" aria-live="polite">
        {outcome}
      </p>
    </Dialog>
  );
}
