import { useText } from "../i18n";
import { TRACKS } from "./order";
import { useCourse } from "./useCourse";

interface TechniqueChoiceProps {
  value: string | undefined;
  onChange: (technique: string | undefined) => void;
}

export function TechniqueChoice({ value, onChange }: TechniqueChoiceProps) {
  const text = useText("course");
  // No puzzle needs an exotic pattern.
  const entries = useCourse().value?.filter(({ isExotic }) => !isExotic) ?? [];
  return (
    <label className="field">
      <span className="note">{text.orTechnique}</span>
      <select value={value ?? ""} onChange={({ target }) => onChange(target.value || undefined)}>
        <option value="">{text.noTechnique}</option>
        {TRACKS.map((track) => (
          <optgroup key={track} label={text.tracks[track]}>
            {entries
              .filter((entry) => entry.track === track)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
