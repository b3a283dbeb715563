import type { Track } from "#wasm";
import { range } from "../board/geometry";
import { useText } from "../i18n";
import { Backup } from "../play/Backup";
import { LEVELS, TRACKS } from "../puzzle/order";
import { hashOf, navigate } from "../route/route";
import { listGames } from "../storage/games";
import { DRILLS, isLearnt, type Standing, useProgress } from "../storage/progress";
import { shelf } from "../storage/shelf";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { type Heading, lessonLink, RULES, trackLink } from "./lessons";

/** A dot for each drill, and a tick once the lesson is learnt. */
function Marks({ lesson, standing }: { lesson: string; standing?: Standing }) {
  const text = useText("course");
  const { drills = 0, played } = standing ?? {};
  return (
    <span className="course-marks">
      {played && <span className="note">{text.usedInPlay}</span>}
      {lesson !== RULES && (
        <span
          className="course-dots"
          role="img"
          aria-label={text.drillsDone({ drills, most: DRILLS })}
        >
          {range(DRILLS).map((at) => (
            <i key={at} data-done={at < drills} />
          ))}
        </span>
      )}
      <span
        className="course-tick"
        {...(isLearnt(standing) && { role: "img", "aria-label": text.learnt })}
      >
        {isLearnt(standing) && <Icon name="check" />}
      </span>
    </span>
  );
}

/** One track's lessons in order, with how far the learner has come. */
export function Contents({ track, lessons }: { track: Track; lessons: Heading[] }) {
  const [text, puzzleText] = [useText("course"), useText("puzzle")];
  const progress = useProgress();
  const left = lessons.filter(({ id }) => !isLearnt(progress[id]));
  // Whoever has learnt anything knows the rules.
  const next = left.find(({ id }) => id !== RULES || left.length === lessons.length);
  return (
    <div className="course">
      <Choice
        legend={text.track}
        options={TRACKS}
        value={track}
        labelOf={(it) => text.tracks[it]}
        onChange={(it) => navigate(trackLink(it), { replace: true })}
      />
      <section className="card course-next">
        <div>
          <h2>{next?.name ?? text.allLearnt}</h2>
          <p className="note">
            {text.lessonsLearnt({ count: lessons.length - left.length, most: lessons.length })}
          </p>
        </div>
        {next && (
          <Button kind="primary" onClick={() => navigate(lessonLink(next.id))}>
            {left.length === lessons.length && !progress[next.id] ? text.start : text.goOn}
          </Button>
        )}
      </section>
      <p className="note">{text.about[track]}</p>
      {LEVELS.filter((level) => lessons.some((it) => it.level === level)).map((level) => (
        <section key={level}>
          <h3>{puzzleText.levels[level]}</h3>
          <ol className="list course-list">
            {lessons
              .filter((it) => it.level === level)
              .map(({ id, name }) => (
                <li key={id}>
                  <a
                    className="list-row"
                    href={hashOf(lessonLink(id))}
                    aria-current={id === next?.id && "step"}
                  >
                    {name}
                    <Marks lesson={id} standing={progress[id]} />
                  </a>
                </li>
              ))}
          </ol>
        </section>
      ))}
      <Backup hasGames={listGames(shelf).games.length > 0} />
    </div>
  );
}
