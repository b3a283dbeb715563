import { type ReactNode, useRef } from "react";
import { useText } from "../i18n";
import { Button } from "./Button";
import { useScoped } from "./useScoped";

interface CopyBoxProps {
  label: string;
  value: string;
  rows?: number;
  /** What to say beside the buttons, until Copy has something to say. */
  note?: ReactNode;
  /** Further buttons. */
  children?: ReactNode;
}

/** Text to copy. Where the browser refuses, it is selected for the reader to copy by hand. */
export function CopyBox({ label, value, rows = 11, note, children }: CopyBoxProps) {
  const text = useText("ui");
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useScoped<string>(value);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome(text.copied);
    } catch {
      box.current?.select();
      setOutcome(text.notCopied);
    }
  };
  return (
    <>
      <textarea
        ref={box}
        className="text-box"
        aria-label={label}
        rows={rows}
        wrap="off"
        readOnly
        value={value}
      />
      <div className="actions">
        <Button kind="primary" inactive={!value} onClick={copy}>
          {text.copy}
        </Button>
        {children}
        <p className="note" role="status">
          {outcome ?? note}
        </p>
      </div>
    </>
  );
}
