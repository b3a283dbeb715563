import { type KeyboardEvent, type SyntheticEvent, useState } from "react";
import type { Rules } from "#wasm";
import { Board } from "../board/Board";
import { awaitEngine, layoutOf, RefusedRules } from "../engine/puzzle";
import { useText } from "../i18n";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Switch";
import { cellsOf, type EntryContext, verdictCard } from "./cards";
import { tally, UNDRAWN, withCage, withRegion, withRule } from "./sketch";
import "./rules.css";

const TOOLS = ["cages", "regions", "others"] as const;
/** Each rule's key, and its label's. */
const SWITCHES = [
  ["diagonal-", "falling"],
  ["diagonal+", "rising"],
  ["antiknight", "antiknight"],
  ["antiking", "antiking"],
] as const;

const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

/** Draws cages and regions on the entry's board. Each change is an edit, which Undo takes back. */
export default function RulesDialog({
  context,
  onClose,
}: {
  context: EntryContext;
  onClose(): void;
}) {
  const text = useText("rules");
  const { board, drafting, language } = context;
  const { rules, sketch } = drafting.draft;
  const { size } = drafting.layout;
  // The engine must be here to judge the first clue at once.
  awaitEngine();
  const [tool, setTool] = useState<(typeof TOOLS)[number]>("cages");
  const [cells, setCells] = useState<number[]>([]);
  const [total, setTotal] = useState("");
  const [refusal, setRefusal] = useState<string>();

  const change = (next: Rules, nextSketch = sketch) => {
    try {
      layoutOf({ ...board, rules: next }, language);
    } catch (error) {
      if (error instanceof RefusedRules)
        return setRefusal(text.refusal({ reason: capitalised(error.reason) }));
      throw error;
    }
    drafting.edit({ rules: next, sketch: nextSketch });
    select([]);
    setTotal("");
  };
  const select = (selection: number[]) => {
    setCells(selection);
    setRefusal(undefined);
  };
  const addCage = (event: SyntheticEvent) => {
    event.preventDefault();
    if (cells.length > 0) change(withCage(rules, size, cells, total));
  };
  /** With the cells chosen, the total can be typed without leaving the board. */
  const typeTotal = (event: KeyboardEvent) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    const isOnBoard = target instanceof Element && target.closest("[role=grid]");
    if (tool !== "cages" || !isOnBoard || ctrlKey || metaKey || altKey) return;
    if (/^\d$/.test(key)) setTotal(total + key);
    else if (key === "Backspace") setTotal(total.slice(0, -1));
    else if (key === "Enter") addCage(event);
  };
  const addRegion = () => {
    const regions = withRegion(sketch.length > 0 ? sketch : (rules.regions ?? []), size, cells);
    if (regions.includes(UNDRAWN)) change(rules, regions);
    else change(withRule(rules, "regions", regions), []);
  };

  const isSketching = tool === "regions" && (sketch.length > 0 || !rules.regions);
  const drawn = board.puzzle.split("").map((_, cell) => sketch[cell] ?? UNDRAWN);
  const done = drawn.flatMap((region, cell) => (region === UNDRAWN ? [] : [cell]));
  const { left, sum, whole, isOff } = tally(rules, size);
  const progress = {
    cages: isOff ? text.totalsAreOff({ sum, whole }) : text.caged({ left, sum, whole }),
    regions: text.chosen({ count: cells.length, size }),
    others: "",
  }[tool];
  const verdict = verdictCard(context);
  return (
    <Dialog wide title={text.title} onClose={onClose}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the board's cells */}
      <div className="rules-editor" onKeyDown={typeTotal}>
        <Board
          layout={isSketching ? { ...drafting.layout, regions: drawn } : drafting.layout}
          cells={cellsOf(board)}
          fogged={[]}
          alphabet={board.alphabet}
          label={text.title}
          drawing={
            isSketching
              ? { cells: done.map((cell) => ({ cell, role: "off" })) }
              : verdict.tone === "bad"
                ? verdict.drawing
                : undefined
          }
          selection={cells}
          onSelect={select}
          multiple
          gathers
        />
        <div className="rules-tools">
          {tool === "cages" && (
            <form className="actions" onSubmit={addCage}>
              <input
                type="number"
                inputMode="numeric"
                min={1}
                aria-label={text.total}
                placeholder={text.total}
                value={total}
                onChange={({ target }) => setTotal(target.value)}
              />
              <Button type="submit" kind="primary" inactive={cells.length === 0}>
                {text.addCage}
              </Button>
              <Button
                inactive={cells.length === 0}
                onClick={() => change(withCage(rules, size, cells))}
              >
                {text.remove}
              </Button>
            </form>
          )}
          {tool === "regions" && (
            <div className="actions">
              <Button kind="primary" inactive={cells.length !== size} onClick={addRegion}>
                {text.addRegion}
              </Button>
              <Button onClick={() => change(withRule(rules, "regions", undefined), [])}>
                {text.usualBoxes}
              </Button>
            </div>
          )}
          {tool === "others" &&
            SWITCHES.map(([key, label]) => (
              <Switch
                key={key}
                checked={rules[key] === true}
                onChange={(isOn) => change(withRule(rules, key, isOn))}
              >
                {text.switches[label]}
              </Switch>
            ))}
          <div role="status" data-bad={Boolean(refusal) || isOff}>
            <p>{refusal ?? progress}</p>
            {sketch.length > 0 && <p>{text.regionsWait}</p>}
            {!refusal && !isOff && verdict.tone && <b>{verdict.title}</b>}
            {!refusal && !isOff && verdict.tone === "bad" && verdict.body}
          </div>
          <Choice
            legend={text.howTo}
            options={TOOLS}
            value={tool}
            labelOf={(it) => text.tools[it]}
            onChange={setTool}
          />
        </div>
      </div>
    </Dialog>
  );
}
