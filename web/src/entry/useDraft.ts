import { useEffect, useEffectEvent, useMemo } from "react";
import { layoutOf } from "../engine/puzzle";
import { useLanguage } from "../i18n";
import { type LinkedPuzzle, puzzleFields } from "../puzzle/link";
import { usePuzzle } from "../puzzle/usePuzzle";
import { currentRoute, navigate } from "../route/route";
import { setting, useSetting } from "../storage/setting";
import { tabShelf } from "../storage/shelf";
import {
  boardOf,
  DraftHistory,
  draftOf,
  type Edit,
  edited,
  isBlank,
  NO_EDITS,
  wound,
} from "./draft";

/** Each tab has an entry of its own. A new tab starts from the one that was last changed. */
const latest = setting("entry", DraftHistory, NO_EDITS);
const stored = setting("entry", DraftHistory, latest.get(), tabShelf);
stored.set(stored.get());
stored.subscribe(() => latest.set(stored.get()));

const currentDraft = () => draftOf(stored.get());

/** Makes an edit, and gives the history that results. Made `upon` an earlier one, it replaces those since. */
export function editDraft(change: Edit, upon = stored.get()) {
  // Among other rules, an unfinished change could fall on another clue.
  stored.set(edited(upon, change.rules ? { unfinished: {}, ...change } : change));
  return stored.get();
}

const linkOf = (linked: LinkedPuzzle) => JSON.stringify(puzzleFields(linked));

const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
const wasReloaded = arrival?.type === "reload" && arrival.name.includes("view=enter");
/** The address is written lazily, so after a reload it may be a keystroke behind the store. */
let staleLink = wasReloaded && stored.get().cursor > 0 ? currentRoute() : undefined;

/**
 * What has been entered. The link follows it, so that Share and the other views have it; and a
 * link that brings another puzzle is taken as an edit.
 */
export function useDraft() {
  const [history] = useSetting(stored);
  const draft = useMemo(() => draftOf(history), [history]);
  const [linked, language] = [usePuzzle(), useLanguage()];
  // Rules that the engine refuses must not reach the draft, which outlasts the link.
  if (linked) layoutOf(linked, language);

  const mirror = useEffectEvent(() => {
    const now = currentDraft();
    navigate({ view: "enter", ...(isBlank(now) ? {} : puzzleFields(now)) }, { replace: true });
  });
  useEffect(() => {
    const isNews =
      linked && currentRoute() !== staleLink && linkOf(linked) !== linkOf(currentDraft());
    if (isNews) editDraft(boardOf(linked));
    staleLink = undefined;
    mirror();
  }, [linked]);
  useEffect(() => stored.subscribe(() => mirror()), []);

  return {
    draft,
    layout: layoutOf(draft, language),
    history,
    edit: editDraft,
    wind: (by: number) => stored.set(wound(stored.get(), by)),
  };
}

export type Drafting = ReturnType<typeof useDraft>;
