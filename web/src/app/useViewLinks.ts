import { useEffect } from "react";
import * as v from "valibot";
import { onOwnPath } from "../puzzle/way";
import { type Fields, useRoute } from "../route/route";
import { setting, useSetting } from "../storage/setting";
import { tabShelf } from "../storage/shelf";
import type { ViewName } from "./views";

const Link = v.record(v.string(), v.optional(v.string()));
const Visits = v.object({ puzzle: Link, views: v.record(v.string(), Link) });
type Visits = v.InferOutput<typeof Visits>;

/** The puzzle last seen in this tab, and where each view was left since it was opened. */
const kept = setting("visits", Visits, { puzzle: {}, views: {} }, tabShelf);

function visited(before: Visits, route: Fields): Visits {
  const { view = "explain", puzzle, rules, alphabet } = route;
  const isAnother = puzzle && (puzzle !== before.puzzle.puzzle || rules !== before.puzzle.rules);
  const isEmpty = Object.keys(route).every((field) => field === "view");
  return {
    puzzle: puzzle ? { puzzle, rules, alphabet } : before.puzzle,
    views: { ...(isAnother ? {} : before.views), ...(isEmpty ? {} : { [view]: route }) },
  };
}

/** The link to each view: to where it was left, or else to the start of the puzzle last seen. */
export function useViewLinks() {
  const route = useRoute();
  const { puzzle, views } = visited(useSetting(kept)[0], route);
  useEffect(() => kept.set(visited(kept.get(), route)), [route]);
  // Entry keeps its own puzzle, which one in the link would replace.
  return (view: ViewName): Fields => {
    if (view === "enter") return { view };
    return views[view] ?? (view === "learn" ? { view } : onOwnPath({ view, ...puzzle }));
  };
}
