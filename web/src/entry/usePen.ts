import { startTransition, useEffect, useMemo, useState } from "react";
import type { ClueDraft, ClueTool, ToolField } from "#wasm";
import type { Stroke } from "../board/useStroke";
import { afterStroke, clueUnder } from "../clues/gestures";
import { type Desk, type Hand, lastingEntries } from "../clues/hand";
import { cluesOn, toolsFor } from "../clues/tools";
import { useLanguage } from "../i18n";
import { type DraftHistory, draftOf } from "./draft";
import { withClue, withoutClue, withoutUnfinished } from "./redrawing";
import type { Drafting } from "./useDraft";

/** A tool by its key; the engine's first, before it is known; or that of the next clue tapped. */
type Held = { key: string } | "first" | "any";

/** What is selected. It is no edit, so Undo passes over it. */
interface Grip extends Omit<Hand, "clue"> {
  index?: number;
  /** How many clues the tool had. With another number, the index could be another clue's. */
  count?: number;
  entries?: ClueDraft["entries"];
  /** The keys that have been typed into one field, which are one edit. */
  run?: { field: string; text: string; before: DraftHistory; after: DraftHistory; index?: number };
}

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** The tool that is held in place of the digits, and the clue that it is drawing. */
export function usePen({ draft, history, layout: { size }, edit }: Drafting) {
  const language = useLanguage();
  const [held, setHeld] = useState<Held>();
  const [grip, setGrip] = useState<Grip>({});
  const isHeld = held !== undefined;
  const tools = isHeld ? toolsFor(draft, language) : [];
  const all = useMemo(() => (isHeld ? cluesOn(draft) : []), [isHeld, draft]);
  const tool = tools.find(
    ({ key }) => held === "first" || (held instanceof Object && held.key === key),
  );

  // The first use waits for the engine, with the board still in sight.
  const hold = (next: Held) =>
    startTransition(() => {
      setHeld(next);
      setGrip({});
    });
  const putDown = () => setHeld(undefined);
  // After a reload or Undo, a half-drawn clue comes back with its tool.
  useEffect(() => {
    const { unfinished = {}, rules } = history.edits[history.cursor - 1] ?? {};
    const key = rules ? undefined : Object.keys(unfinished).at(-1);
    if (key) startTransition(() => setHeld((it) => it ?? { key }));
  }, [history]);

  const countIn = (clues: ClueDraft[], key: string) => clues.filter((it) => it.key === key).length;
  const put = ({ clue, ...rest }: Hand, before = history) => {
    const { edit: change, fault } = withClue(draftOf(before), clue, language);
    const after = edit(change, before);
    const count = countIn(cluesOn(draftOf(after)), clue.key);
    const index = clue.index ?? (fault ? undefined : count - 1);
    const next = { tip: rest.tip, isSealed: rest.isSealed, index, count, entries: clue.entries };
    setGrip(next);
    return { after, grip: next };
  };

  const pick = (picked: ClueTool) => {
    const { key, gesture } = picked;
    const count = countIn(cluesOn(draft), key);
    setHeld({ key });
    setGrip(gesture === "board" ? { index: 0, count } : {});
    if (gesture === "board" && count === 0 && !draft.unfinished[key])
      put({ clue: { key, parts: [], entries: {} } });
  };
  const takeUp = (stroke: Stroke) => {
    const { key, index } = clueUnder(stroke, all, tools) ?? {};
    if (!key) return;
    setHeld({ key });
    setGrip({ index, count: countIn(all, key) });
  };

  const unfinished = tool && draft.unfinished[tool.key];
  const fault = useMemo(
    () => unfinished && withClue(draft, unfinished, language).fault,
    [draft, unfinished, language],
  );
  const holding = { isHeld, hold, putDown, pick, takeUp };
  if (!tool) return { ...holding, work: undefined };

  const { key, gesture } = tool;
  const clues = all.filter((it) => it.key === key);
  const run = grip.run?.after === history ? grip.run : undefined;
  const isCurrent = grip.count === clues.length && grip.index !== undefined;
  const selected =
    gesture === "regions" ? clues[0] : isCurrent ? clues[grip.index ?? 0] : undefined;
  const ahead = grip.count === undefined ? grip.entries : undefined;
  const blank = { key, parts: [], entries: { ...lastingEntries(tool, grip.entries), ...ahead } };
  const known: ClueDraft = unfinished ?? selected ?? blank;
  // The engine tidies what is typed, which must not happen under the caret.
  const clue = run ? { ...known, entries: { ...known.entries, [run.field]: run.text } } : known;
  const { tip, isSealed } = grip;
  const desk: Desk = { tool, size, clues, clue, tip, isSealed, isUnfinished: Boolean(unfinished) };

  const letGo = () => setGrip({ entries: lastingEntries(tool, clue.entries) });
  const discard = () => edit(withoutUnfinished(draft, key));
  const remove = () => {
    if (clue.index === undefined) discard();
    else edit(withoutClue(draft, key, clue.index, language));
    letGo();
  };
  const change = (hand: Hand) => {
    if (hand === desk) return;
    const { index, parts, entries } = hand.clue;
    if (parts.length === 0) return remove();
    if (!clues.some((it) => isSame(it, hand.clue))) return void put(hand);
    if (unfinished) discard();
    setGrip({ index, count: clues.length, tip: hand.tip, entries });
  };
  const enter = ({ key: field }: ToolField, text: string) => {
    const entries = { ...clue.entries, [field]: text };
    const { before, index } = run?.field === field ? run : { before: history, index: clue.index };
    const { after, grip } =
      gesture === "board" || clue.parts.length > 0
        ? put({ clue: { ...clue, index, entries }, tip, isSealed: true }, before)
        : { after: history, grip: { entries } };
    setGrip({ ...grip, run: { field, text, before, after, index } });
  };
  /** Leaves the clue in hand, unless that would lose it. A rule of the whole board has no place to tap. */
  const next = () => {
    if (fault) return;
    if (unfinished) put({ clue });
    const index = clue.index === undefined ? 0 : clue.index + 1;
    if (gesture === "board") setGrip({ index, count: clues.length });
    else letGo();
  };
  const work = {
    desk,
    fault,
    /** The field that is being typed in. A key in any other starts it afresh. */
    typedIn: run?.field,
    change,
    draw: (stroke: Stroke) => change(afterStroke(desk, stroke)),
    enter,
    next,
    remove,
    discard,
  };
  return { ...holding, work };
}

export type Pen = ReturnType<typeof usePen>;
export type Work = NonNullable<Pen["work"]>;
