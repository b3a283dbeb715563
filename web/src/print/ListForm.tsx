import { type SubmitEvent, useState } from "react";
import * as v from "valibot";
import { connect } from "../engine/client";
import { messageOf } from "../engine/useAnswer";
import type * as entryCalls from "../entry/calls";
import { useLanguage, useText } from "../i18n";
import { setting, useSetting } from "../storage/setting";
import { Button } from "../ui/Button";
import { MOST_PUZZLES } from "./batch";
import type { Listed } from "./calls";
import { ownList } from "./ownList";

const call = connect<typeof entryCalls>("entry");
const typedList = setting("print-list-text", v.string(), "");

interface ListFormProps {
  /** Whether to offer the list that was last taken here. */
  offersLast: boolean;
  onTake: (list: Listed[]) => Promise<void>;
}

/** Takes the reader's own puzzles, typed or from a file. A list with an unreadable one is not taken. */
export function ListForm({ offersLast, onTake }: ListFormProps) {
  const [text, lang] = [useText("print"), useLanguage()];
  const [typed, setTyped] = useSetting(typedList);
  const [last] = useSetting(ownList);
  const [fault, setFault] = useState("");

  async function take(blob: Blob) {
    const source = { id: Math.random(), blob, lang, size: undefined };
    const { length, records } = await call("page", [source, 0, MOST_PUZZLES], { lane: "read" });
    if (length === 0) throw new Error(text.noPuzzles);
    if (length > MOST_PUZZLES) throw new Error(text.tooMany({ count: length, most: MOST_PUZZLES }));
    const list = records.map((record) => {
      if ("error" in record) throw new Error(record.error);
      return record;
    });
    await onTake(list);
    ownList.set(list);
  }
  const attempt = (taking: Promise<void> | undefined) => {
    setFault("");
    taking?.catch((error: unknown) => setFault(messageOf(error)));
  };
  const read = (blob: Blob | undefined) => attempt(blob && take(blob));
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    read(new Blob([typed]));
  };
  return (
    <form onSubmit={submit}>
      <label className="field">
        <span className="note">{text.typedList}</span>
        <textarea
          rows={4}
          wrap="off"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setFault("");
          }}
        />
      </label>
      <Button type="submit">{text.useList}</Button>
      <label className="field">
        <span className="note">{text.listFile}</span>
        <input
          type="file"
          onChange={({ target }) => {
            read(target.files?.[0]);
            target.value = "";
          }}
        />
      </label>
      {offersLast && last.length > 0 && (
        <Button onClick={() => attempt(onTake(last))}>
          {text.lastList({ count: last.length })}
        </Button>
      )}
      {fault && <p role="alert">{fault}</p>}
    </form>
  );
}
