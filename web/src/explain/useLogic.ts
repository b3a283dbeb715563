import { useMemo } from "react";
import type { Ending } from "#wasm";
import { positionCells } from "../board/cells";
import { connect } from "../engine/client";
import { layoutOf } from "../engine/puzzle";
import { useStream } from "../engine/useStream";
import { useLanguage } from "../i18n";
import type { LinkedPuzzle } from "../puzzle/link";
import { foldPath, hardestStep } from "../replay/path";
import { momentAt, type Timeline } from "../replay/timeline";
import { conclusionField } from "./anchor";
import type * as calls from "./calls";
import type { ExplainLink } from "./link";

const call = connect<typeof calls>("explain");

export type Logic = ReturnType<typeof useLogic>;

/** The steps of human logic, which arrive as they are found. */
export function useLogic(linked: LinkedPuzzle, link: ExplainLink) {
  const { path, without, why, first } = link;
  const options = { lang: useLanguage(), path, without, notation: "eureka" } as const;
  const { items, ...run } = useStream<calls.News, Ending>(
    link.solver === "logic" ? [linked, options, why, first] : null,
    (how) => call("logicNews", [linked, options, { why, first }], { ...how, lane: "steps" }),
  );
  const steps = useMemo(() => items.flatMap(({ step }) => step ?? []), [items]);
  // Whoever is waiting for the plan has a valid step to read meanwhile.
  const offered = !run.end && link.step === steps.length + 1 ? items.at(-1)?.draft : undefined;
  const layout = layoutOf(linked);
  const isAskedFor = offered && link.concludes === conclusionField(offered, layout.size);
  const draft = isAskedFor || !link.concludes ? offered : undefined;
  const at = Math.min(link.step, steps.length + (draft ? 1 : 0));
  const start = useMemo(() => positionCells(layout, linked), [layout, linked]);
  const moment = useMemo(
    () => momentAt(layout, start, draft ? [...steps, draft] : steps, at),
    [layout, start, steps, draft, at],
  );
  const ratings = steps.map(({ rating = 0 }) => rating);
  const isWhole = run.value?.result !== "partial" || run.value.stop === "slice";
  const hardest = run.end === "done" && isWhole ? hardestStep(ratings) : undefined;
  const timeline: Timeline = {
    run: { ...run, length: steps.length },
    moment,
    rows: foldPath(steps, at, hardest),
    ratings,
    hardest,
    answer: items.find((item) => item.answer)?.answer,
  };
  return {
    ...timeline,
    steps,
    ideas: items.at(-1)?.ideas ?? [],
    unknown: items.find((item) => item.unknown)?.unknown,
    momentAt: (step: number) => momentAt(layout, start, steps, step),
  };
}
