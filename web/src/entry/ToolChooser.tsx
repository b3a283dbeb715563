import type { ClueTool } from "#wasm";
import { ToolSheet } from "../clues/ToolSheet";
import { cluesOn, toolsFor } from "../clues/tools";
import { useLanguage } from "../i18n";
import { withClue, withoutClue } from "./redrawing";
import type { Drafting } from "./useDraft";
import type { Pen } from "./usePen";

interface ToolChooserProps {
  drafting: Drafting;
  pen: Pen;
  onClose: () => void;
}

/** The sheet of tools, for the draft. */
export default function ToolChooser({ drafting: { draft, edit }, pen, onClose }: ToolChooserProps) {
  const language = useLanguage();
  const turn = ({ key }: ClueTool, isOn: boolean) =>
    edit(
      isOn
        ? withClue(draft, { key, parts: [], entries: {} }, language).edit
        : withoutClue(draft, key, 0, language),
    );
  return (
    <ToolSheet
      tools={toolsFor(draft, language)}
      used={cluesOn(draft).map(({ key }) => key)}
      onPick={(tool) => {
        pen.pick(tool);
        onClose();
      }}
      onSwitch={turn}
      onSelect={() => {
        pen.hold("any");
        onClose();
      }}
      onClose={onClose}
    />
  );
}
