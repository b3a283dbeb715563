import { type ReactNode, useMemo, useState } from "react";
import type { TechniqueEntry } from "#wasm";
import { Board } from "../board/Board";
import { range } from "../board/geometry";
import { layoutOf } from "../engine/puzzle";
import { useText } from "../i18n";
import { cellsAt } from "../learn/Example";
import { LessonBody } from "../learn/LessonBody";
import { practise } from "../learn/practise";
import { useLesson } from "../learn/useLesson";
import { hashOf, navigate } from "../route/route";
import { DRILLS, earn, useProgress } from "../storage/progress";
import { shelf } from "../storage/shelf";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Progress } from "../ui/Progress";
import { Switch } from "../ui/Switch";
import { type Heading, lessonLink, playPuzzleFor, RULES, trackLink } from "./lessons";

function Page({ lesson, children }: { lesson: Heading; children: ReactNode }) {
  const text = useText("course");
  return (
    <article className="course course-lesson">
      <div className="course-head">
        <a href={hashOf(trackLink(lesson.track))} aria-label={text.contents} title={text.contents}>
          <Icon name="previous" />
        </a>
        <h2>{lesson.name}</h2>
      </div>
      {children}
    </article>
  );
}

const MIDDLE = 40;

/** The rules and the words that the lessons use, on a board that shows what any cell sees. */
export function RulesLesson({ lesson, next }: { lesson: Heading; next?: Heading }) {
  const text = useText("course");
  const position = useLesson(next?.id ?? "").value?.example;
  const [cell, setCell] = useState(MIDDLE);
  const [hasMarks, setMarks] = useState(false);
  const layout = position && layoutOf(position);
  const cells = useMemo(
    () => position && cellsAt(layoutOf(position), position, !hasMarks),
    [position, hasMarks],
  );
  const houses = layout?.houses
    .filter((it) => it.cells.includes(cell))
    .map(({ house, index }) => ({ house, index, role: "base" }) as const);
  const finish = () => {
    earn(shelf, RULES, { drills: DRILLS });
    if (next) navigate(lessonLink(next.id));
  };
  return (
    <Page lesson={lesson}>
      <p className="lesson-text">{text.rulesGoal}</p>
      <div className="course-rules">
        {layout && cells && (
          <Board
            layout={layout}
            cells={cells}
            drawing={{ houses }}
            selection={[cell]}
            onSelect={([chosen = cell]) => setCell(chosen)}
          />
        )}
        <div>
          <p className="lesson-text">{text.rulesHouses}</p>
          <p className="lesson-text">{text.rulesCandidates}</p>
          <Switch checked={hasMarks} onChange={setMarks}>
            {text.showCandidates}
          </Switch>
        </div>
      </div>
      <div className="actions">
        <Button kind="primary" iconAfter="next" onClick={finish}>
          {text.nextLesson}
        </Button>
      </div>
    </Page>
  );
}

export function TechniqueLesson({ entry, next }: { entry: TechniqueEntry; next?: Heading }) {
  const text = useText("course");
  const { id, isSingle, isExotic } = entry;
  const { value: lesson, error } = useLesson(id);
  const done = useProgress()[id]?.drills ?? 0;
  return (
    <Page lesson={entry}>
      {error && <p role="alert">{error}</p>}
      {!lesson && !error && <Progress>{text.opening}</Progress>}
      {lesson && (
        <>
          <LessonBody lesson={lesson} isUnmarked={isSingle} />
          <p className="note">{isExotic ? text.exoticPuzzle : text.rarePuzzle}</p>
          <div className="actions">
            <Button onClick={() => playPuzzleFor(id)}>
              {isExotic ? text.puzzleHolding : text.puzzleNeeding}
            </Button>
            {next && (
              <Button iconAfter="next" onClick={() => navigate(lessonLink(next.id))}>
                {text.nextLesson}
              </Button>
            )}
          </div>
          <div className="actions course-actions">
            {range(DRILLS).map((at) => (
              <Button
                key={at}
                kind={at === Math.min(done, DRILLS - 1) ? "primary" : "plain"}
                icon={at < done ? "check" : undefined}
                onClick={() => practise(id, at + 1)}
              >
                {text.drill({ number: at + 1 })}
              </Button>
            ))}
          </div>
        </>
      )}
    </Page>
  );
}
