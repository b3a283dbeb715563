import { useText } from "../i18n";
import { type Setting, useSetting } from "../storage/setting";
import { Switch } from "../ui/Switch";
import { OPTIONS } from "./settings";
import type { Playing } from "./useGame";

function Option({ option, label }: { option: Setting<boolean>; label: string }) {
  const [isOn, setOn] = useSetting(option);
  return (
    <Switch checked={isOn} onChange={setOn}>
      {label}
    </Switch>
  );
}

/** The player's settings. Given the game, it adds the one choice that each game keeps. */
export function Options({ playing }: { playing?: Playing }) {
  const text = useText("play");
  const names = Object.keys(OPTIONS) as (keyof typeof OPTIONS)[];
  return (
    <div className="play-options">
      {names.map((name) => (
        <Option key={name} option={OPTIONS[name]} label={text.options[name]} />
      ))}
      {playing && (
        <Switch
          checked={!playing.game.partialNotes}
          onChange={(asks) => playing.open.update((game) => ({ ...game, partialNotes: !asks }))}
        >
          {text.askAboutNotes}
        </Switch>
      )}
    </div>
  );
}
