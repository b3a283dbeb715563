/** Puzzles that come as text or files. A list stays open while its puzzles are looked at. */
import { create } from "zustand";
import type { Language } from "#wasm";
import { messageOf } from "../engine/useAnswer";
import { textIn } from "../i18n";
import { isPicture, openPicture } from "../scan/opening";
import { BOX_LIMIT } from "./box";
import type { Source } from "./calls";
import { boardOf } from "./draft";
import { editDraft } from "./useDraft";
import { call } from "./useFindings";

/** The engine's limit on one input, in MiB. A larger file is refused without being read. */
const MOST_MIB = 16;

interface TextFault {
  message: string;
  /** The line at fault, from 1, if it is one of the text box's. */
  line?: number;
}

export interface List {
  source: Source;
  name: string | undefined;
  length: number;
  faults: number;
  /** Its text, if the text box can hold it. */
  text: string | undefined;
  /** The record last taken from it. */
  chosen?: number;
}

/** A file's text as the box can hold it, unless it is too long or is not text. */
const boxTextOf = async (blob: Blob, signal: AbortSignal) =>
  blob.size > BOX_LIMIT ? undefined : call("text", [blob], { signal, lane: "read" });

interface Intake {
  dialog?: "box" | "list";
  fault?: TextFault;
  list?: List;
  reading?: AbortController;
}

export const useIntake = create<Intake>(() => ({}));

export const showDialog = (dialog: Intake["dialog"]) =>
  useIntake.setState({ dialog, fault: undefined });

/** Opens the text box, with what is wrong. */
export const refuse = (fault: TextFault) => useIntake.setState({ fault, dialog: "box" });

let sources = 0;

async function read(blob: Blob, options: Pick<Source, "lang" | "size">, signal: AbortSignal) {
  const text = textIn(options.lang, "files");
  const name = blob instanceof File ? blob.name : undefined;
  const named = (fault: string) => (name ? text.inFile({ name, fault }) : fault);
  if (blob.size > MOST_MIB << 20)
    return refuse({ message: named(text.tooLarge({ mebibytes: MOST_MIB })) });
  // A copy, so that the list does not break when the file changes on disk.
  const source = { ...options, id: ++sources, blob: new Blob([await blob.arrayBuffer()]) };
  const { length, faults, records } = await call("page", [source, 0, 1], { signal, lane: "read" });
  const [first] = records;
  const isSettled = length === 1 && first && !("error" in first);
  const boxText = isSettled ? undefined : await boxTextOf(source.blob, signal);
  signal.throwIfAborted();
  if (boxText) editDraft({ text: boxText });
  if (!first) return refuse({ message: named(text.nothing) });
  if (length > 1) {
    const list = { source, name, length, faults, text: boxText };
    return useIntake.setState({ list, dialog: "list", fault: undefined });
  }
  if ("error" in first) {
    return refuse({ message: named(first.error), line: boxText ? first.line : undefined });
  }
  editDraft(boardOf(first));
  useIntake.setState({ dialog: undefined, fault: undefined });
}

export function stopReading() {
  useIntake.getState().reading?.abort();
  useIntake.setState({ reading: undefined });
}

/** Reads text or a file: one puzzle onto the board, many into the list, and a fault into the box. */
export function take(input: string | Blob, lang: Language, size?: number) {
  stopReading();
  if (isPicture(input)) {
    showDialog(undefined);
    return openPicture(input);
  }
  const reading = new AbortController();
  const { signal } = reading;
  useIntake.setState({ reading });
  read(typeof input === "string" ? new Blob([input]) : input, { lang, size }, signal)
    .catch((error: unknown) => signal.aborted || refuse({ message: messageOf(error) }))
    .finally(() => signal.aborted || stopReading());
}
