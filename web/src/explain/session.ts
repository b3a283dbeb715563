import type { Idea, Layout, Step } from "#wasm";
import { positionOf } from "../board/cells";
import { type LinkedPuzzle, puzzleFields } from "../puzzle/link";
import { shownCells } from "../replay/shown";
import type { Moment, Timeline } from "../replay/timeline";
import type { Replay } from "../replay/useReplay";
import { currentRoute, type Fields, navigate } from "../route/route";
import type { ExplainLink } from "./link";

/** All that the parts of the view share. */
export interface Session extends Timeline {
  linked: LinkedPuzzle;
  layout: Layout;
  link: ExplainLink;
  replay: Replay;
  /** The steps of human logic that are known; none for a search. */
  steps: Step[];
  /** The few that carry the short path. */
  ideas: Idea[];
}

export function cellsShown(session: Session) {
  const { layout, replay, linked } = session;
  return shownCells(layout, session, replay, Boolean(linked.placed || linked.eliminated));
}

/** The position that a board of this session shows. */
export function positionAt(
  { linked, layout, link }: Pick<Session, "linked" | "layout" | "link">,
  cells: Moment["before"],
): LinkedPuzzle {
  const position = positionOf(layout, linked.puzzle, cells);
  // Brute force shows no pencil marks, which does not mean that they are gone.
  const eliminated =
    link.solver === "brute-force" ? (linked.eliminated ?? []) : position.eliminated;
  return { ...linked, ...position, eliminated };
}

export const fieldsAt = (session: Session, cells: Moment["before"]) =>
  puzzleFields(positionAt(session, cells));

/** Starts over from a position, on the same path and with the same techniques switched off. */
export function openAt(position: LinkedPuzzle, fields: Fields = {}) {
  const { path, without } = currentRoute();
  navigate({ ...puzzleFields(position), path, without, ...fields });
}
