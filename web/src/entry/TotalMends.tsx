import { drawnClue } from "../board/legend";
import { paragraphIn, useLanguage, useText } from "../i18n";
import { Button } from "../ui/Button";
import { totalsOf } from "./mends";
import { withTotal } from "./redrawing";
import type { Drafting } from "./useDraft";
import type { Findings } from "./useFindings";

interface TotalMendsProps {
  findings: Findings;
  drafting: Drafting;
}

/** The clues that another total would mend. None is changed until the user asks. */
export function TotalMends({ findings: { diagnosis }, drafting }: TotalMendsProps) {
  const [text, rulesText, language] = [useText("entry"), useText("rules"), useLanguage()];
  const { draft, layout, edit } = drafting;
  const rows = (diagnosis ? totalsOf(diagnosis) : []).map((mend) => {
    const { rule, index, total } = mend;
    const clue = drawnClue(layout, mend)?.text;
    return (
      <li key={`${rule} ${index}`}>
        <p className="prose">{paragraphIn(language, clue, rulesText.wouldDo({ total }))}</p>
        <Button
          label={rulesText.fixTotal({ total, clue: clue ?? "" })}
          onClick={() => edit(withTotal(draft, mend, language))}
        >
          {text.apply}
        </Button>
      </li>
    );
  });
  return rows.length > 0 && <ul className="mends">{rows}</ul>;
}
