import { useEffect, useRef } from "react";
import type { Moment, Place } from "../replay/timeline";
import { amendRoute, currentRoute, type Fields, navigate, useRoute } from "../route/route";
import {
  anchorFields,
  fromAnchor,
  hasAnchor,
  NO_ANCHOR,
  nearestStep,
  seeksNearest,
} from "./anchor";
import { placeFields, wayFields } from "./link";
import { positionAt, type Session } from "./session";
import type { Logic } from "./useLogic";

/** Keeps the link true to the screen, and returns the way to move to another place. */
export function useLink(context: Pick<Session, "linked" | "layout" | "link">, logic: Logic) {
  const { link } = context;
  const route = useRoute();
  const isLogic = link.solver === "logic";
  const isDone = isLogic && logic.run.end === "done";
  const anchorOf = ({ step, before }: Moment): Fields =>
    isLogic && step ? anchorFields(positionAt(context, before), step) : NO_ANCHOR;
  const placed = (place: Place) => ({
    ...placeFields(place),
    ...anchorOf(logic.momentAt(place.step)),
  });

  /** The anchor that this tab wrote for a step shown during planning. The plan may replace it. */
  const drafted = useRef<Fields>(undefined);
  const isBound =
    Boolean(route.concludes) && !(drafted.current && hasAnchor(route, drafted.current));
  const isStepped = isLogic && link.step > 0;
  const isSeeking = isStepped && seeksNearest(route);
  const isSettled = isStepped && !isSeeking && (link.step <= logic.run.length || isDone);
  const isDraft = isStepped && !isSeeking && !isBound && logic.moment.at > logic.run.length;
  const shown = isSettled ? logic.momentAt(link.step) : isDraft && logic.moment;
  const anchor = shown ? anchorOf(shown) : undefined;
  const isRecalled = link.first !== undefined && link.step === 1;
  const hasMoved = anchor && isBound && !isRecalled && !hasAnchor(route, anchor);
  const elsewhere = hasMoved ? fromAnchor(route) : undefined;

  const before = (step: number) => positionAt(context, logic.momentAt(step).before);
  const path = { steps: logic.steps, isWhole: isDone };
  const step = isSeeking ? nearestStep(route, path, before) : undefined;
  const nearest =
    step !== undefined && placed({ step, frame: step === link.step ? link.frame : 0 });
  // A move that ends the puzzle leaves no first step to show.
  const lacksFirstStep = isDone && link.step === 1 && logic.run.length === 0;
  useEffect(() => {
    if (currentRoute() !== route) return;
    if (elsewhere) return navigate(elsewhere, { replace: true });
    if (anchor) drafted.current = isDraft ? anchor : undefined;
    const unstepped = lacksFirstStep && { step: undefined };
    amendRoute({ ...wayFields(link), ...anchor, ...nearest, ...unstepped });
  });

  return (place: Place) => {
    // Another puzzle's link may have arrived, and not yet be on screen.
    const { puzzle, rules } = currentRoute();
    if (puzzle !== route.puzzle || rules !== route.rules) return;
    amendRoute({ ...wayFields(link), ...placed(place) });
  };
}
