import { useId, useState } from "react";
import type { RuleChoice, Sense } from "#wasm";
import { layoutOf, type Puzzle } from "../engine/puzzle";
import { useAnswer } from "../engine/useAnswer";
import { useLanguage, useText } from "../i18n";
import { Button } from "../ui/Button";
import { call } from "./engine";
import { isInSight, Sample } from "./Sample";
import type { Weighed } from "./weighing";

/** The senses that are no rule. */
const PLAIN = ["unread", "decoration"] as const;
const MOST_FIGURES = 3;

interface MeaningProps {
  look: string;
  sense: Sense;
  choices: RuleChoice[];
  /** Whether the setter's solution breaks its rule. */
  isSetAside: boolean;
  onPick: (sense: Sense) => void;
}

function Meaning({ look, sense, choices, isSetAside, onPick }: MeaningProps) {
  const [text, id] = [useText("meanings"), useId()];
  const ruled = typeof sense === "string" ? undefined : sense;
  const { rule, usual } = choices.find((it) => it.rule === ruled?.rule) ?? {};
  const choose = (key: string) => onPick(PLAIN.find((it) => it === key) ?? { rule: key });
  return (
    <>
      <label htmlFor={id}>{look}</label>
      <div className="field">
        <select
          id={id}
          value={ruled?.rule ?? String(sense)}
          onChange={({ target }) => choose(target.value)}
        >
          {PLAIN.map((it) => (
            <option key={it} value={it}>
              {text.senses[it]}
            </option>
          ))}
          {choices.map((it) => (
            <option key={it.rule} value={it.rule}>
              {it.name}
            </option>
          ))}
        </select>
        {rule && usual !== undefined && (
          <input
            key={rule}
            type="text"
            inputMode="numeric"
            aria-label={text.number({ look })}
            placeholder={String(usual)}
            defaultValue={ruled?.value}
            onChange={({ target }) => {
              target.value = target.value.replace(/\D/g, "").slice(0, MOST_FIGURES);
              onPick(target.value ? { rule, value: Number(target.value) } : { rule });
            }}
          />
        )}
      </div>
      {isSetAside && <p role="status">{text.setAside}</p>}
    </>
  );
}

interface MeaningsProps {
  puzzle: Puzzle;
  senses: Sense[];
  /** What came of those senses, once that is known. */
  outcome: Weighed | undefined;
  fogged: readonly number[] | undefined;
  onPick: (motif: number, sense: Sense) => void;
}

/** Each group of the setter's drawings, with a sample and the meanings that it could have. */
export function Meanings({ puzzle, senses, outcome, fogged, onPick }: MeaningsProps) {
  const [text, language] = [useText("meanings"), useLanguage()];
  const [isLifted, setLifted] = useState(false);
  const layout = { ...layoutOf(puzzle, language), fogged: isLifted ? undefined : fogged };
  const { value: choices } = useAnswer([puzzle, language], (signal) =>
    call("choicesOf", [puzzle, language], { signal }),
  );
  const byName = new Intl.Collator(language);
  const isSetAside = (sense: Sense, motif: number) =>
    typeof sense !== "string" &&
    (outcome?.senses[motif] === "unread" || sense.rule in (outcome?.puzzle.disobeyed ?? {}));
  const row = (sense: Sense, motif: number) =>
    isInSight(layout, motif) && (
      <li key={motif}>
        <Sample layout={layout} motif={motif} />
        <Meaning
          look={layout.legend?.motifs?.[motif]?.look ?? ""}
          sense={sense}
          choices={choices?.[motif]?.toSorted((a, b) => byName.compare(a.name, b.name)) ?? []}
          isSetAside={isSetAside(sense, motif)}
          onPick={(it) => onPick(motif, it)}
        />
      </li>
    );
  return (
    choices && (
      <>
        <h3>{text.drawings}</h3>
        <ul className="meanings">{senses.map(row)}</ul>
        {Boolean(layout.fogged?.length) && (
          <div className="actions">
            <Button onClick={() => setLifted(true)}>{text.listFogged}</Button>
          </div>
        )}
      </>
    )
  );
}
