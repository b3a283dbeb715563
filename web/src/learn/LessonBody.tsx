import { type ReactNode, Suspense } from "react";
import type { Lesson } from "#wasm";
import { layoutOf } from "../engine/puzzle";
import { useLanguage, useText } from "../i18n";
import { Example } from "./Example";

interface LessonProps {
  lesson: Lesson;
  /** Whether the example leaves out its pencil marks. */
  isUnmarked?: boolean;
  /** The button below the example. */
  children?: ReactNode;
}

function ExampleRules({ lesson }: LessonProps) {
  const { legend } = layoutOf(lesson.example, useLanguage());
  return legend && <p className="note">{legend.rules.map(({ text }) => text).join(" ")}</p>;
}

/** How a technique works and how to spot it, on a live example. */
export function LessonBody({ lesson, isUnmarked, children }: LessonProps) {
  const [text, { runIn }] = [useText("learn"), useText("ui")];
  return (
    <>
      <p className="lesson-text">{lesson.text}</p>
      <p className="lesson-text">
        <b>{runIn({ name: text.spot })}</b> {lesson.spot}
      </p>
      <Suspense>
        <ExampleRules lesson={lesson} />
        <Example
          position={lesson.example}
          step={lesson.example.steps[0]}
          isUnmarked={isUnmarked}
          before={<h3>{text.inExample}</h3>}
        >
          {children}
        </Example>
      </Suspense>
    </>
  );
}
