import * as v from "valibot";
import type { Format } from "#wasm";
import { isClassic } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { useLanguage, useText } from "../i18n";
import type { LinkedPuzzle } from "../puzzle/link";
import { setting, useSetting } from "../storage/setting";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { CopyBox } from "../ui/CopyBox";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { hasMoves } from "./draft";
import { call } from "./useFindings";
import "./files.css";

/** The canonical form is another puzzle, to look at, and links are no files. */
type Saved = Exclude<Format, "canonical" | "sudokupad" | "fpuzzles-link">;

const FORMATS: Record<Saved, { extension: string; keepsMoves?: true }> = {
  line: { extension: "txt" },
  grid: { extension: "txt" },
  sdk: { extension: "sdk", keepsMoves: true },
  ss: { extension: "ss", keepsMoves: true },
  csv: { extension: "csv" },
  opensudoku: { extension: "opensudoku" },
  pencilmarks: { extension: "txt", keepsMoves: true },
  sukaku: { extension: "txt", keepsMoves: true },
  fpuzzles: { extension: "json" },
};
const NAMES = Object.keys(FORMATS) as Saved[];
const formatChoice = setting("format", v.picklist(NAMES), "grid");

/** A puzzle or a position in any format that the engine writes, to copy or to save. */
export function SaveDialog({ board, onClose }: { board: LinkedPuzzle; onClose: () => void }) {
  const text = useText("files");
  const [chosen, setFormat] = useSetting(formatChoice);
  // No other format holds rules.
  const offered: Saved[] = isClassic(board) ? NAMES : ["fpuzzles"];
  const format = isClassic(board) ? chosen : "fpuzzles";
  const lang = useLanguage();
  const { value: written, error } = useAnswer([board, format, lang], (signal) =>
    call("write", [board, format, lang], { signal }),
  );
  const { text: value = "", warnings = [] } = written ?? {};
  const warning = warnings.length > 0 && text.warnings({ warnings });
  const { extension, keepsMoves } = FORMATS[format];
  return (
    <Dialog title={text.saveTitle} onClose={onClose}>
      <Choice
        legend={text.format}
        options={offered}
        value={format}
        labelOf={(name) => text.formats[name]}
        onChange={setFormat}
      />
      <CopyBox
        label={text.box}
        value={value}
        note={error || warning || (hasMoves(board) && !keepsMoves && text.givensOnly)}
      >
        <Button inactive={!value} onClick={() => download(`sudoku.${extension}`, value)}>
          {text.saveFile}
        </Button>
      </CopyBox>
    </Dialog>
  );
}
