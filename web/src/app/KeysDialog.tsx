import { useText } from "../i18n";
import { useListedKeys } from "../keys/useKeys";
import { Dialog } from "../ui/Dialog";

const ARROWS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

export function KeysDialog({ onClose }: { onClose: () => void }) {
  const text = useText("app");
  const bindings = Object.values(useListedKeys()).flat();
  const names: Record<string, string> = { ...ARROWS, ...text.keyNames, " ": text.keyNames.Space };
  const spell = (key: string) =>
    key
      .split(/ ?\+(?=.) ?/)
      .map((part) => names[part] ?? (part.length === 1 ? part.toUpperCase() : part))
      .join(" + ");
  return (
    <Dialog title={text.keys} onClose={onClose}>
      <dl className="key-list" tabIndex={0}>
        {bindings.map(({ keys, label, shown }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {(shown ? [shown] : keys).map(spell).map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
