import { Suspense } from "react";
import { useAnswer } from "../engine/useAnswer";
import { useLanguage, useText } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Example } from "./Example";
import { call } from "./engine";
import { practise } from "./practise";

interface LessonProps {
  technique: string;
  onClose: () => void;
}

/** How a technique works, on a live example. */
export default function LessonDialog({ technique, onClose }: LessonProps) {
  const text = useText("learn");
  const language = useLanguage();
  const { value: lesson, error } = useAnswer([technique, language], (signal) =>
    call("lessonOn", [technique, language], { signal, lane: "learn" }),
  );
  if (!lesson && !error) return null;
  const start = () => {
    onClose();
    practise(technique);
  };
  return (
    <Dialog
      wide
      title={lesson ? text.lessonOn({ name: lesson.name }) : text.lesson}
      onClose={onClose}
    >
      {lesson ? (
        <>
          <p className="lesson-text">{lesson.text}</p>
          <Suspense>
            <Example
              position={lesson.example}
              step={lesson.example.steps[0]}
              before={<h3>{text.inExample}</h3>}
            >
              <Button kind="primary" onClick={start}>
                {text.practise}
              </Button>
            </Example>
          </Suspense>
        </>
      ) : (
        <p role="alert">{error}</p>
      )}
    </Dialog>
  );
}
