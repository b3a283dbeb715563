import { useEffect } from "react";
import { useText } from "../i18n";
import { badField } from "../puzzle/link";
import { TRACKS } from "../puzzle/order";
import { useCourse } from "../puzzle/useCourse";
import { useRoute } from "../route/route";
import { DRILLS } from "../storage/progress";
import { Contents } from "./Contents";
import { Drill } from "./Drill";
import { RulesLesson, TechniqueLesson } from "./Lesson";
import { type Heading, lessonAfter, RULES } from "./lessons";
import "./course.css";

/** The course: its contents, a lesson or a drill, as the link says. */
export default function LearnView() {
  const text = useText("course");
  const { track = "classic", lesson, drill } = useRoute();
  const { value: entries, error } = useCourse();
  useEffect(() => void scrollTo(0, 0), [lesson, drill]);
  if (error) throw new Error(error);
  if (!entries) return null;

  const rules: Heading = { id: RULES, name: text.rules, level: "easy", track: "classic" };
  const lessons = [rules, ...entries];
  if (lesson === undefined) {
    const chosen = TRACKS.find((it) => it === track);
    if (!chosen) throw badField("track", track);
    return <Contents track={chosen} lessons={lessons.filter((it) => it.track === chosen)} />;
  }
  if (lesson === RULES) return <RulesLesson lesson={rules} next={lessonAfter(lessons, rules)} />;
  const entry = entries.find(({ id }) => id === lesson);
  if (!entry) throw badField("lesson", lesson);
  const next = lessonAfter(lessons, entry);
  if (drill === undefined) return <TechniqueLesson key={lesson} entry={entry} next={next} />;
  const number = Number(drill);
  if (!Number.isInteger(number) || number < 1 || number > DRILLS) throw badField("drill", drill);
  return <Drill entry={entry} number={number} next={next} />;
}
