import { useState } from "react";
import { puzzleOf } from "../engine/puzzle";
import { SaveDialog } from "../entry/SaveDialog";
import { type TextOf, useText } from "../i18n";
import type { Scene } from "../picture/calls";
import { useCopyPicture } from "../picture/useCopyPicture";
import type { SavedGame } from "../storage/games";
import { Button, type ButtonProps } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Menu } from "../ui/Menu";
import { useShort } from "../ui/usePhone";
import { UndoRedo } from "../writing/UndoRedo";
import { sheetAt } from "./history";
import { fillNotes } from "./moves";
import { Options } from "./Options";
import { SavedGames } from "./SavedGames";
import { claimsOf } from "./sheet";
import type { Coach } from "./useCoach";
import type { Playing } from "./useGame";
import type { Pen } from "./usePen";

interface PlayToolsProps {
  playing: Playing;
  pen: Pen;
  coach: Coach;
  /** What is on the board. */
  scene: Scene;
  onResume: (saved: SavedGame) => void;
}

/** The tools that a short screen has no key for. */
export const spareTools = (
  text: TextOf<"play">,
  playing: Playing,
  pen: Pen,
  coach: Coach,
): ButtonProps[] => [
  {
    icon: "cells",
    label: text.several,
    "aria-pressed": pen.isGathering,
    onClick: pen.toggleGathering,
  },
  {
    label: text.check,
    children: text.check,
    inactive: playing.isDone,
    onClick: () => coach.ask("check"),
  },
];

export function PlayTools({ playing, pen, coach, scene, onResume }: PlayToolsProps) {
  const [text, storageText] = [useText("play"), useText("storage")];
  const [dialog, setDialog] = useState<"options" | "games" | "save">();
  const { game, play } = playing;
  const isShort = useShort();
  const close = () => setDialog(undefined);
  const picture = useCopyPicture();
  const items = [
    { label: text.fillNotes, onSelect: () => play(fillNotes) },
    { label: text.restart, onSelect: () => play(() => sheetAt(game, 0)) },
    { label: storageText.savedGames, onSelect: () => setDialog("games") },
    { label: text.save, onSelect: () => setDialog("save") },
    { label: picture.label, onSelect: () => picture.copy(game, scene) },
    { label: text.optionsTitle, onSelect: () => setDialog("options") },
  ];
  return (
    <div className="desk-tools">
      <UndoRedo at={game.cursor} length={game.moves.length} onWind={playing.wind} />
      <Button
        icon="pencil"
        label={text.notes}
        aria-pressed={pen.isNoting}
        onClick={pen.toggleNoting}
      >
        {isShort ? undefined : text.notes}
      </Button>
      {!isShort &&
        spareTools(text, playing, pen, coach).map((tool) => <Button key={tool.label} {...tool} />)}
      <Menu icon="more" label={text.more} items={items} />
      {picture.notice}
      {dialog === "options" && (
        <Dialog title={text.optionsTitle} onClose={close}>
          <Options playing={playing} />
        </Dialog>
      )}
      {dialog === "save" && (
        <SaveDialog
          board={{ ...puzzleOf(game), alphabet: game.alphabet, ...claimsOf(playing.sheet) }}
          onClose={close}
        />
      )}
      {dialog === "games" && (
        <SavedGames currentKey={playing.open.key} onResume={onResume} onClose={close} />
      )}
    </div>
  );
}
