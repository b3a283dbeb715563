import { type Area, preferredLanguage, textIn } from "../i18n";

/** Messages in the page's language, for a worker's failure, which comes outside any component. */
export const pageText = <Name extends Area>(area: Name) =>
  textIn(preferredLanguage([document.documentElement.lang]), area);
