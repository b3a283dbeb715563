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
import { OpenLink } from "./OpenLink";
import { call } from "./useFindings";
import "./files.css";

/** The canonical form is another puzzle, to look at. */
type Saved = Exclude<Format, "canonical">;

const FORMATS: Record<Saved, { extension?: string; site?: string; keepsMoves?: true }> = {
  line: { extension: "txt" },
  grid: { extension: "txt" },
  sdk: { extension: "sdk", keepsMoves: true },
  ss: { extension: "ss", keepsMoves: true },
  csv: { extension: "csv" },
  opensudoku: { extension: "opensudoku" },
  pencilmarks: { extension: "txt", keepsMoves: true },
  sukaku: { extension: "txt", keepsMoves: true },
  fpuzzles: { extension: "json" },
  sudokupad: { site: "SudokuPad" },
  "fpuzzles-link": { site: "f-puzzles" },
};
const NAMES = Object.keys(FORMATS) as Saved[];
const WITH_RULES: Saved[] = ["fpuzzles", "sudokupad", "fpuzzles-link"];
const formatChoice = setting("format", v.picklist(NAMES), "grid");

/** A puzzle or a position in any format that the engine writes, to copy, to save or to open elsewhere. */
export function SaveDialog({ board, onClose }: { board: LinkedPuzzle; onClose: () => void }) {
  const text = useText("files");
  const [chosen, setFormat] = useSetting(formatChoice);
  const offered = isClassic(board) ? NAMES : WITH_RULES;
  const format = offered.includes(chosen) ? chosen : "fpuzzles";
  const lang = useLanguage();
  const { value: written, error } = useAnswer([board, format, lang], (signal) =>
    call("write", [board, format, lang], { signal }),
  );
  const { text: value = "", warnings = [] } = written ?? {};
  const warning = warnings.length > 0 && text.warnings({ warnings });
  const { extension, site, keepsMoves } = FORMATS[format];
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
        {site ? (
          <OpenLink link={value} site={site} />
        ) : (
          <Button inactive={!value} onClick={() => download(`sudoku.${extension}`, value)}>
            {text.saveFile}
          </Button>
        )}
      </CopyBox>
    </Dialog>
  );
}
