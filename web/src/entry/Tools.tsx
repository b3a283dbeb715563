import { type ReactNode, useState } from "react";
import { isFilled } from "../engine/puzzle";
import { useText } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Menu, type MenuItem } from "../ui/Menu";
import { usePhone, useShort } from "../ui/usePhone";
import { UndoRedo } from "../writing/UndoRedo";
import type { Look } from "./cards";
import { blankBoard, boardOf } from "./draft";
import { showDialog, useIntake } from "./intake";
import { SaveDialog } from "./SaveDialog";
import { AlphabetChoice, DraftSizeChoice } from "./Shape";
import type { Drafting } from "./useDraft";
import { WordsDialog } from "./WordsDialog";

interface EntryToolsProps {
  drafting: Drafting;
  look: (look: Look) => void;
  /** Absent while digits are not being written. */
  onBlank?: () => void;
  onDraw: () => void;
  /** Absent until there is something to ask about. */
  insight?: MenuItem;
  /** A key that then stands in Blank's place. */
  padKey?: ReactNode;
}

const buttonFor = ({ label, onSelect }: MenuItem) => (
  <Button key={label} onClick={onSelect}>
    {label}
  </Button>
);

export function EntryTools({ drafting, look, onBlank, onDraw, insight, padKey }: EntryToolsProps) {
  const [text, isPhone, isShort] = [useText("entry"), usePhone(), useShort()];
  const [dialog, setDialog] = useState<"shape" | "save" | "words">();
  const { draft, history, edit, wind } = drafting;
  const { list } = useIntake();
  const close = () => setDialog(undefined);
  const clear = () => edit(blankBoard(drafting.layout.size, draft.alphabet));
  const looks = [
    { label: text.check, onSelect: () => look({ at: "check" }) },
    { label: text.solve, onSelect: () => look({ at: "solution" }) },
  ];
  // A short screen has one key for the two, and a variant has more use for its clues.
  const drawsAtOnce = isShort && onBlank && isFilled(draft.rules);
  const items = [
    ...(isShort ? looks : []),
    ...(drawsAtOnce ? [{ label: text.blank, onSelect: onBlank }] : []),
    ...(list ? [{ label: text.list, onSelect: () => showDialog("list") }] : []),
    { label: text.pasteOrOpen, onSelect: () => showDialog("box") },
    { label: text.save, onSelect: () => setDialog("save") },
    { label: text.shape, onSelect: () => setDialog("shape") },
    { label: text.drawClues, onSelect: onDraw },
    ...(insight && isPhone ? [insight] : []),
    { label: text.words, onSelect: () => setDialog("words") },
    { label: text.clear, onSelect: clear },
  ];
  return (
    <>
      {!isPhone && insight && <div className="desk-tools">{buttonFor(insight)}</div>}
      {!isPhone && <div className="desk-tools">{items.map(buttonFor)}</div>}
      <div className="desk-tools">
        <UndoRedo at={history.cursor} length={history.edits.length} onWind={wind} />
        {!isShort && looks.map(buttonFor)}
        {drawsAtOnce && <Button icon="pencil" label={text.drawClues} onClick={onDraw} />}
        {onBlank && !drawsAtOnce && (
          <Button
            title={text.blankKey}
            onMouseDown={(event) => event.preventDefault()}
            onClick={onBlank}
          >
            {text.blank}
          </Button>
        )}
        {padKey}
        {isPhone && <Menu icon="more" label={text.more} items={items} />}
      </div>
      {dialog === "save" && <SaveDialog board={boardOf(draft)} onClose={close} />}
      {dialog === "words" && <WordsDialog drafting={drafting} onClose={close} />}
      {dialog === "shape" && (
        <Dialog title={text.shape} onClose={close}>
          <DraftSizeChoice {...drafting} />
          <p className="note">{text.resizing}</p>
          <AlphabetChoice {...drafting} />
        </Dialog>
      )}
    </>
  );
}
