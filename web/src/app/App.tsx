import { Suspense, useEffect } from "react";
import { isClassic } from "../engine/puzzle";
import { useInbox } from "../entry/inbox";
import { useText } from "../i18n";
import { openFirstPuzzle, prepareNextPuzzle } from "../puzzle/fresh";
import { BrokenLink, badField, notClassic } from "../puzzle/link";
import { MakingNotice } from "../puzzle/MakingNotice";
import { usePuzzle } from "../puzzle/usePuzzle";
import { useWeighedLink } from "../puzzle/weighing";
import { amendRoute, useRoute } from "../route/route";
import { Scanner } from "../scan/Scanner";
import { Header } from "./Header";
import { Notices } from "./Notices";
import { Trouble } from "./Trouble";
import { isView, VIEWS } from "./views";
import { Welcome } from "./Welcome";
import "./app.css";

function CurrentView() {
  const route = useRoute();
  const { view = "explain", ...others } = route;
  const entry = isView(view) ? VIEWS[view] : undefined;
  const linked = usePuzzle();
  const lacksPuzzle = !linked && entry?.needsPuzzle;
  useEffect(() => {
    if (lacksPuzzle && !route.puzzle) return openFirstPuzzle();
  }, [lacksPuzzle, route]);
  // Drills were once a part of Play.
  const oldDrill = view === "play" ? route.practise : undefined;
  useEffect(() => {
    const drill = {
      view: "learn",
      lesson: oldDrill,
      drill: "1",
      practise: undefined,
      ask: undefined,
    };
    if (oldDrill) amendRoute(drill);
  }, [oldDrill]);
  if (!entry) throw badField("view", view);
  if (entry.isClassicOnly && linked && !isClassic(linked)) throw notClassic(linked);
  // A link that has lost its puzzle must not open another.
  if (lacksPuzzle && Object.keys(others).length > 0) throw new BrokenLink({ kind: "missing" });
  return lacksPuzzle || oldDrill ? null : <entry.Component />;
}

export function App() {
  const route = useRoute();
  const view = route.view && isView(route.view) ? route.view : "explain";
  const text = useText("app");
  const title = text.windowTitle({ view: text.views[view] });
  useInbox();
  useWeighedLink();
  useEffect(prepareNextPuzzle, []);
  useEffect(() => {
    document.title = title;
  }, [title]);
  return (
    <>
      <Header view={view} />
      <main className="main">
        <Notices />
        <Welcome />
        <MakingNotice />
        <Trouble route={route}>
          <Suspense>
            <CurrentView />
          </Suspense>
        </Trouble>
      </main>
      <Scanner />
    </>
  );
}
