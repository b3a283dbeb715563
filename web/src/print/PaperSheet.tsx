import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTurn } from "../ui/useTurn";
import { usePressStage } from "./usePress";

interface SheetProps {
  kind: "puzzles" | "answers" | "working";
  title: string;
  note?: string;
  /** The setter's own words. */
  quoted?: ReactNode;
  /** The book's title, for the running head. */
  book?: string;
  folio?: number;
  hasBranding: boolean;
  /** Draws the sheet: whole for paper, or as far as a preview goes. */
  children: (isWhole: boolean) => ReactNode;
}

/** What starts a new page. There may be hundreds, so each is drawn only near the screen or to print. */
export function PaperSheet(props: SheetProps) {
  const { kind, title, note, quoted, book, folio, hasBranding, children } = props;
  const sheet = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);
  const { stage } = usePressStage();
  const isPreviewed = useTurn(isNear);
  const isWhole = useTurn(stage === "drawing") || stage === "printing";
  useEffect(() => {
    const observer = new IntersectionObserver(
      (sightings) => setNear(Boolean(sightings.at(-1)?.isIntersecting)),
      { rootMargin: "100% 0px" },
    );
    if (sheet.current) observer.observe(sheet.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={sheet} className="sheet" data-kind={kind} data-inks="paper">
      {book && <div className="sheet-running">{book}</div>}
      <div className="sheet-head">
        <h3>{title}</h3>
        {hasBranding && <b>whydoku</b>}
        {quoted}
        {note && <span>{note}</span>}
      </div>
      {(isPreviewed || isWhole) && children(isWhole)}
      {folio !== undefined && <div className="sheet-folio">{folio}</div>}
    </div>
  );
}
