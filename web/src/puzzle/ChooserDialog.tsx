import type { Variant } from "#wasm";
import { SIZES } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { useText } from "../i18n";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { call } from "./engine";
import { openNewPuzzle, orderChoice, useOrder } from "./fresh";
import { FILLS, sizesOf } from "./order";
import { SizeChoice } from "./SizeChoice";
import { TechniqueChoice } from "./TechniqueChoice";
import { VariantChoice } from "./VariantChoice";

/** Each change starts a puzzle in the background, so it is ready by the time it is asked for. */
export function ChooserDialog({ onClose }: { onClose: () => void }) {
  const [text, courseText] = [useText("puzzle"), useText("course")];
  const { size, kind, variant, technique } = useOrder();
  const offered = useAnswer("levels", () => call("levelsOf", [SIZES])).value;
  const levelsFor = (size: number) => offered?.[SIZES.indexOf(size)] ?? [];
  const resize = (size: number) => {
    const isOffered = typeof kind === "number" || levelsFor(size).includes(kind);
    orderChoice.set({ size, variant, kind: isOffered ? kind : (levelsFor(size).at(-1) ?? "easy") });
  };
  const vary = (variant: Variant | undefined) =>
    orderChoice.set({
      size: sizesOf(variant).includes(size) ? size : 9,
      kind: typeof kind === "number" ? "medium" : kind,
      variant,
    });
  const make = () => {
    openNewPuzzle();
    onClose();
  };
  const hasFill = !variant && !technique;
  if (!offered) return null;
  return (
    <Dialog title={text.chooser} onClose={onClose}>
      <SizeChoice value={size} sizes={sizesOf(variant)} onChange={resize} />
      <Choice
        legend={text.level}
        options={levelsFor(size)}
        value={typeof kind === "number" || technique ? undefined : kind}
        labelOf={(level) => text.levels[level]}
        onChange={(kind) => orderChoice.set({ size, kind, variant })}
      />
      <VariantChoice value={variant} onChange={vary} />
      <TechniqueChoice
        value={technique}
        onChange={(technique) => orderChoice.set({ size: 9, kind, technique })}
      />
      {technique && <p className="note">{courseText.rarePuzzle}</p>}
      {hasFill && (
        <Choice
          legend={text.fill}
          options={FILLS}
          value={typeof kind === "number" ? kind : undefined}
          labelOf={(percent) => text.share({ percent })}
          onChange={(kind) => orderChoice.set({ size, kind })}
        />
      )}
      {hasFill && <p className="note">{text.fillNote}</p>}
      <Button kind="primary" onClick={make}>
        {text.make}
      </Button>
    </Dialog>
  );
}
