import { cellName } from "../board/geometry";
import { plain, useText } from "../i18n";
import { LAST } from "../replay/timeline";
import { currentRoute } from "../route/route";
import { Button } from "../ui/Button";
import { useShort } from "../ui/usePhone";
import { openAt, type Session } from "./session";
import { wayBackIn, wayBackTo } from "./wayBack";

const about = ({ layout }: Session, cell: number) => ({ cell: { size: layout.size, cell } });

/** The link remembers where the question was asked, to return there. */
export function askWhy(session: Session, cell: number) {
  const { link, replay } = session;
  const route = currentRoute();
  const here = link.step === LAST ? { step: replay.at, frame: 0 } : link;
  const back = link.why === undefined ? wayBackTo(route, here) : {};
  openAt(session.linked, {
    why: cellName(session.layout.size, cell),
    ...wayBackIn(route),
    ...back,
  });
}

/** The Why? that the steps answer, if they answer one. */
export function useQuestion(session: Session): string | undefined {
  const text = useText("explain");
  const { why } = session.link;
  return why === undefined ? undefined : plain(text.whyTitle(about(session, why)));
}

interface WhyProps {
  session: Session;
  cell: number;
  onUnselect: () => void;
}

/** The question to ask of the selected cell. */
export function Why({ session, cell, onUnselect }: WhyProps) {
  const text = useText("explain");
  const label = plain(text.whyButton(about(session, cell)));
  return (
    <>
      <Button className="why" label={label} onClick={() => askWhy(session, cell)}>
        {useShort() ? plain(text.whyShort(about(session, cell))) : label}
      </Button>
      <Button kind="quiet" icon="close" label={text.unselect} onClick={onUnselect} />
    </>
  );
}
