import { type ReactNode, useEffect } from "react";
import type { Stroke } from "../board/useStroke";
import { typedField } from "../clues/tools";
import { useText } from "../i18n";
import { useKeys } from "../keys/useKeys";
import { Button } from "../ui/Button";
import { Keypad } from "../writing/Keypad";
import { focusBoard, useWritingKeys } from "../writing/useWritingKeys";
import type { Pen, Work } from "./usePen";
import type { Typing } from "./useTyping";

/** Whether each clue needs a number of its own, which earns the keypad its room. */
export function hasKeypad(work: Work | undefined) {
  const field = work && typedField(work.desk.tool);
  return field !== undefined && !field.lasts;
}

interface PenPadProps {
  pen: Pen;
  typing: Typing;
  size: number;
  onStroke: (stroke: Stroke) => void;
  /** The tools, with a key of the pad's among them. */
  tools: (key: ReactNode) => ReactNode;
}

/** Just off a cell's centre, so that the nearest border is its right and the nearest corner below that. */
const AIM = { x: 0.52, y: 0.51 };

/** The keypad and the keys while a tool is held. Figures go to the clue in hand. */
export function PenPad({ pen: { work }, typing, size, onStroke, tools }: PenPadProps) {
  const [text, writingText] = [useText("clues"), useText("writing")];
  const tool = work?.desk.tool;
  useEffect(() => focusBoard(), [tool?.key]);

  const field = tool && typedField(tool);
  const value = (field && work?.desk.clue.entries[field.key]) ?? "";
  const write = (typed: string) => field && work?.enter(field, typed);
  const type = (figure: number) => write((work?.typedIn === field?.key ? value : "") + figure);
  const erase = () => (value ? write(value.slice(0, -1).trimEnd()) : undefined);
  const tap = (adds: boolean) => {
    const cell = typing.cursor ?? 0;
    const [x, y] = [cell % size, Math.floor(cell / size)];
    onStroke({ at: { x: x + AIM.x, y: y + AIM.y }, path: [{ x, y }], adds });
  };
  useWritingKeys({
    size: 10,
    alphabet: "0-F",
    onDigit: (digit) => type(digit - 1),
    onErase: ({ key }) => (key === "Backspace" && field ? erase() : work?.remove()),
    onWind: typing.wind,
  });
  const lettered = tool?.fields.filter(({ letters }) => letters.length > 0) ?? [];
  useKeys([
    {
      keys: [" ", "Shift+ "],
      shown: text.keys.space,
      label: text.keys.tap,
      run: (it) => tap(it.shiftKey),
    },
    {
      keys: ["Left", "Up", "Down", "Right"].map((it) => `Shift+Arrow${it}`),
      shown: "Shift + ← ↑ ↓ →",
      label: text.keys.drag,
      run: focusBoard,
    },
    { keys: ["Enter"], label: text.nextClue, run: () => work?.next() },
    ...lettered.map((it) => ({
      keys: it.letters.map((letter) => letter.toLowerCase()),
      label: text.keys.letter,
      run: ({ key }: KeyboardEvent) => work?.enter(it, key.toUpperCase()),
    })),
  ]);

  if (!hasKeypad(work))
    return (
      <div className="pad" data-tools="above">
        {tools(null)}
      </div>
    );
  const zero = { children: "0", icon: undefined, label: undefined, className: "pen-zero" };
  return (
    <Keypad size={9} onDigit={type} onErase={() => type(0)} keyOf={(it) => (it ? {} : zero)}>
      {tools(<Button icon="erase" label={writingText.erase} onClick={erase} />)}
    </Keypad>
  );
}
