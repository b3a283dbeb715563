import { memo } from "react";
import type { CellView } from "./cells";
import { Digit } from "./Digit";
import { UNIT } from "./look";
import type { Paint } from "./scene";

interface CellProps extends Pick<Paint, "tint" | "lit" | "hasMore">, Omit<CellView, "marks"> {
  cell: number;
  label: string;
  /** The clues that bear on it, in words. */
  description?: string;
  /** Whether its digit is the one that is lit wherever it stands. */
  isEqual: boolean;
  isSelected?: boolean;
  tabIndex?: number;
}

const SQUARE = `${-UNIT / 2} ${-UNIT / 2} ${UNIT} ${UNIT}`;

/** What can be focused, selected and read out. Its digit is its text; the rest is in the picture. */
export const Cell = memo((props: CellProps) => {
  const { digit, origin, lit, isEqual } = props;
  return (
    <div
      role="gridcell"
      className="cell"
      aria-label={props.label}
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
