import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { useText } from "../i18n";
import { Button, type ButtonProps, pressOnce } from "./Button";
import { useOverflow } from "./useOverflow";
import { usePhone, useShort, useTiny } from "./usePhone";
import { useScoped } from "./useScoped";
import "./panel.css";

export interface PanelProps {
  title: string;
  /** A few quiet words beside the title. */
  aside?: string;
  tone?: "good" | "bad";
  /** The accessible name of the part that is read out when it changes. */
  label: string;
  body: ReactNode;
  /** What follows the body without being read out. */
  extra?: ReactNode;
  /** Names what `extra` holds, for the button that makes room for it. */
  more?: string;
  /** On a short screen, takes the keypad's room without being asked. */
  wantsRoom?: boolean;
  /** The last button. It stays one element from panel to panel, and so keeps the focus. */
  primary?: ButtonProps;
  others?: ButtonProps[];
  onClose?: () => void;
}

/** On a phone, the text may take the keypad's room until it changes or the board is touched. */
function useTallness(title: string, wantsRoom = false) {
  const [isPhone, isShort] = [usePhone(), useShort()];
  const [choice, choose] = useScoped<boolean>(`${title} ${wantsRoom}`);
  const isTall = isPhone && (choice ?? (wantsRoom && isShort));
  const shrink = useEffectEvent(({ target }: Event) => {
    if (target instanceof Element && target.closest("[role=grid]")) choose(false);
  });
  useEffect(() => {
    addEventListener("click", shrink);
    return () => removeEventListener("click", shrink);
  }, []);
  return [isTall, () => choose(!isTall)] as const;
}

/** The card beside a board that is written on: what there is to say, and what to do about it. */
export function Panel(props: PanelProps) {
  const { title, aside, primary, others = [], onClose } = props;
  const text = useText("ui");
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => void scroller.current?.scrollTo({ top: 0 }), [title, aside]);
  const [isTall, toggle] = useTallness(title, props.wantsRoom);
  const [isPhone, isTiny, overflows] = [usePhone(), useTiny(), useOverflow(scroller)];
  const canGrow = isTall || (isPhone && overflows) || (isTiny && onClose !== undefined);
  const more = canGrow && !isTall ? props.more : undefined;
  return (
    <section className="card panel" data-tone={props.tone} data-tall={isTall}>
      <div className="panel-head">
        <h2 aria-live="polite">{title}</h2>
        {aside && !more && <span className="note">{aside}</span>}
        {canGrow && (
          <Button
            kind="quiet"
            iconAfter="down"
            label={more ?? text.moreRoom}
            aria-expanded={isTall}
            onClick={toggle}
          >
            {more}
          </Button>
        )}
        {onClose && <Button kind="quiet" icon="close" label={text.close} onClick={onClose} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text is scrolled by keyboard */}
      <div ref={scroller} className="scrolls panel-body" tabIndex={0}>
        <div role="status" aria-label={props.label}>
          {props.body}
        </div>
        {props.extra}
      </div>
      {(primary || others.length > 0) && (
        <div className="actions panel-actions">
          {others.map((button) => (
            <Button key={button.label ?? String(button.children)} {...button} />
          ))}
          {primary && <Button kind="primary" onKeyDown={pressOnce} {...primary} />}
        </div>
      )}
    </section>
  );
}
