import { useState } from "react";
import type { StatedRule } from "#wasm";
import { isPartlyRead } from "../engine/puzzle";
import { useText } from "../i18n";
import { SetterWords } from "../step/SetterWords";
import { Dialog } from "../ui/Dialog";
import type { LinkedPuzzle } from "./link";
import { AsReadButton, UnreadNote } from "./Unread";
import { useWeighed } from "./weighing";

/** What fits on a phone beside the other facts. */
const LONGEST_NAMES = 18;

interface RulesProps {
  position: LinkedPuzzle;
  rules: StatedRule[];
}

function StatedRulesDialog({ position, rules, onClose }: RulesProps & { onClose: () => void }) {
  const text = useText("puzzle");
  const { runIn } = useText("ui");
  const isPart = isPartlyRead(useWeighed(position)?.puzzle ?? position);
  return (
    <Dialog title={text.rules} onClose={onClose}>
      <SetterWords of={position} />
      {isPart && <UnreadNote linked={position} />}
      {(isPart || position.asRead) && <h3>{isPart ? text.rulesRead : text.rulesTaken}</h3>}
      <p>{text.usualRules}</p>
      {rules.map(({ key, name, text }) => (
        <p key={key}>
          <b>{runIn({ name })}</b> {text}
        </p>
      ))}
      {isPart && <AsReadButton position={position} />}
    </Dialog>
  );
}

/** A variant's rules by name, and each in a sentence at a press, with the setter's own words. */
export function RulesButton({ position, rules }: RulesProps) {
  const text = useText("puzzle");
  const [isOpen, setOpen] = useState(false);
  // The names of some rules would pass for the names of all.
  const names = isPartlyRead(position) ? [] : rules.map(({ name }) => name);
  const listed = text.ruleNames({ names });
  return (
    <>
      <button
        type="button"
        className="rules-button"
        aria-haspopup="dialog"
        aria-label={listed ? text.rulesNamed({ names }) : undefined}
        onClick={() => setOpen(true)}
      >
        {!listed || listed.length > LONGEST_NAMES ? text.rules : listed}
      </button>
      {isOpen && (
        <StatedRulesDialog position={position} rules={rules} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
