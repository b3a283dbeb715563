import { useAnswer } from "../engine/useAnswer";
import { useLanguage } from "../i18n";
import { call } from "./engine";

/** Every technique, track by track, in the order in which to learn them. */
export function useCourse() {
  const language = useLanguage();
  return useAnswer(language, (signal) => call("courseIn", [language], { signal }));
}
