import { memo } from "react";
import type { Alphabet } from "#wasm";
import { type TextOf, useText } from "../i18n";
import { symbolOf } from "./alphabet";
import { type CellView, digitsIn } from "./cells";
import { Digit } from "./Digit";
import { UNIT } from "./look";
import type { Paint } from "./scene";

interface CellProps extends Pick<Paint, "tint" | "lit" | "hasMore">, CellView {
  cell: number;
  size: number;
  alphabet: Alphabet | undefined;
  /** The clues that bear on it, in words. */
  description?: string;
  /** What the player has added to it, in words. */
  jotted?: string;
  /** Whether its digit is the one that is lit wherever it stands. */
  isEqual: boolean;
  isSelected?: boolean;
  tabIndex?: number;
}

const SQUARE = `${-UNIT / 2} ${-UNIT / 2} ${UNIT} ${UNIT}`;

function labelOf({ cell, size, digit, origin, marks, alphabet }: CellProps, text: TextOf<"board">) {
  const place = { row: Math.floor(cell / size) + 1, column: (cell % size) + 1 };
  if (digit) return text.cell[origin]({ ...place, symbol: symbolOf(digit, alphabet) });
  const symbols = digitsIn(marks).map((mark) => symbolOf(mark, alphabet));
  return marks
    ? text.cell.marked({ ...place, symbols: symbols.join(" ") })
    : text.cell.empty(place);
}

/** What can be focused, selected and read out. Its digit is its text; the rest is in the picture. */
export const Cell = memo((props: CellProps) => {
  const { digit, origin, lit, isEqual } = props;
  const text = useText("board");
  const label = labelOf(props, text);
  return (
    <div
      role="gridcell"
      className="cell"
      aria-label={props.jotted ? text.jotted({ label, sentences: props.jotted }) : label}
      aria-description={props.description || undefined}
      aria-selected={props.isSelected}
      tabIndex={props.tabIndex}
      data-cell={props.cell}
      data-role={lit ?? props.tint}
      data-lit={lit && ""}
      data-more={props.hasMore ? "" : undefined}
    >
      {digit > 0 && (
        <svg
          className="picture digit"
          viewBox={SQUARE}
          aria-hidden="true"
          data-origin={origin}
          data-equal={isEqual}
        >
          <Digit {...{ digit, origin, lit, isEqual }} />
        </svg>
      )}
    </div>
  );
});
