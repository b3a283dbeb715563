import { useText } from "../i18n";
import type { KeyBinding } from "../ui/keyBinding";
import type { Replay } from "./useReplay";

/** The keys of a replay. Its owner says where they are heard. */
export function useBindings(replay: Replay): KeyBinding[] {
  const text = useText("replay");
  const skipping = (steps: number) => (event: KeyboardEvent) =>
    replay.skip(event.key.endsWith("Up") ? -steps : steps);
  return [
    { keys: ["ArrowRight"], label: text.keys.next, run: replay.next },
    { keys: ["ArrowLeft"], label: text.keys.previous, run: replay.previous },
    { keys: ["ArrowUp", "ArrowDown"], label: text.keys.whole, run: skipping(1) },
    { keys: ["PageUp", "PageDown"], label: text.keys.ten, run: skipping(10) },
    { keys: ["Home"], label: text.first, run: replay.first },
    { keys: ["End"], label: text.last, run: replay.last },
    { keys: [" "], label: text.keys.autoplay, run: replay.togglePlay },
  ];
}
