import { useLayoutEffect, useRef, useState } from "react";
import { useText } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Switch";
import { draftOf } from "./draft";
import type { Drafting } from "./useDraft";
import { hasOtherDoubts, WORDS, type Words, withAllDrawn, withWords } from "./words";

interface WordsDialogProps {
  drafting: Drafting;
  onClose: () => void;
}

/** Each key is kept as it is typed, and one Undo takes them all back. */
export function WordsDialog({ drafting: { draft, history, edit }, onClose }: WordsDialogProps) {
  const text = useText("entry");
  const [before] = useState(history);
  const [isAllDrawn, setAllDrawn] = useState<boolean>();
  const first = useRef<HTMLInputElement>(null);
  // Otherwise Close has the focus, and the first space of a title presses it.
  useLayoutEffect(() => first.current?.focus(), []);
  const { title = "", author = "", ruleset = "" } = draft;
  const words = { title, author, ruleset };
  const write = (words: Words, said = isAllDrawn) => {
    const answer = said !== undefined && words.ruleset ? withAllDrawn(said) : {};
    setAllDrawn(said);
    edit({ ...withWords(draftOf(before), words), ...answer }, before);
  };
  const typed = (field: keyof Words) => ({
    dir: "auto",
    maxLength: WORDS[field],
    value: words[field],
    onChange: ({ target }: { target: { value: string } }) =>
      write({ ...words, [field]: target.value }),
  });
  return (
    <Dialog title={text.wordsTitle} onClose={onClose} held>
      {(["title", "author"] as const).map((field) => (
        <label key={field} className="field words-field">
          <span className="note">{text.wordsFields[field]}</span>
          <input ref={field === "title" ? first : undefined} type="text" {...typed(field)} />
        </label>
      ))}
      <label className="field words-field">
        <span className="note">{text.wordsFields.ruleset}</span>
        <textarea rows={4} {...typed("ruleset")} />
      </label>
      {ruleset && !hasOtherDoubts(draft) && (
        <div>
          <Switch checked={Boolean(draft.asRead)} onChange={(said) => write(words, said)}>
            {text.allDrawn}
          </Switch>
          <p className="note">{text.ifNotDrawn}</p>
        </div>
      )}
      <Button kind="primary" onClick={onClose}>
        {text.done}
      </Button>
    </Dialog>
  );
}
