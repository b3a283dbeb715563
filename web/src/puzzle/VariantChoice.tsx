import type { Variant } from "#wasm";
import { useText } from "../i18n";
import { VARIANTS } from "./order";

interface VariantChoiceProps {
  value: Variant | undefined;
  onChange: (variant: Variant | undefined) => void;
}

export function VariantChoice({ value, onChange }: VariantChoiceProps) {
  const text = useText("puzzle");
  return (
    <label className="field">
      <span className="note">{text.rules}</span>
      <select
        value={value ?? ""}
        onChange={({ target }) => onChange(VARIANTS.find((it) => it === target.value))}
      >
        <option value="">{text.classic}</option>
        {VARIANTS.map((variant) => (
          <option key={variant} value={variant}>
            {text.variants[variant]}
          </option>
        ))}
      </select>
    </label>
  );
}
