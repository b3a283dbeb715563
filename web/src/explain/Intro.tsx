import { isPartlyRead } from "../engine/puzzle";
import { paragraphIn, useLanguage, useText } from "../i18n";
import { puzzleFields } from "../puzzle/link";
import { useVerdict } from "../puzzle/PuzzleFacts";
import { AsReadButton, UnreadNote } from "../puzzle/Unread";
import { navigate } from "../route/route";
import { FogNote } from "../step/FogNote";
import { SetterWords } from "../step/SetterWords";
import { Button } from "../ui/Button";
import { Progress } from "../ui/Progress";
import { usePhone } from "../ui/usePhone";
import { Summary } from "./Summary";
import type { Session } from "./session";

/** The way to the diagnosis, which looks at the givens alone. */
export function FindFault({ linked }: Pick<Session, "linked">) {
  const text = useText("explain");
  if (linked.placed || linked.eliminated) return null;
  return (
    <p className="prose">
      <Button onClick={() => navigate({ view: "enter", ...puzzleFields(linked) })}>
        {text.findFault}
      </Button>
    </p>
  );
}

/** The words for step 0. */
export function Intro({ session }: { session: Session }) {
  const { linked, link, run, answer } = session;
  const [text, replayText] = [useText("explain"), useText("replay")];
  const [isPhone, language] = [usePhone(), useLanguage()];
  const verdict = useVerdict(linked);
  const isFlawed = verdict === "none" || (verdict === "multiple" && link.solver === "logic");
  const isPart = isPartlyRead(linked);
  const isShort = link.solver === "logic" && link.path === "short" && link.why === undefined;
  const isPlanned = isShort && run.length > 0 && run.value?.result === "solved";
  const usual =
    isShort && run.value?.result !== "partial"
      ? text.shortNote
      : replayText.solverNotes[link.solver];
  const deadEnd = run.value?.result === "none" && text.toDeadEnd;
  const note = isFlawed ? paragraphIn(language, text.verdictNotes[verdict], deadEnd) : usual;
  return (
    <>
      {isPart && link.why === undefined ? (
        <>
          <UnreadNote linked={linked} />
          <p className="prose">{replayText.partlyRead[linked.solution ? "tested" : "untested"]}</p>
          <AsReadButton position={linked} />
        </>
      ) : isPlanned ? (
        <Summary session={session} />
      ) : (
        <p className="prose">{link.why === undefined ? note : answer}</p>
      )}
      <FogNote layout={session.layout} />
      {!answer && <SetterWords of={linked} />}
      {!answer &&
        session.layout.legend?.rules.map((rule) => (
          <p key={rule.key} className="prose note">
            {rule.text}
          </p>
        ))}
      {run.length > 0 && <p className="prose">{text.pressNext}</p>}
      {isPhone && !isFlawed && !isPart && !answer && <p className="prose note">{text.whyHint}</p>}
      {isPhone && run.length === 0 && !run.end && (
        <Progress onCancel={run.stop}>{replayText.looking({ found: 0 })}</Progress>
      )}
      {isFlawed && !answer && <FindFault linked={linked} />}
    </>
  );
}
