import { useEffect, useState } from "react";
import { sizeName } from "../board/geometry";
import { isPartlyRead, layoutOf } from "../engine/puzzle";
import { useLanguage, useText } from "../i18n";
import { type Game, listGames, type SavedGame } from "../storage/games";
import { shelf } from "../storage/shelf";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { Backup } from "./Backup";
import { formatTime } from "./clock";
import { sheetAt } from "./history";
import { emptyCount, isBeyondChecking, isSolved, type Sheet } from "./sheet";

const PAGE = 20;

/** The board as a pattern of squares, by which to tell one game from another. */
function Thumbnail({
  sheet: {
    layout: { size },
    givens,
    digits,
  },
}: {
  sheet: Sheet;
}) {
  const squares = (values: readonly number[]) =>
    values.map((it, cell) => (it ? `M${cell % size} ${Math.floor(cell / size)}h.8v.8h-.8z` : ""));
  return (
    <svg
      className="saved-thumbnail"
      viewBox={`-.5 -.5 ${size + 0.8} ${size + 0.8}`}
      aria-hidden="true"
    >
      <path d={squares(digits).join("")} fill="var(--accent-soft)" />
      <path d={squares(givens).join("")} fill="var(--ink)" />
    </svg>
  );
}

/** Deleting cannot be undone, so it takes a second press. */
function Delete({ record }: { record: string }) {
  const text = useText("storage");
  const [isArmed, setArmed] = useState(false);
  return (
    <Button
      kind={isArmed ? "plain" : "quiet"}
      onClick={() => (isArmed ? shelf.remove(record) : setArmed(true))}
      onBlur={() => setArmed(false)}
    >
      {isArmed ? text.reallyDelete : text.delete}
    </Button>
  );
}

/** Its title, and its rules by name; where they were not all read, in its setter's words. */
function Heading({ game }: { game: Game }) {
  const text = useText("storage");
  const names = layoutOf(game, useLanguage()).legend?.rules.map(({ name }) => name) ?? [];
  const named = names.length > 0 ? text.rules({ names }) : text.classic;
  const { title, author, ruleset } = game;
  return (
    <>
      {(title || author) && (
        <p className="saved-words" dir="auto">
          <b>{title}</b>
          {title && author && " · "}
          {author}
        </p>
      )}
      <p className="saved-words" dir="auto">
        {isPartlyRead(game) ? ruleset || text.partlyRead : named}
      </p>
    </>
  );
}

function Row({ saved, onResume }: { saved: SavedGame; onResume?: () => void }) {
  const [text, playText, language] = [useText("storage"), useText("play"), useLanguage()];
  const sheet = sheetAt(saved.game);
  const left = emptyCount(sheet);
  const full = isBeyondChecking(sheet) ? playText.fullButUnchecked : playText.fullButWrong;
  const { playedAt, seconds } = saved.game;
  const date = new Date(playedAt).toLocaleString(language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li>
      <Thumbnail sheet={sheet} />
      <div>
        <Heading game={saved.game} />
        {sizeName(sheet.layout.size)} ·{" "}
        {isSolved(sheet) ? text.solved : left > 0 ? playText.left({ count: left }) : full}
        <p className="note">
          {date} · {formatTime(seconds)}
        </p>
      </div>
      {onResume ? (
        <>
          <Delete record={saved.key} />
          <Button onClick={onResume}>{text.open}</Button>
        </>
      ) : (
        <span className="note">{text.current}</span>
      )}
    </li>
  );
}

interface SavedGamesProps {
  currentKey: string;
  onResume: (saved: SavedGame) => void;
  onClose: () => void;
}

export function SavedGames({ currentKey, onResume, onClose }: SavedGamesProps) {
  const text = useText("storage");
  const [{ games, unreadable }, setList] = useState(() => listGames(shelf));
  const [shown, setShown] = useState(PAGE);
  useEffect(() => shelf.subscribe(() => setList(listGames(shelf))), []);
  return (
    <Dialog title={text.savedGames} onClose={onClose}>
      {games.length + unreadable.length === 0 && <p>{text.noGames}</p>}
      <ul className="saved-games">
        {unreadable.map(({ key, state, text: record }) => (
          <li key={key}>
            <div>{text.unreadable[state]}</div>
            <Delete record={key} />
            <Button onClick={() => download(`${key}.json`, record)}>{text.download}</Button>
          </li>
        ))}
        {games.slice(0, shown).map((saved) => (
          <Row
            key={saved.key}
            saved={saved}
            onResume={saved.key === currentKey ? undefined : () => onResume(saved)}
          />
        ))}
      </ul>
      {games.length > shown && <Button onClick={() => setShown(shown + PAGE)}>{text.older}</Button>}
      <Backup hasGames={games.length > 0} />
    </Dialog>
  );
}
