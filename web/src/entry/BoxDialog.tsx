import { useEffect, useRef, useState } from "react";
import { sizeName } from "../board/geometry";
import { SIZES } from "../engine/puzzle";
import { useLanguage, useText } from "../i18n";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Progress } from "../ui/Progress";
import { showDialog, stopReading, take, takeShortLink, useIntake } from "./intake";
import { editDraft } from "./useDraft";

const ANY_SIZE = 0;

function selectLine(box: HTMLTextAreaElement, line: number) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, it) => length + it.length + 1, 0);
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = ((line - 3) * box.scrollHeight) / lines.length;
}

/** The text box. What could not be read stays in it, with the line at fault selected. */
export function BoxDialog({ value }: { value: string }) {
  const [text, puzzleText] = [useText("files"), useText("puzzle")];
  const [box, picker] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLInputElement>(null)];
  const [size, setSize] = useState(ANY_SIZE);
  const { fault, reading } = useIntake();
  const language = useLanguage();
  useEffect(() => {
    box.current?.focus();
    if (box.current && fault?.line) selectLine(box.current, fault.line);
  }, [fault]);
  const read = (input: string | File) => take(input, language, size || undefined);
  const address = fault?.address;
  const isOffering = address !== undefined && !fault?.wasFetched;
  return (
    <Dialog title={text.boxTitle} onClose={() => showDialog(undefined)} wide>
      {!address && <p className="note">{text.boxHelp}</p>}
      <textarea
        ref={box}
        className="text-box"
        aria-label={text.box}
        aria-invalid={fault?.line !== undefined && !address}
        rows={address ? 3 : 11}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        value={value}
        onChange={({ target }) => {
          editDraft({ text: target.value });
          // The fault was in the old text, as was any link that is being fetched.
          stopReading();
          showDialog("box");
        }}
        onKeyDown={({ key, ctrlKey, metaKey }) =>
          key === "Enter" && (ctrlKey || metaKey) && read(value)
        }
      />
      {fault && (
        <p className={isOffering ? undefined : "text-fault"} role="alert">
          {isOffering ? text.shortLink : fault.message}
        </p>
      )}
      {address && !isOffering && (
        <p className="short-address">
          {text.copyFrom}
          <a href={address} target="_blank" rel="noreferrer">
            {address}
          </a>
        </p>
      )}
      {!address && (fault || size !== ANY_SIZE) && (
        <Choice
          legend={puzzleText.size}
          options={[ANY_SIZE, ...SIZES]}
          value={size}
          labelOf={(it) => (it === ANY_SIZE ? text.anySize : sizeName(it))}
          onChange={setSize}
        />
      )}
      <div className="actions">
        {address ? (
          // It stands where Read stood, so it takes neither its focus nor its second click.
          <Button
            key="fetch"
            kind="primary"
            onClick={({ detail }) => detail < 2 && takeShortLink(language)}
          >
            {text.fetch}
          </Button>
        ) : (
          <Button kind="primary" onClick={() => read(value)}>
            {text.read}
          </Button>
        )}
        <Button onClick={() => picker.current?.click()}>{text.openFile}</Button>
        {reading && <Progress onCancel={stopReading}>{text.reading}</Progress>}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) read(target.files[0]);
          target.value = "";
        }}
      />
    </Dialog>
  );
}
