import { type ReactNode, useLayoutEffect, useState, useSyncExternalStore } from "react";
import * as v from "valibot";
import type { Language } from "#wasm";
import { useAnswer } from "../engine/useAnswer";
import {
  LANGUAGES,
  LanguageContext,
  loadLanguage,
  preferredLanguage,
  TAGS,
  useText,
} from "../i18n";
import { setting, useSetting } from "../storage/setting";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";

const LANGUAGE_CHOICES = ["automatic" as const, ...TAGS];
const languageChoice = setting("language", v.picklist(LANGUAGE_CHOICES), "automatic");
const THEMES = ["automatic", "light", "dark"] as const;
const themeChoice = setting("theme", v.picklist(THEMES), "automatic");

export function chosenLanguage(): Language {
  const choice = languageChoice.get();
  return choice === "automatic" ? preferredLanguage(navigator.languages) : choice;
}

/** The chosen language, once its messages have come. */
function useLoadedLanguage() {
  const language = useSyncExternalStore(languageChoice.subscribe, chosenLanguage);
  return useAnswer(language, () => loadLanguage(language));
}

interface AppearanceProps {
  /** The language that has loaded already. Each stays until the next has. */
  first: Language;
  children: ReactNode;
}

/** Keeps the document, and all that is in it, in the chosen language and theme. */
export function Appearance({ first, children }: AppearanceProps) {
  const [theme] = useSetting(themeChoice);
  const [language, setLanguage] = useState(first);
  const { value: loaded = language } = useLoadedLanguage();
  if (loaded !== language) setLanguage(loaded);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);
  return <LanguageContext value={language}>{children}</LanguageContext>;
}

export function AppearanceDialog({ onClose }: { onClose: () => void }) {
  const text = useText("app");
  const [theme, setTheme] = useSetting(themeChoice);
  const [language, setLanguage] = useSetting(languageChoice);
  const { error } = useLoadedLanguage();
  return (
    <Dialog title={text.settings} onClose={onClose}>
      <Choice
        legend={text.language}
        options={LANGUAGE_CHOICES}
        value={language}
        labelOf={(option) => LANGUAGES.find(({ tag }) => tag === option)?.name ?? text.automatic}
        onChange={setLanguage}
      />
      {error && <p role="alert">{text.languageNotLoaded}</p>}
      <Choice
        legend={text.theme}
        options={THEMES}
        value={theme}
        labelOf={(option) => text[option]}
        onChange={setTheme}
      />
    </Dialog>
  );
}
