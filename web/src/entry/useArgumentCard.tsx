import type { Drawing } from "#wasm";
import { afterMoves, type CellView, positionCells } from "../board/cells";
import { range } from "../board/geometry";
import { puzzleOf } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { frameCount, sceneAt } from "../step/frames";
import { StepText } from "../step/StepText";
import { told } from "../step/told";
import { Progress } from "../ui/Progress";
import { type EntryCard, type EntryContext, lit } from "./cards";
import { call } from "./useFindings";

/** With so few givens nearly everything is a candidate, so only the cells drawn show theirs. */
function markedOnlyIn(cells: CellView[], drawing: Drawing): CellView[] {
  const drawn = new Set(
    [...(drawing.cells ?? []), ...(drawing.candidates ?? [])].map(({ cell }) => cell),
  );
  return cells.map((view, cell) => (drawn.has(cell) ? view : { ...view, marks: 0 }));
}

/** Why the core's givens cannot all be right: them alone, and then each step to the dead end. */
export function useArgumentCard(
  context: EntryContext,
  place: number | undefined,
): EntryCard | undefined {
  const { findings, board, language, text, onPoint, look } = context;
  const core = findings.diagnosis?.core ?? [];
  const puzzle = [...board.puzzle].map((it, cell) => (core.includes(cell) ? it : ".")).join("");
  const setup = { ...puzzleOf(board), puzzle, alphabet: board.alphabet };
  const { layout } = context.drafting;
  const { value: trace, error } = useAnswer(
    place === undefined ? null : [setup, language],
    (signal) => call("argument", [setup, language], { signal, lane: "steps" }),
  );
  if (place === undefined) return undefined;

  const steps = trace?.steps ?? [];
  const places = steps.flatMap((step, at) =>
    range(frameCount(step) + 1).map((frame) => ({ step, at, frame })),
  );
  const here = places[place - 1];
  const goTo = (to: number) => () => look({ at: "argument", place: to });
  const isLast = trace !== undefined && place >= places.length;
  const buttons: Pick<EntryCard, "primary" | "others"> = {
    others: [
      { icon: "previous", label: text.back, inactive: place === 0, onClick: goTo(place - 1) },
    ],
    primary: isLast
      ? { children: text.backToList, onClick: () => look(undefined) }
      : { children: text.next, iconAfter: "next", inactive: !trace, onClick: goTo(place + 1) },
  };
  const cells = steps
    .slice(0, here?.at ?? 0)
    .reduce(
      (before, step) => afterMoves(layout, before, step.place, step.eliminate),
      positionCells(layout, setup),
    );
  if (!here) {
    return {
      title: text.whyNone,
      body: told(
        onPoint,
        setup.rules
          ? text.coreWithRules({ count: core.length })
          : text.coreAlone({ count: core.length }),
        error,
        trace?.result === "partial" && text.noArgument,
      ),
      extra: !trace && !error && (
        <Progress onCancel={() => look(undefined)}>{text.arguing}</Progress>
      ),
      cells: markedOnlyIn(cells, {}),
      drawing: lit("clash", core),
      ...buttons,
    };
  }
  const scene = sceneAt(here.step, here.frame);
  return {
    title: here.step.name,
    aside: text.placeOf({ place, length: places.length }),
    body: <StepText step={here.step} frame={here.frame} onPoint={onPoint} />,
    cells: markedOnlyIn(cells, scene.drawing ?? {}),
    ...scene,
    ...buttons,
  };
}
