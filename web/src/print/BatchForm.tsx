import { type SubmitEvent, useState } from "react";
import type { Level, Symmetry } from "#wasm";
import { useText } from "../i18n";
import { orderChoice, randomSeed } from "../puzzle/fresh";
import { LEVELS, sizesOf } from "../puzzle/order";
import { SizeChoice } from "../puzzle/SizeChoice";
import { VariantChoice } from "../puzzle/VariantChoice";
import { Button } from "../ui/Button";
import { type Batch, EDITION, MOST_PUZZLES, type Recipe, SYMMETRIES } from "./batch";
import { useLevels } from "./useWorksheet";

interface BatchFormProps {
  batch: Batch | undefined;
  /** Whether making puzzles is the one thing left to do. */
  isNext: boolean;
  onMake: (recipe: Recipe) => void;
}

export function BatchForm({ batch, isNext, onMake }: BatchFormProps) {
  const [text, puzzleText] = [useText("print"), useText("puzzle")];
  const order = orderChoice.get();
  const [variant, setVariant] = useState((batch ?? order).variant);
  const [wantedSize, setSize] = useState((batch ?? order).size);
  const size = sizesOf(variant).includes(wantedSize) ? wantedSize : 9;
  const [wanted, setWanted] = useState(batch?.levels ?? LEVELS.filter((it) => it === order.kind));
  const [count, setCount] = useState(String(batch?.count ?? 8));
  const [symmetry, setSymmetry] = useState<Symmetry>(batch?.symmetry ?? "rotational");
  const offered = useLevels(size);
  const possible = offered.filter((level) => wanted.includes(level));
  const levels = possible.length > 0 ? possible : offered.slice(0, 1);
  const toggle = (level: Level) => {
    const others = levels.filter((it) => it !== level);
    if (others.length > 0) setWanted(levels.includes(level) ? others : [...levels, level]);
  };
  const make = (event: SubmitEvent) => {
    event.preventDefault();
    onMake({
      size,
      levels,
      symmetry,
      variant,
      count: Number(count),
      seed: randomSeed(),
      edition: EDITION,
    });
  };
  return (
    <form onSubmit={make}>
      <VariantChoice value={variant} onChange={setVariant} />
      <SizeChoice value={size} sizes={sizesOf(variant)} onChange={setSize} />
      <fieldset className="choice">
        <legend>{text.levels}</legend>
        {offered.map((level) => (
          <label key={level}>
            <input
              type="checkbox"
              checked={levels.includes(level)}
              onChange={() => toggle(level)}
            />
            {puzzleText.levels[level]}
          </label>
        ))}
      </fieldset>
      <div className="print-pair">
        <label className="field">
          <span className="note">{text.count}</span>
          <input
            type="number"
            required
            min={levels.length}
            max={MOST_PUZZLES}
            value={count}
            onChange={(event) => setCount(event.target.value)}
          />
        </label>
        <label className="field">
          <span className="note">{text.symmetry}</span>
          <select
            value={symmetry}
            onChange={({ target }) => setSymmetry(SYMMETRIES[target.selectedIndex] ?? symmetry)}
          >
            {SYMMETRIES.map((it) => (
              <option key={it} value={it}>
                {text.symmetries[it]}
              </option>
            ))}
          </select>
        </label>
      </div>
      <Button type="submit" kind={isNext ? "primary" : "plain"}>
        {text.make}
      </Button>
    </form>
  );
}
