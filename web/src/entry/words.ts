/** The title, the author and the rules text that a setter types, and what they mean for a verdict. */
import { isFilled, prefaceOf } from "../engine/puzzle";
import type { Draft, Edit } from "./draft";

/** The most characters that the engine keeps of each. */
export const WORDS = { title: 200, author: 200, ruleset: 6000 };
export type Words = Record<keyof typeof WORDS, string>;

/** Whether anything but its rules text could be a rule that was not read. */
export const hasOtherDoubts = ({ unread = [], disobeyed }: Draft) =>
  unread.some((name) => name !== "ruleset") || isFilled(disobeyed);

/** The user says whether every rule in the text is drawn. */
export const withAllDrawn = (asRead: boolean): Edit => ({ asRead, unread: [] });

/**
 * A rules text that came with a puzzle may hold any rule, and stays in doubt. One that is begun here
 * tells of what is drawn, until its setter says otherwise. That also keeps a title that stands alone.
 */
export function withWords(draft: Draft, words: Words): Edit {
  const isAnothers =
    hasOtherDoubts(draft) || isFilled(draft.artwork) || (draft.solution && prefaceOf(draft));
  if (isAnothers || (draft.ruleset && words.ruleset)) return words;
  return { ...words, ...withAllDrawn(Object.values(words).some(Boolean)) };
}
