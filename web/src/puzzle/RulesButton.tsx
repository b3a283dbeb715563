import { lazy, Suspense, useState } from "react";
import type { StatedRule } from "#wasm";
import { isPartlyRead } from "../engine/puzzle";
import { useText } from "../i18n";
import type { LinkedPuzzle } from "./link";

const StatedRulesDialog = lazy(() => import("./StatedRulesDialog"));

/** What fits on a phone beside the other facts. */
const LONGEST_NAMES = 18;

interface RulesProps {
  position: LinkedPuzzle;
  rules: StatedRule[];
  /** The cells under fog, where a player has lifted some. */
  fogged?: readonly number[];
}

/** A variant's rules by name, and each in a sentence at a press, with the setter's own words. */
export function RulesButton({ position, rules, fogged }: RulesProps) {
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
      <Suspense>
        {isOpen && (
          <StatedRulesDialog position={position} fogged={fogged} onClose={() => setOpen(false)} />
        )}
      </Suspense>
    </>
  );
}
