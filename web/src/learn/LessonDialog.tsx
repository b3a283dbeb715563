import { useText } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { LessonBody } from "./LessonBody";
import { practise } from "./practise";
import { useLesson } from "./useLesson";

interface LessonProps {
  technique: string;
  onClose: () => void;
}

/** How a technique works, on a live example. */
export default function LessonDialog({ technique, onClose }: LessonProps) {
  const text = useText("learn");
  const { value: lesson, error } = useLesson(technique);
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
        <LessonBody lesson={lesson}>
          <Button kind="primary" onClick={start}>
            {text.practise}
          </Button>
        </LessonBody>
      ) : (
        <p role="alert">{error}</p>
      )}
    </Dialog>
  );
}
