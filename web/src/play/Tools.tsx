import { useState } from "react";
import type { BoardProps } from "../board/Board";
import { puzzleOf } from "../engine/puzzle";
import { SaveDialog } from "../entry/SaveDialog";
import { type TextOf, useText } from "../i18n";
import { useKeys } from "../keys/useKeys";
import { jottedScene } from "../picture/jotted";
import { useCopyPicture } from "../picture/useCopyPicture";
import type { SavedGame } from "../storage/games";
import { Button, type ButtonProps } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Menu, type MenuItem } from "../ui/Menu";
import { useShort } from "../ui/usePhone";
import { UndoRedo } from "../writing/UndoRedo";
import { laidOut, sheetAt } from "./history";
import { clearColours } from "./jottings";
import { MAIN_MODES, MODES, type Mode } from "./modes";
import { fillNotes } from "./moves";
import { Options } from "./Options";
import { ProveDialog } from "./ProveDialog";
import { SavedGames } from "./SavedGames";
import { OPTIONS } from "./settings";
import { claimsOf } from "./sheet";
import type { Coach } from "./useCoach";
import type { Playing } from "./useGame";
import type { Pen } from "./usePen";

/** Beside Check, on a letter that no alphabet has for a digit. */
const PROOF_KEYS = ["Shift+q"];

interface PlayToolsProps {
  playing: Playing;
  pen: Pen;
  coach: Coach;
  board: BoardProps;
  /** The panel's buttons that have given way to the modes. */
  displaced: MenuItem[];
  onResume: (saved: SavedGame) => void;
}

const modeButton = (text: TextOf<"play">, pen: Pen, mode: Mode): ButtonProps => ({
  icon: mode,
  label: text.modes[mode],
  "aria-pressed": pen.mode === mode,
  onClick: () => pen.choose(mode),
});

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

/** With the pencil tools, a short screen's panel is one more row of keys while it has nothing to say. */
export function keysForPanel(text: TextOf<"play">, playing: Playing, pen: Pen, coach: Coach) {
  const asIcon = (tool: ButtonProps): ButtonProps => ({
    icon: "check",
    ...tool,
    children: undefined,
  });
  return {
    others: [
      ...MAIN_MODES.map((mode) => modeButton(text, pen, mode)),
      ...spareTools(text, playing, pen, coach).map(asIcon),
    ],
    primary: asIcon({ icon: "bulb", label: text.hint, onClick: () => coach.ask("hint") }),
  };
}

export function PlayTools({ playing, pen, coach, board, displaced, onResume }: PlayToolsProps) {
  const [text, storageText, boardText] = [useText("play"), useText("storage"), useText("board")];
  const [dialog, setDialog] = useState<"prove" | "options" | "games" | "save">();
  const { game, play } = playing;
  const isShort = useShort();
  const close = () => setDialog(undefined);
  const picture = useCopyPicture();
  const proofText = useText("proof");
  useKeys([{ keys: PROOF_KEYS, label: proofText.title, run: () => setDialog("prove") }]);
  const modes = MODES.map((mode) => ({
    label: text.modes[mode],
    checked: pen.mode === mode,
    onSelect: () => pen.choose(mode),
  }));
  const items = [
    ...displaced,
    { label: proofText.title, onSelect: () => setDialog("prove") },
    { label: text.fillNotes, onSelect: () => play(fillNotes) },
    pen.hasTools
      ? { label: text.clearColours, onSelect: () => play(clearColours) }
      : { label: text.options.tools, onSelect: () => OPTIONS.tools.set(true) },
    {
      label: text.restart,
      onSelect: () => playing.open.update((it) => laidOut(it, sheetAt(it, 0))),
    },
    { label: storageText.savedGames, onSelect: () => setDialog("games") },
    { label: text.save, onSelect: () => setDialog("save") },
    { label: picture.label, onSelect: () => picture.copy(game, jottedScene(board, boardText)) },
    { label: text.optionsTitle, onSelect: () => setDialog("options") },
  ];
  return (
    <div className="desk-tools">
      <UndoRedo at={game.cursor} length={game.moves.length} onWind={playing.wind} />
      {!pen.hasTools && (
        <Button
          icon="pencil"
          label={text.notes}
          aria-pressed={pen.mode === "centre"}
          onClick={pen.toggleNoting}
        >
          {isShort ? undefined : text.notes}
        </Button>
      )}
      {pen.hasTools && isShort && (
        <Menu
          icon={MAIN_MODES.includes(pen.mode) && !coach.isOpen ? "pencil" : pen.mode}
          label={text.mode}
          items={modes}
        />
      )}
      {!isShort &&
        spareTools(text, playing, pen, coach).map((tool) => <Button key={tool.label} {...tool} />)}
      <Menu icon="more" label={text.more} items={items} />
      {picture.notice}
      {dialog === "prove" && (
        <ProveDialog playing={playing} cell={pen.selection.at(-1)} onClose={close} />
      )}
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
