import type { CSSProperties, ReactNode } from "react";
import type { Alphabet } from "#wasm";
import { symbolOf } from "../board/alphabet";
import { bitOf } from "../board/cells";
import { range } from "../board/geometry";
import { useText } from "../i18n";
import { Button, type ButtonProps, pressOnce } from "../ui/Button";
import { useShort } from "../ui/usePhone";
import "./keypad.css";

interface KeypadProps {
  size: number;
  alphabet?: Alphabet;
  onDigit: (digit: number) => void;
  onErase: () => void;
  /** Digits to show as used up, as pencil-mark bits. They can still be pressed. */
  finished?: number;
  /** Makes the keys write pencil marks, and shows these as written: a small cell may not. */
  notes?: number;
  /** More for the key of a digit, or of 0 for Erase. */
  keyOf?: (digit: number) => ButtonProps;
  /** The tools: on a short screen, four keys. */
  children: ReactNode;
}

/** Up to this size, the tools of a short screen stand beside the digits; above it, after them. */
const LARGEST_WITH_TOOLS_BESIDE = 14;
const [MOST_COLUMNS, TOOL_COLUMNS, TOOLS] = [7, 2, 4];

/** Keys a row, and how many Erase spans, so that the rows are full and no key is under 44 px. */
function arrange(size: number, isShort: boolean) {
  const keys = size + 1;
  if (isShort && size > LARGEST_WITH_TOOLS_BESIDE) {
    return {
      tools: "after",
      columns: MOST_COLUMNS,
      erase: MOST_COLUMNS - TOOLS - (size % MOST_COLUMNS),
    };
  }
  const rows = isShort
    ? Math.max(2, Math.ceil(keys / (MOST_COLUMNS - TOOL_COLUMNS)))
    : Math.ceil(keys / MOST_COLUMNS);
  const columns = Math.ceil(keys / rows);
  return { tools: isShort ? "beside" : "above", columns, erase: columns - (size % columns) };
}

export function Keypad(props: KeypadProps) {
  const { size, alphabet, onDigit, onErase, finished = 0, notes, keyOf } = props;
  const text = useText("writing");
  const { tools, columns, erase } = arrange(size, useShort());
  return (
    <div className="pad" data-tools={tools}>
      {props.children}
      <div
        role="group"
        aria-label={text.keypad}
        className="keypad"
        style={{ "--columns": columns, "--erase": erase } as CSSProperties}
        data-notes={notes !== undefined}
        // The board keeps the focus, so that the arrow keys go on working.
        onMouseDown={(event) => event.preventDefault()}
        onKeyDown={pressOnce}
      >
        {range(size).map((at) => (
          <Button
            key={at}
            data-finished={Boolean(finished & bitOf(at + 1))}
            aria-pressed={notes === undefined ? undefined : Boolean(notes & bitOf(at + 1))}
            onClick={() => onDigit(at + 1)}
            {...{ children: symbolOf(at + 1, alphabet), ...keyOf?.(at + 1) }}
          />
        ))}
        <Button
          className="keypad-erase"
          icon="erase"
          label={text.erase}
          onClick={onErase}
          {...keyOf?.(0)}
        />
      </div>
    </div>
  );
}
