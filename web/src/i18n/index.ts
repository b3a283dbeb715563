import LANGUAGES from "virtual:catalogues";
import { negotiateLanguages } from "@fluent/langneg";
import { createContext, use } from "react";
import type { Language } from "#wasm";
import { Catalogue } from "./catalogue";
import type { Messages } from "./messages";

export { type CellPart, plain, type Words } from "./words";
export { LANGUAGES };

/** The name of a file of `engine/words/locales/TAG/page`. */
export type Area = keyof Messages;
export type TextOf<Name extends Area> = Messages[Name];

const [FALLBACK] = LANGUAGES;
export const TAGS = LANGUAGES.map(({ tag }) => tag);

/** The first of the browser's languages that the page speaks, or a near one. */
export function preferredLanguage(tags: readonly string[]): Language {
  const [best] = negotiateLanguages(tags, TAGS);
  return TAGS.find((tag) => tag === best) ?? FALLBACK.tag;
}

const loaded = new Map<Language, Catalogue>();

/** Fetches a language's messages, and gives the language once they can be said. */
export async function loadLanguage(language: Language): Promise<Language> {
  const { default: source } = await (
    LANGUAGES.find((it) => it.tag === language) ?? FALLBACK
  ).load();
  if (!loaded.has(language)) loaded.set(language, new Catalogue(language, source));
  return language;
}

function catalogueOf(language: Language): Catalogue {
  const catalogue = loaded.get(language);
  if (!catalogue) throw new Error(`${language} is used before it has loaded`);
  return catalogue;
}

/** The language of every label below it, which must have loaded. */
export const LanguageContext = createContext(FALLBACK.tag);

export const useLanguage = () => use(LanguageContext);

export const textIn = <Name extends Area>(language: Language, area: Name) =>
  catalogueOf(language).text(area);

export const useText = <Name extends Area>(area: Name) => textIn(useLanguage(), area);

/** Whole sentences as one paragraph. Those that are absent are passed over. */
export const paragraphIn = (language: Language, ...sentences: (string | false | undefined)[]) =>
  sentences.filter(Boolean).join(catalogueOf(language).grammar.term("language-space"));
