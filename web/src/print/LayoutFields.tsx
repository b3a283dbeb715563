import { useText } from "../i18n";
import { amendRoute } from "../route/route";
import { Choice } from "../ui/Choice";
import { Switch } from "../ui/Switch";
import { LONGEST_TITLE, PAPER_NAMES, type PageLayout, PER_PAGE } from "./layout";
import { setsPaperSize } from "./paperSupport";

interface LayoutFieldsProps {
  layout: PageLayout;
  title: string;
  onChange: (changes: Partial<PageLayout>) => void;
}

export function LayoutFields({ layout, title, onChange }: LayoutFieldsProps) {
  const text = useText("print");
  // An id cannot start with a figure.
  const nameOf = (paper: PageLayout["paper"]) => text.papers[paper === "6x9" ? "trade" : paper];
  const switchOf = (part: Exclude<keyof PageLayout, "paper" | "perPage">) => (
    <Switch checked={layout[part]} onChange={(isOn) => onChange({ [part]: isOn })}>
      {text[part]}
    </Switch>
  );
  return (
    <>
      <Choice
        legend={text.perPage}
        options={PER_PAGE}
        value={layout.perPage}
        labelOf={String}
        onChange={(perPage) => onChange({ perPage })}
      />
      <Choice
        legend={text.paper}
        options={PAPER_NAMES}
        value={layout.paper}
        labelOf={nameOf}
        onChange={(paper) => onChange({ paper })}
      />
      {!setsPaperSize(navigator.userAgent) && (
        <p className="note">{text.choosePaper({ paper: nameOf(layout.paper) })}</p>
      )}
      <div>
        {switchOf("hasAnswers")}
        {switchOf("hasWorking")}
      </div>
      <details className="print-more">
        <summary>{text.forABook}</summary>
        <label className="field">
          <span className="note">{text.bookTitle}</span>
          <input
            type="text"
            maxLength={LONGEST_TITLE}
            value={title}
            onChange={({ target }) => amendRoute({ title: target.value || undefined })}
          />
        </label>
        {switchOf("hasCover")}
        {switchOf("hasNumbers")}
        {switchOf("hasBranding")}
      </details>
    </>
  );
}
