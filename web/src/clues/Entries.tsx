import type { ClueDraft, ToolField } from "#wasm";
import { Choice } from "../ui/Choice";
import { Switch } from "../ui/Switch";

interface EntriesProps {
  fields: ToolField[];
  entries: ClueDraft["entries"];
  onEntry: (field: ToolField, text: string) => void;
  /** Enter was pressed in one. */
  onDone: () => void;
}

/** Longer than any list that a 16x16 has a use for. */
const LONGEST_ENTRY = 2000;

/** The fields of the clue in hand. */
export function Entries({ fields, entries, onEntry, onDone }: EntriesProps) {
  return fields.map((field) => {
    const { key, kind, label, hint, letters, lasts } = field;
    const [value, write] = [entries[key] ?? "", (text: string) => onEntry(field, text)];
    if (kind === "flag")
      return (
        <Switch key={key} checked={value !== ""} onChange={(isOn) => write(isOn ? label : "")}>
          {label}
        </Switch>
      );
    if (kind === "letter")
      return (
        <Choice
          key={key}
          legend={label}
          options={letters}
          value={value.toUpperCase()}
          labelOf={String}
          onChange={write}
        />
      );
    return (
      <label key={key} className="clue-entry" data-kind={kind}>
        <span className="note">{label}</span>
        <input
          type="text"
          // Other numbers may need a minus or a space, which a phone's number pad lacks.
          inputMode={kind === "total" || (kind === "number" && lasts) ? "numeric" : "text"}
          autoComplete="off"
          maxLength={LONGEST_ENTRY}
          placeholder={hint}
          value={value}
          onChange={({ target }) => write(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            onDone();
          }}
        />
      </label>
    );
  });
}
