import { useEffect, useEffectEvent } from "react";
import "./toast.css";

/** Long enough to read a short notice, and more for each letter. */
const [LEAST_MS, LETTER_MS] = [1500, 60];

const show = (toast: HTMLElement | null) => void toast?.togglePopover(true);

/** A passing notice that moves nothing. Without `onDone` it stays. */
export function Toast({ text, onDone }: { text: string; onDone?: () => void }) {
  const done = useEffectEvent(() => onDone?.());
  useEffect(() => {
    const timer = setTimeout(done, LEAST_MS + text.length * LETTER_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p ref={show} className="toast" popover="manual" role="status">
      {text}
    </p>
  );
}
