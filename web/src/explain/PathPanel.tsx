import { isClassic } from "../engine/puzzle";
import { useText } from "../i18n";
import { PATHS, pathChoice, pathField } from "../puzzle/way";
import { Path } from "../replay/Path";
import { currentRoute } from "../route/route";
import { Menu } from "../ui/Menu";
import { Progress } from "../ui/Progress";
import { SOLVERS } from "./link";
import { openAt, type Session } from "./session";
import { wayBackIn } from "./wayBack";

export function SolverMenu({ session: { linked, link } }: { session: Session }) {
  const [text, replayText] = [useText("explain"), useText("replay")];
  if (!isClassic(linked)) return null;
  const items = SOLVERS.map((solver) => ({
    label: replayText.solvers[solver],
    checked: solver === link.solver,
    onSelect: () => openAt(linked, { solver: solver === "logic" ? undefined : solver }),
  }));
  return (
    <Menu kind="quiet" iconAfter="down" items={items}>
      {text.solver[link.solver]}
    </Menu>
  );
}

/** The switch between the short path and the simplest. The choice is kept for later puzzles. */
export function PathMenu({ session: { linked, link } }: { session: Session }) {
  const text = useText("explain");
  if (link.solver !== "logic") return null;
  const items = PATHS.map((path) => ({
    label: text.paths[path],
    checked: path === link.path,
    onSelect() {
      pathChoice.set(path);
      const route = currentRoute();
      const question = route.why ? { why: route.why, ...wayBackIn(route) } : {};
      if (path !== link.path) openAt(linked, { path: pathField(path), ...question });
    },
  }));
  return (
    <Menu kind="quiet" iconAfter="down" items={items}>
      {text.paths[link.path]}
    </Menu>
  );
}

/** The list of steps, with the search for more. */
export function PathPanel({ session, onPick }: { session: Session; onPick?: () => void }) {
  const replayText = useText("replay");
  const { run, replay } = session;
  const pick = (step: number) => {
    replay.go(step);
    onPick?.();
  };
  return (
    <>
      <Path timeline={session} onPick={pick} />
      {!run.end && !replay.isWaiting && (
        <Progress onCancel={run.stop}>{replayText.looking({ found: run.length })}</Progress>
      )}
    </>
  );
}
