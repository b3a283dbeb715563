import { useAnswer } from "../engine/useAnswer";
import { useLanguage } from "../i18n";
import { call } from "./engine";

export function useLesson(technique: string) {
  const language = useLanguage();
  return useAnswer([technique, language], (signal) =>
    call("lessonOn", [technique, language], { signal, lane: "learn" }),
  );
}
