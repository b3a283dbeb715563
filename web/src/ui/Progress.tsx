import type { ReactNode } from "react";
import { useText } from "../i18n";
import { Button } from "./Button";

/** Work under way. It shows only after a moment, so that quick work does not flicker. */
export function Progress({ children, onCancel }: { children: ReactNode; onCancel?: () => void }) {
  const text = useText("ui");
  return (
    <div className="progress">
      <span className="spinner" />
      <span className="progress-text">{children}</span>
      {onCancel && <Button onClick={onCancel}>{text.cancel}</Button>}
    </div>
  );
}
