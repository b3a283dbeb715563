import { useState } from "react";
import type { Alphabet } from "#wasm";
import { symbolOf } from "../board/alphabet";
import { isPartlyRead } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { type TextOf, useText } from "../i18n";
import type { LinkedPuzzle } from "../puzzle/link";
import { Dialog } from "../ui/Dialog";
import type { sumsOf } from "./calls";
import { call } from "./engine";
import { useOption } from "./settings";
import { type Claims, type Sheet, unmarked } from "./sheet";
import "./sums.css";

type Found = NonNullable<ReturnType<typeof sumsOf>>;

export interface Sums extends Found {
  alphabet?: Alphabet;
  isAsRead: boolean;
}

/** The total and the combinations of the selection, or of the cage that its one cell is in. */
export function useSums(
  position: LinkedPuzzle & Claims,
  sheet: Sheet,
  selection: readonly number[],
  hasOwnNotes: boolean,
): Sums | undefined {
  const { alphabet, rules } = position;
  // Letters, or digits from 0, have no total unless clues give them one.
  const hasTotal = rules ? selection.length > 0 : selection.length > 1 && alphabet?.startsWith("1");
  const isWanted = useOption("sums") && hasTotal;
  const cells = [...selection].sort((a, b) => a - b);
  const key = [cells, sheet.digits, sheet.struck, hasOwnNotes && sheet.notes];
  const { value, error } = useAnswer(isWanted ? key : null, (signal) =>
    call("sumsOf", [position, cells, hasOwnNotes ? unmarked(sheet) : []], { signal, lane: "play" }),
  );
  // The last answer stays for the moment that the next takes, so that nothing flickers.
  const [kept, keep] = useState<Found | null>(null);
  const found = !isWanted || error ? null : value === undefined ? kept : value;
  if (found !== kept) keep(found);
  return found ? { ...found, alphabet, isAsRead: isPartlyRead(position) } : undefined;
}

function totalOf({ cells, least, most, sets }: Sums, text: TextOf<"play">) {
  const count = cells.length;
  if (sets?.length === 0) return text.nothingFits({ count });
  return least === most ? text.total({ count, total: least }) : text.totals({ count, least, most });
}

/** Those that the centre marks still allow come first, and the others are struck through. */
function Sets({ sums: { sets = [], marked = sets, alphabet } }: { sums: Sums }) {
  const spelt = (set: number[]) =>
    set.map((digit) => symbolOf(digit, alphabet)).join(alphabet === "1-16" ? "+" : "");
  const open = marked.map(spelt);
  const closed = sets.map(spelt).filter((set) => !open.includes(set));
  const shown = [
    ...open.map((set) => <span key={set}>{set}</span>),
    ...closed.map((set) => <s key={set}>{set}</s>),
  ];
  return shown.flatMap((set) => [set, " "]);
}

export function SumsList({ sums }: { sums: Sums }) {
  const text = useText("play");
  const { sets, marked = sets, isAsRead } = sums;
  return (
    <div className="play-sums">
      <b>{totalOf(sums, text)}</b>
      <p className="play-sets">
        <Sets sums={sums} />
      </p>
      {!sets && <p className="note">{text.tooManySets}</p>}
      {marked?.length !== sets?.length && <p className="note">{text.struckSets}</p>}
      {isAsRead && <p className="note">{text.sumsAsRead}</p>}
    </div>
  );
}

/** On a phone, as much as fits above the board, and the rest at a press. */
export function SumsLine({ sums }: { sums: Sums }) {
  const text = useText("play");
  const [isOpen, setOpen] = useState(false);
  const { least, most, sets, isAsRead } = sums;
  const short =
    least === most ? text.shortTotal({ total: least }) : text.shortTotals({ least, most });
  return (
    <>
      <button
        type="button"
        className="play-sums-line"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {isAsRead && `${text.asRead} `}
        <b>{sets?.length === 0 ? totalOf(sums, text) : short}</b> <Sets sums={sums} />
      </button>
      {isOpen && (
        <Dialog title={text.combinations} onClose={() => setOpen(false)}>
          <SumsList sums={sums} />
        </Dialog>
      )}
    </>
  );
}
