import { lazy, Suspense, useRef, useState } from "react";
import type { Step } from "#wasm";
import { afterMoves } from "../board/cells";
import { useText } from "../i18n";
import { practise } from "../learn/practise";
import { useCopyPicture } from "../picture/useCopyPicture";
import type { LinkedPuzzle } from "../puzzle/link";
import { currentRoute, navigate } from "../route/route";
import { frameCount, sceneAt } from "../step/frames";
import { Button } from "../ui/Button";
import { Menu, type MenuItem } from "../ui/Menu";
import { useShort } from "../ui/usePhone";
import { useScoped } from "../ui/useScoped";
import { useWidth } from "../ui/useWidth";
import { placeFields } from "./link";
import { cellsShown, fieldsAt, openAt, positionAt, type Session } from "./session";
import type { Switches } from "./useSwitches";
import { fieldsBack } from "./wayBack";

const EurekaDialog = lazy(() => import("./EurekaDialog"));
const LessonDialog = lazy(() => import("../learn/LessonDialog"));
const MovesDialog = lazy(() => import("../learn/MovesDialog"));

/** How many of the first actions fit in a row beside the menu, going by the length of their labels. */
function howManyFit(actions: MenuItem[], width: number): number {
  const [letterPx, buttonPx, menuPx] = [7.2, 36, 44];
  let left = width - menuPx;
  return actions.filter(({ label }) => {
    left -= label.length * letterPx + buttonPx;
    return left >= 0;
  }).length;
}

/** What can be done at this step: the likeliest as buttons, the rest in a menu. */
export function Actions({ session, switches }: { session: Session; switches: Switches }) {
  const [text, learnText, replayText] = [useText("explain"), useText("learn"), useText("replay")];
  const { link, linked, moment, replay } = session;
  const [lessonOn, setLessonOn] = useState<string>();
  const [movesIn, setMovesIn] = useScoped<LinkedPuzzle>(linked);
  const [showsEureka, setShowsEureka] = useState(false);
  // Only the steps of logic are rated, and only they have lessons.
  const technique = moment.step?.rating === undefined ? undefined : moment.step.technique;
  const isLogic = link.solver === "logic";
  const { off } = switches;

  const action = (label: string, open: () => void): MenuItem => ({
    label,
    onSelect() {
      replay.pause();
      open();
    },
  });
  const learning = technique
    ? [
        action(learnText.lesson, () => setLessonOn(technique)),
        action(learnText.practise, () => practise(technique)),
      ]
    : [];
  const play = action(text.playFromHere, () =>
    navigate({ view: "play", ...fieldsAt(session, moment.before) }),
  );
  const moves = action(learnText.otherMoves, () => setMovesIn(positionAt(session, moment.before)));
  const techniques = action(
    off ? learnText.techniquesOff({ count: off }) : learnText.techniques,
    switches.open,
  );
  const whole = action(text.wholeSolution, () =>
    openAt(linked, { ...fieldsBack(currentRoute()), ...placeFields(link.from) }),
  );
  const eureka = action(text.eureka, () => setShowsEureka(true));
  const picture = useCopyPicture();
  const copy = action(picture.label, () =>
    picture.copy(linked, { cells: cellsShown(session), ...sceneAt(moment.step, replay.frame) }),
  );
  const all = [
    ...(link.why === undefined ? [] : [whole]),
    ...learning,
    ...(moment.step ? [moves, play, techniques] : [play, techniques, moves]),
    ...(session.steps.length > 0 ? [eureka] : []),
  ].filter((item) => isLogic || (item !== moves && item !== techniques));
  const row = useRef<HTMLDivElement>(null);
  const width = useWidth(row);
  const isShort = useShort();
  const shown = isShort || replay.frame > 0 ? 0 : howManyFit(all, width);
  const [lesson] = learning;

  const makeMove = ({ place, eliminate }: Step) =>
    openAt(positionAt(session, afterMoves(session.layout, moment.before, place, eliminate)), {
      step: "1",
    });

  return (
    <div ref={row} className="step-actions">
      {replay.frame > 0 && (
        <>
          <Button
            label={replayText.skipArgument}
            inactive={replay.isAtEnd}
            onClick={() => replay.skip(1)}
          >
            {replayText.skip}
          </Button>
          {!isShort && (
            <span className="note part">
              {learnText.partOf({ frame: replay.frame, frames: frameCount(moment.step) })}
            </span>
          )}
        </>
      )}
      {isShort && replay.frame === 0 && (
        <Button
          icon="help"
          label={learnText.lesson}
          inactive={!lesson}
          onClick={lesson?.onSelect}
        />
      )}
      {all.slice(0, shown).map(({ label, onSelect }) => (
        <Button key={label} onClick={onSelect}>
          {label}
        </Button>
      ))}
      <Menu
        className="step-more"
        icon="more"
        label={text.moreHere}
        items={[...all.slice(shown), copy]}
      />
      {picture.notice}
      <Suspense>
        {lessonOn && <LessonDialog technique={lessonOn} onClose={() => setLessonOn(undefined)} />}
        {movesIn && (
          <MovesDialog
            position={movesIn}
            without={link.without}
            onMake={makeMove}
            onClose={() => setMovesIn()}
          />
        )}
        {showsEureka && <EurekaDialog session={session} onClose={() => setShowsEureka(false)} />}
      </Suspense>
    </div>
  );
}
