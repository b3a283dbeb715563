import type { Layout } from "#wasm";
import { drawnClue, statedRule } from "../board/legend";
import { adviceOn } from "../clues/advice";
import { Entries } from "../clues/Entries";
import { withNextPill } from "../clues/lines";
import { tally } from "../clues/tools";
import { paragraphIn, useLanguage, useText } from "../i18n";
import { useKeys } from "../keys/useKeys";
import { Button } from "../ui/Button";
import { focusBoard } from "../writing/useWritingKeys";
import type { EntryCard } from "./cards";
import type { Pen, Work } from "./usePen";

const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

/** Why the clue in hand does not count, or else what to do next. */
function Advice({ work: { desk, fault }, layout }: { work: Work; layout: Layout }) {
  const [text, rulesText, language] = [useText("clues"), useText("rules"), useLanguage()];
  const { tool, clue, clues, size, isSealed } = desk;
  if (fault) {
    const says = text.unfinished[clue.index === undefined ? "new" : "changed"];
    return <p data-bad={fault.isWrong}>{says({ reason: capitalised(fault.reason) })}</p>;
  }
  const sums = clues.length > 0 ? tally(tool, clues, size) : undefined;
  if (sums?.isOff) return <p data-bad="true">{rulesText.totalsAreOff(sums)}</p>;
  if (tool.gesture === "board") return <p>{statedRule(layout, tool.key) ?? tool.text}</p>;
  const drawn = drawnClue(layout, { rule: tool.key, index: clue.index });
  return (
    <p>
      {paragraphIn(language, adviceOn(desk, text), isSealed && sums && text.covered(sums))}
      <span className="note pen-said">{drawn?.text}</span>
    </p>
  );
}

function Actions({ work }: { work: Work }) {
  const text = useText("clues");
  const { tool, clue, isUnfinished } = work.desk;
  const pill = tool.gesture === "arrow" ? withNextPill(clue.parts) : clue.parts;
  const hasPill = clue.parts.length > 1 && String(pill[0]) !== String(clue.parts[0]);
  const makePill = () => hasPill && work.change({ clue: { ...clue, parts: pill } });
  useKeys(tool.gesture === "arrow" ? [{ keys: ["p"], label: text.pill, run: makePill }] : []);
  const isBegun = clue.index !== undefined || isUnfinished;
  const next = () => {
    work.next();
    focusBoard();
  };
  return (
    <div className="actions pen-actions">
      <Entries fields={tool.fields} entries={clue.entries} onEntry={work.enter} onDone={next} />
      <div className="actions">
        {tool.gesture === "arrow" && (
          <Button inactive={!hasPill} onClick={makePill}>
            {text.pill}
          </Button>
        )}
        <Button
          className="pen-delete"
          inactive={!isBegun}
          onClick={isUnfinished ? work.discard : work.remove}
        >
          {isUnfinished ? text.discard : text.delete}
        </Button>
        {tool.gesture !== "regions" && (
          <Button
            label={text.nextClue}
            inactive={!isBegun || Boolean(work.fault)}
            onClick={work.next}
          >
            {text.next}
          </Button>
        )}
      </div>
    </div>
  );
}

interface PenCardProps {
  pen: Pen;
  layout: Layout;
  /** Its title is shown here where the panel has no room. */
  verdict?: EntryCard;
  onChoose: () => void;
}

/** The tool that is held: its name, its advice, and the fields of the clue in hand. */
export function PenCard({ pen: { work, putDown }, layout, verdict, onChoose }: PenCardProps) {
  const text = useText("clues");
  const name = work?.desk.tool.name ?? text.select;
  return (
    <section className="card pen" aria-label={text.title}>
      <div className="pen-head">
        <Button
          kind="quiet"
          iconAfter="down"
          label={text.changeTool({ name })}
          aria-haspopup="dialog"
          onClick={onChoose}
        >
          <span>{name}</span>
        </Button>
        <span className="note" aria-live="polite" data-tone={verdict?.tone}>
          {verdict?.title}
        </span>
        <Button kind="quiet" icon="close" label={text.putDown} onClick={putDown} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text is scrolled by keyboard */}
      <div className="scrolls pen-advice" role="status" tabIndex={0}>
        {work ? <Advice work={work} layout={layout} /> : <p>{text.selectHow}</p>}
      </div>
      {work && <Actions work={work} />}
    </section>
  );
}
