import { useEffect, useMemo } from "react";
import { amendRoute, currentRoute, useRoute } from "../route/route";
import { useSetting } from "../storage/setting";
import { layoutChoice, layoutFields, type PageLayout, readLayout } from "./layout";

/** How the pages are laid out. The link holds all of it, so that they look the same to everyone. */
export function useLayout() {
  const route = useRoute();
  const [preferred, prefer] = useSetting(layoutChoice);
  const layout = useMemo(() => readLayout(route, preferred), [route, preferred]);
  useEffect(() => {
    if (currentRoute().view === "print") amendRoute(layoutFields(layout));
  }, [layout]);
  const change = (changes: Partial<PageLayout>) => {
    // Only what the reader changed becomes theirs; the rest may be a sender's.
    prefer({ ...preferred, ...changes });
    amendRoute(layoutFields({ ...layout, ...changes }));
  };
  return [layout, change] as const;
}
