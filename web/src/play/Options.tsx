import { useText } from "../i18n";
import { Switch } from "../ui/Switch";
import { OPTIONS, type OptionName, useOption } from "./settings";
import type { Playing } from "./useGame";

/** Those that stand beside the board. */
const EVERYDAY: OptionName[] = ["automatic", "equal", "clashes", "timer"];

function Option({ name }: { name: OptionName }) {
  return (
    <Switch checked={useOption(name)} onChange={OPTIONS[name].set}>
      {useText("play").options[name]}
    </Switch>
  );
}

/** The player's settings. Given the game, it has them all, and the one choice that each game keeps. */
export function Options({ playing }: { playing?: Playing }) {
  const text = useText("play");
  const names = playing ? (Object.keys(OPTIONS) as OptionName[]) : EVERYDAY;
  return (
    <div className="play-options">
      {names.map((name) => (
        <Option key={name} name={name} />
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
