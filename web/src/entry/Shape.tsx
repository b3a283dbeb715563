import type { Alphabet } from "#wasm";
import { symbolRange } from "../board/alphabet";
import { useText } from "../i18n";
import { SizeChoice } from "../puzzle/SizeChoice";
import { Choice } from "../ui/Choice";
import { blankBoard } from "./draft";
import type { Drafting } from "./useDraft";

export function DraftSizeChoice({ layout, edit }: Drafting) {
  return <SizeChoice value={layout.size} onChange={(size) => edit(blankBoard(size))} />;
}

export function AlphabetChoice({ draft, layout: { size }, edit }: Drafting) {
  const alphabets: Alphabet[] = size > 9 ? ["1-G", "0-F", "A-P", "1-16"] : ["1-G", "A-P"];
  return (
    <Choice
      legend={useText("entry").symbols}
      options={alphabets}
      value={draft.alphabet}
      labelOf={(alphabet) => symbolRange(size, alphabet)}
      onChange={(alphabet) => edit({ alphabet })}
    />
  );
}
