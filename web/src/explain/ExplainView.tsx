import { useMemo } from "react";
import * as v from "valibot";
import { Board } from "../board/Board";
import type { Pointed } from "../board/scene";
import { isClassic, layoutOf, puzzleKey } from "../engine/puzzle";
import { useLanguage, useText } from "../i18n";
import { useKeys } from "../keys/useKeys";
import { badField, type LinkedPuzzle, notClassic } from "../puzzle/link";
import { PuzzleFacts } from "../puzzle/PuzzleFacts";
import { useSharedPosition } from "../puzzle/share";
import { usePuzzle } from "../puzzle/usePuzzle";
import { Scrubber } from "../replay/Scrubber";
import { useBindings } from "../replay/useBindings";
import { SPEEDS, useReplay } from "../replay/useReplay";
import { useRoute } from "../route/route";
import { sceneAt } from "../step/frames";
import { setting, useSetting } from "../storage/setting";
import { useScoped } from "../ui/useScoped";
import { Actions } from "./Actions";
import { ExplainLayout } from "./ExplainLayout";
import { readExplainLink, withoutChoice } from "./link";
import { useOffer } from "./offered";
import { cellsShown, positionAt, type Session } from "./session";
import { useLink } from "./useLink";
import { useLogic } from "./useLogic";
import { useSearch } from "./useSearch";
import { useSwitches } from "./useSwitches";
import { askWhy, Why } from "./Why";
import "./explain.css";

const speedChoice = setting("speed", v.picklist(SPEEDS), 1);

/** The place is kept in the link, so that it can be shared and reloaded. */
function useSession(linked: LinkedPuzzle): Session {
  const [preferred] = useSetting(withoutChoice);
  const [speed, onSpeed] = useSetting(speedChoice);
  const layout = layoutOf(linked, useLanguage());
  const route = useRoute();
  const link = readExplainLink(route, layout.size, preferred);
  if (link.solver !== "logic" && !isClassic(linked)) throw notClassic(linked);
  const [logic, search] = [useLogic(linked, link), useSearch(linked, link)];
  const timeline = link.solver === "logic" ? logic : search;
  const onPlace = useLink({ linked, layout, link }, logic);
  const replay = useReplay(timeline, { place: link, onPlace, speed, onSpeed });
  if (logic.unknown && !preferred.includes(logic.unknown)) throw badField("without", logic.unknown);
  return { ...timeline, steps: logic.steps, ideas: logic.ideas, linked, layout, link, replay };
}

function Explain({ linked }: { linked: LinkedPuzzle }) {
  const session = useSession(linked);
  const text = useText("explain");
  const switches = useSwitches(session);
  const { moment, replay, run, layout, link } = session;
  const place = `${puzzleKey(linked)} ${link.why} ${moment.at} ${replay.frame}`;
  const [pointed, setPointed] = useScoped<Pointed>(place);
  const [selection, setSelection] = useScoped<number[]>(place);
  const unselect = () => {
    setSelection();
    // The arrow keys go back to the replay once the focus leaves the board.
    document.querySelector<HTMLElement>(".cell:focus")?.blur();
  };
  const selected = selection?.at(-1);
  useKeys([
    ...useBindings(replay),
    { keys: [], shown: "← ↑ ↓ →", label: text.keys.board },
    {
      keys: ["w"],
      label: text.keys.why,
      run: () => selected !== undefined && askWhy(session, selected),
    },
    { keys: ["Escape"], label: text.unselect, run: unselect },
  ]);
  useSharedPosition(() => positionAt(session, replay.isAtEnd ? moment.after : moment.before));
  useOffer(session);
  const scene = useMemo(() => sceneAt(moment.step, replay.frame), [moment.step, replay.frame]);
  const asked = link.why === undefined || moment.step ? undefined : { cell: link.why };
  return (
    <>
      <ExplainLayout
        session={session}
        onPoint={setPointed}
        facts={<PuzzleFacts linked={linked} />}
        board={
          <Board
            layout={layout}
            cells={cellsShown(session)}
            alphabet={linked.alphabet}
            {...scene}
            pointed={pointed ?? asked}
            selection={selection}
            onSelect={setSelection}
          />
        }
        actions={
          selected === undefined ? (
            <Actions session={session} switches={switches} />
          ) : (
            <Why session={session} cell={selected} onUnselect={unselect} />
          )
        }
        scrubber={
          <Scrubber
            length={run.length}
            at={replay.at}
            ratings={session.ratings}
            onSeek={replay.go}
          />
        }
      />
      {switches.dialog}
    </>
  );
}

export default function ExplainView() {
  const linked = usePuzzle();
  return linked && <Explain linked={linked} />;
}
