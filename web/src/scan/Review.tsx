import {
  type CSSProperties,
  type MouseEvent,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";
import type { Sighting } from "#wasm/scan.js";
import { digitOf, symbolOf } from "../board/alphabet";
import { Board } from "../board/Board";
import type { CellView } from "../board/cells";
import { range } from "../board/geometry";
import { layoutOf, puzzleOf } from "../engine/puzzle";
import { plain, useText } from "../i18n";
import { puzzleFields } from "../puzzle/link";
import { useVerdict } from "../puzzle/PuzzleFacts";
import { navigate } from "../route/route";
import { Button } from "../ui/Button";
import { Menu } from "../ui/Menu";
import { useMends } from "./mends";
import { askForPicture, closePicture } from "./opening";
import { cellsRead, doubtAfter, doubtsIn, positionRead, type ReadCell } from "./reading";

const MOST_NAMED = 4;
const MOST_KEYS_A_ROW = 7;

interface ReviewProps {
  sighting: Sighting;
  /** Tells its picture from others. */
  picture: string;
  hasOthers: boolean;
  onFrame: () => void;
}

/** The straightened grid, as an address that a style can use. */
function useStraightened({ pixels, side }: Sighting): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    context?.putImageData(new ImageData(new Uint8ClampedArray(pixels), side), 0, 0);
    setAddress(canvas.toDataURL("image/jpeg", 0.9));
  }, [pixels, side]);
  return address;
}

const viewOf = ({ digit, isGiven }: ReadCell): CellView => ({
  digit,
  origin: isGiven ? "given" : "player",
  marks: 0,
});

/** The picture with its reading over it, to be checked, mended and taken to a hint. */
export function Review({ sighting, picture, hasOthers, onFrame }: ReviewProps) {
  const text = useText("scan");
  const { scan } = sighting;
  const { size, alphabet } = scan;
  const [mends, onMend] = useMends(picture, scan);
  const cells = cellsRead(scan).map((cell, at) => ({ ...cell, ...mends[at] }));
  const doubts = doubtsIn(cells);
  const [cursor, setCursor] = useState(doubts[0]);
  const selected = cursor === undefined ? undefined : cells[cursor];
  const position = positionRead(scan, cells);
  const verdict = useVerdict(puzzleOf(position));
  const isUntouched = position.puzzle === scan.puzzle;
  const isFlawed = verdict ? verdict !== "unique" : isUntouched && !scan.unique;
  const straightened = useStraightened(sighting);

  /** A cell that a person has set is no longer in doubt, and the next digit is for the next that is. */
  const write = (digit: number) => {
    if (cursor === undefined) return;
    onMend(cursor, { digit, isDoubtful: false });
    if (doubts.length > 0) setCursor(doubtAfter(cells, cursor));
  };
  // The second half of a double tap would go to the next cell.
  const press = (digit: number) => (event: MouseEvent) => event.detail < 2 && write(digit);
  const onKey = useEffectEvent(({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    const digit = digitOf(key, size, alphabet);
    const erases = ["Backspace", "Delete", "."].includes(key);
    if ((digit || erases) && !ctrlKey && !metaKey && !altKey && !repeat) write(digit);
  });
  const primary = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    primary.current?.focus({ preventScroll: true });
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  const open = (view: string, ask?: string) => {
    closePicture();
    const isWhole = verdict ? verdict === "unique" : isUntouched && scan.unique;
    navigate({ view, ...puzzleFields(isWhole ? { ...position, unread: [] } : position), ask });
  };
  const named = doubts.slice(0, MOST_NAMED).map((cell) => ({ size, cell }));
  const check =
    doubts.length > named.length
      ? text.check.first({ count: doubts.length, cells: named })
      : text.check.all({ cells: named });
  const count = (isGiven: boolean) =>
    cells.filter((it) => it.digit && it.isGiven === isGiven).length;
  const keys = size + 2;
  const style = {
    "--picture": straightened && `url(${straightened})`,
    "--keys": Math.ceil(keys / Math.ceil(keys / MOST_KEYS_A_ROW)),
  } as CSSProperties;
  return (
    <div className="scan scan-review" style={style}>
      <div className="scan-stage">
        <Board
          // The picture has the lines, so the usual boxes serve for any.
          layout={layoutOf({ puzzle: position.puzzle })}
          cells={cells.map(viewOf)}
          alphabet={alphabet}
          drawing={{ cells: doubts.map((cell) => ({ cell, role: "cover" })) }}
          label={text.board}
          selection={cursor === undefined ? [] : [cursor]}
          onSelect={([cell]) => setCursor(cell)}
          bare
        />
      </div>
      <div className="scan-words" role="status" aria-label={text.result}>
        {verdict && verdict !== "unique" && (
          <p className="scan-refusal">{text.verdicts[verdict]}</p>
        )}
        {doubts.length > 0 && <p>{plain(check)}</p>}
        {doubts.length === 0 && !isFlawed && (
          <p>{text.allClear({ givens: count(true), placed: count(false) })}</p>
        )}
      </div>
      <div
        className="scan-keys"
        role="group"
        aria-label={text.keypad}
        // The board keeps the focus, so that the arrow keys go on working.
        onMouseDown={(event) => event.preventDefault()}
      >
        {range(size).map((at) => (
          <Button
            key={at}
            inactive={!selected}
            aria-pressed={selected?.digit === at + 1}
            onClick={press(at + 1)}
          >
            {symbolOf(at + 1, alphabet)}
          </Button>
        ))}
        <Button icon="erase" label={text.erase} inactive={!selected} onClick={press(0)} />
        <Button
          className="scan-given"
          title={text.givenHelp}
          inactive={!selected?.digit}
          aria-pressed={Boolean(selected?.digit && selected.isGiven)}
          onClick={() => cursor !== undefined && onMend(cursor, { isGiven: !selected?.isGiven })}
        >
          {text.given}
        </Button>
      </div>
      <div className="scan-actions">
        <Menu
          icon="more"
          label={text.more}
          items={[
            { label: text.edit, onSelect: () => open("enter") },
            { label: text.retake, onSelect: () => askForPicture("camera") },
            { label: text.openAnother, onSelect: () => askForPicture("files") },
          ]}
        />
        <Button onClick={onFrame}>{hasOthers ? text.otherGrid : text.corners}</Button>
        <Button
          ref={primary}
          kind="primary"
          onClick={() => (isFlawed ? open("enter") : open("play", "hint"))}
        >
          {isFlawed ? text.edit : text.hint}
        </Button>
      </div>
    </div>
  );
}
