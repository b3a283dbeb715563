import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { useText } from "../i18n";
import { Button } from "./Button";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** It holds work, so a tap beside it does not close it. */
  held?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered; a sheet on a phone. */
export function Dialog({ title, onClose, wide, held, children }: DialogProps) {
  const text = useText("ui");
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing before it leaves the document hands the focus back to what opened it.
    return () => element?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too, through onCancel
    <dialog
      ref={dialog}
      className="dialog"
      data-wide={wide}
      aria-labelledby={titleId}
      onCancel={(event) => event.target === event.currentTarget && onClose()}
      // A browser may close it unasked, at a second Escape.
      onClose={({ target }) => target === dialog.current && !dialog.current.open && onClose()}
      onClick={(event) => !held && event.target === event.currentTarget && onClose()}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button kind="quiet" icon="close" label={text.close} onClick={onClose} />
      </div>
      <div className="dialog-body">{children}</div>
    </dialog>
  );
}
