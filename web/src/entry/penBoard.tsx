import type { Layout } from "#wasm";
import type { Stroke, Stroking } from "../board/useStroke";
import { Ghost, layoutUnder } from "../clues/Ghost";
import { afterStroke } from "../clues/gestures";
import { isOnBoard } from "../clues/places";
import type { Pen } from "./usePen";

/** What the board shows and does while a tool is held. The cursor follows each stroke. */
export function penBoard(
  { work, takeUp }: Pen,
  layout: Layout,
  moveTo: (cell: number) => void,
): { layout: Layout; stroking: Stroking } {
  const { size } = layout;
  const onStroke = (stroke: Stroke) => {
    const end = stroke.path.findLast((it) => isOnBoard(it, size));
    if (end) moveTo(end.y * size + end.x);
    (work?.draw ?? takeUp)(stroke);
  };
  if (!work) return { layout, stroking: { onStroke, overlay: () => null } };
  const { desk, fault } = work;
  const overlay = (stroke: Stroke | undefined) => (
    <Ghost
      tool={desk.tool}
      hand={stroke ? afterStroke(desk, stroke) : desk}
      size={size}
      isWrong={!stroke && Boolean(fault?.isWrong)}
    />
  );
  return {
    layout: layoutUnder(layout, desk.tool, desk.clue.parts),
    stroking: { onStroke, overlay },
  };
}
