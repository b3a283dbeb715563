import { cellName } from "../board/geometry";
import { LAST } from "../replay/timeline";
import { currentRoute } from "../route/route";
import { Button } from "../ui/Button";
import { useShort } from "../ui/usePhone";
import { openAt, type Session } from "./session";
import { useExplainText } from "./strings";
import { wayBackIn, wayBackTo } from "./wayBack";

const nameOf = ({ layout }: Session, cell: number) => cellName(layout.size, cell);

/** The link remembers where the question was asked, to return there. */
export function askWhy(session: Session, cell: number) {
  const { link, replay } = session;
  const route = currentRoute();
  const here = link.step === LAST ? { step: replay.at, frame: 0 } : link;
  const back = link.why === undefined ? wayBackTo(route, here) : {};
  openAt(session.linked, { why: nameOf(session, cell), ...wayBackIn(route), ...back });
}

/** The Why? that the steps answer, if they answer one. */
export function useQuestion(session: Session): string | undefined {
  const text = useExplainText();
  const { why } = session.link;
  return why === undefined ? undefined : text.whyTitle(nameOf(session, why));
}

interface WhyProps {
  session: Session;
  cell: number;
  onUnselect: () => void;
}

/** The question to ask of the selected cell. */
export function Why({ session, cell, onUnselect }: WhyProps) {
  const text = useExplainText();
  const name = nameOf(session, cell);
  return (
    <>
      <Button className="why" label={text.whyButton(name)} onClick={() => askWhy(session, cell)}>
        {useShort() ? text.whyShort(name) : text.whyButton(name)}
      </Button>
      <Button kind="quiet" icon="close" label={text.unselect} onClick={onUnselect} />
    </>
  );
}
