/** What a finished game shows of the player's techniques. */
import { useEffect, useEffectEvent } from "react";
import { plain, useText } from "../i18n";
import { call } from "../learn/engine";
import { useTechniques } from "../learn/useTechniques";
import type { Game } from "../storage/games";
import { earn } from "../storage/progress";
import { shelf } from "../storage/shelf";
import { Button } from "../ui/Button";
import { ownLooks } from "./deeds";
import { hintsIn } from "./hint";
import type { Playing } from "./useGame";

/** Credits the course with the techniques that a game's moves rest on, and that no hint named. */
async function credit(game: Game) {
  const hints = hintsIn(game);
  // It is not cancelled, so that the next game can start at once.
  for (const used of await call("techniquesOf", [ownLooks(game)], { lane: "learn" })) {
    if (!hints.some(({ technique }) => technique === used)) earn(shelf, used, { played: true });
  }
}

interface HintedProps {
  playing: Playing;
  onLesson: (technique: string) => void;
}

/** The steps that needed a hint, each with the way to its lesson. The others earn their progress. */
export function Hinted({ playing, onLesson }: HintedProps) {
  const text = useText("proof");
  const { game, sheet } = playing;
  const review = useEffectEvent(() => credit(game).catch(console.error));
  useEffect(() => void review(), []);
  const hints = hintsIn(game);
  const entries = useTechniques(game)?.filter(({ id }) => hints.some((it) => it.technique === id));
  if (!entries?.length) return null;
  const cellsOf = (id: string) => {
    const firsts = hints.flatMap(({ technique, told }) =>
      technique === id && told[0] ? [told[0].cell] : [],
    );
    return [...new Set(firsts)].map((cell) => ({ cell, size: sheet.layout.size }));
  };
  return (
    <section className="play-hinted">
      <h3>{text.hinted}</h3>
      {entries.map(({ id, name }) => (
        <Button key={id} kind="quiet" icon="help" onClick={() => onLesson(id)}>
          {plain(text.hintedAt({ name, cells: cellsOf(id) }))}
        </Button>
      ))}
    </section>
  );
}
