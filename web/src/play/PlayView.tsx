import { useMemo, useState } from "react";
import { useText } from "../i18n";
import { usePuzzle } from "../puzzle/usePuzzle";
import { navigate } from "../route/route";
import { beginAgain, bringForward, type Game, type SavedGame } from "../storage/games";
import { shelf } from "../storage/shelf";
import { Toast } from "../ui/Toast";
import { linkTo, openingOf } from "./opening";
import { Table } from "./Table";
import "./play.css";

export default function PlayView() {
  const text = useText("play");
  const linked = usePuzzle();
  const opening = useMemo(() => linked && openingOf(linked), [linked]);
  const [resumed, setResumed] = useState(0);
  const [hasEarlier, setHasEarlier] = useState(false);
  const resume = (saved: SavedGame) => {
    bringForward(shelf, saved);
    navigate(linkTo(saved.game));
    // Two games may have one link, and then only this opens the other.
    setResumed(resumed + 1);
  };
  const key = JSON.stringify([opening, resumed]);
  if (!opening) return undefined;
  const begin = (earlier: Game) => {
    beginAgain(shelf, opening, earlier);
    setResumed(resumed + 1);
    setHasEarlier(true);
  };
  return (
    <>
      <Table key={key} opening={opening} onResume={resume} onOvertaken={begin} />
      {hasEarlier && <Toast text={text.earlierGame} onDone={() => setHasEarlier(false)} />}
    </>
  );
}
