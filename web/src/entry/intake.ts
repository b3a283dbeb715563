/** Puzzles that come as text or files. A list stays open while its puzzles are looked at. */
import { create } from "zustand";
import { MOST_MIB as MOST_REPLY_MIB, MOST_SECONDS } from "#short-links";
import type { Language } from "#wasm";
import { messageOf } from "../engine/useAnswer";
import { textIn } from "../i18n";
import type { LinkedPuzzle } from "../puzzle/link";
import { isPicture, openPicture } from "../scan/opening";
import { BOX_LIMIT } from "./box";
import type { Source } from "./calls";
import { boardOf } from "./draft";
import { fetchPuzzle } from "./fetching";
import { editDraft } from "./useDraft";
import { call } from "./useFindings";

/** The engine's limit on one input, in MiB. A larger file is refused without being read. */
const MOST_MIB = 16;

interface TextFault {
  message: string;
  /** The line at fault, from 1, if it is one of the text box's. */
  line?: number;
  /** For a short link, where its puzzle is kept. */
  address?: string;
  /** Whether fetching it is what failed. */
  wasFetched?: boolean;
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
    const line = boxText ? first.line : undefined;
    return refuse({ message: named(first.error), line, address: first.address });
  }
  place(first);
}

async function readFetched(link: TextFault, address: string, lang: Language, signal: AbortSignal) {
  const text = textIn(lang, "files");
  const fail = (message: string) => refuse({ ...link, message, wasFetched: true });
  const reply = await fetchPuzzle(address, signal);
  if ("fault" in reply) {
    const messages = {
      ...text.notFetched,
      slow: text.fetchTooSlow({ seconds: MOST_SECONDS }),
      large: text.fetchTooLarge({ mebibytes: MOST_REPLY_MIB }),
    };
    return fail(messages[reply.fault]);
  }
  const source = { lang, size: undefined, id: ++sources, blob: new Blob([reply.text]) };
  const [first] = (await call("page", [source, 0, 1], { signal, lane: "read" })).records;
  signal.throwIfAborted();
  if (!first) fail(text.notFetched.junk);
  else if ("error" in first) fail(text.fetchedUnread({ fault: first.error }));
  else place(first);
}

function place(puzzle: LinkedPuzzle) {
  editDraft(boardOf(puzzle));
  showDialog(undefined);
}

export function stopReading() {
  useIntake.getState().reading?.abort();
  useIntake.setState({ reading: undefined });
}

/** Does some reading, in place of any other, until it is cancelled. */
function startReading(work: (signal: AbortSignal) => Promise<void>) {
  stopReading();
  const reading = new AbortController();
  const { signal } = reading;
  useIntake.setState({ reading });
  work(signal)
    .catch((error: unknown) => signal.aborted || refuse({ message: messageOf(error) }))
    .finally(() => signal.aborted || stopReading());
}

/** Reads text or a file: one puzzle onto the board, many into the list, and a fault into the box. */
export function take(input: string | Blob, lang: Language, size?: number) {
  if (isPicture(input)) {
    stopReading();
    showDialog(undefined);
    return openPicture(input);
  }
  const blob = typeof input === "string" ? new Blob([input]) : input;
  startReading((signal) => read(blob, { lang, size }, signal));
}

/** Fetches the puzzle of the short link that the box holds. Only a press of its button leads here. */
export function takeShortLink(lang: Language) {
  const { fault, reading } = useIntake.getState();
  const address = fault?.address;
  if (address && !reading) startReading((signal) => readFetched(fault, address, lang, signal));
}
