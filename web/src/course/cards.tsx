/** What a drill's panel says and its board shows. */
import type { Exercise, Judgement, Layout, Step, TechniqueEntry, Trace } from "#wasm";
import type { TextOf } from "../i18n";
import { practise } from "../learn/practise";
import type { PlayCard } from "../play/cards";
import { nudgeOf } from "../play/hintCard";
import { navigate } from "../route/route";
import { frameCount, sceneAt } from "../step/frames";
import type { OnPoint } from "../step/Prose";
import { StepText } from "../step/StepText";
import { told } from "../step/told";
import { DRILLS } from "../storage/progress";
import { Progress } from "../ui/Progress";
import { emptyIn } from "./empty";
import { type Heading, lessonLink, playPuzzleFor, trackLink } from "./lessons";
import type { Attempt } from "./useAttempt";

export interface DrillContext {
  entry: TechniqueEntry;
  /** Which of its drills it is, from 1. */
  number: number;
  next?: Heading;
  exercise: Exercise;
  answer: Step;
  layout: Layout;
  attempt: Attempt;
  /** Whether a digit was pressed where it can be no move. */
  hasMissed: boolean;
  text: TextOf<"course">;
  playText: TextOf<"play">;
  onPoint: OnPoint;
  /** Opens some steps on a board of their own. */
  onShow: (trace: Trace) => void;
}

function openCard(context: DrillContext): PlayCard {
  const { entry, number, answer, attempt, text, playText, layout, exercise } = context;
  const task = answer.place ? text.taskPlace : text.taskStrike;
  const miss = context.hasMissed && (answer.place ? text.missPlace : text.missStrike);
  const extra = exercise.isStored && <p className="note">{text.stored}</p>;
  if (attempt.help === "none") {
    // The first drill says where to look, the second for which digit, and the last nothing.
    const digit = number < DRILLS ? (answer.place ?? answer.eliminate)?.[0]?.digit : undefined;
    const tip = digit !== undefined && text.lookFor({ digit: { digit, symbol: String(digit) } });
    return {
      title: entry.name,
      body: told(context.onPoint, tip, miss || task),
      extra,
      scene: { litDigit: digit },
      primary: { children: playText.hint, icon: "bulb", onClick: () => attempt.ask("where") },
    };
  }
  const { drawing, digit, where } = nudgeOf(answer, layout.size, playText);
  return {
    title: entry.name,
    body: told(context.onPoint, where, miss || task),
    extra,
    primary: { children: text.showMove, icon: "bulb", onClick: () => attempt.ask("shown") },
    scene: { drawing, litDigit: answer.place ? undefined : digit },
  };
}

function stepCard({ exercise, playText, onPoint, onShow }: DrillContext, step: Step) {
  const walk = {
    children: playText.walk,
    onClick: () => onShow({ ...exercise.trace, steps: [step] }),
  };
  return {
    body: <StepText step={step} onPoint={onPoint} />,
    scene: sceneAt(step, 0),
    others: frameCount(step) > 0 ? [walk] : [],
  };
}

function shownCard(context: DrillContext): PlayCard {
  const { entry, answer, attempt, playText } = context;
  const [first] = answer.place ?? answer.eliminate ?? [];
  const apply = () => attempt.make(first && { ...first, places: Boolean(answer.place) });
  return {
    ...stepCard(context, answer),
    title: entry.name,
    primary: { children: playText.apply, onClick: apply },
  };
}

function doneCard(context: DrillContext, step: Step): PlayCard {
  const { entry, number, next, attempt, exercise, text } = context;
  const card = {
    ...stepCard(context, step),
    title: text.done({ name: entry.name }),
    tone: "good",
  } as const;
  if (!attempt.isOwn) {
    return {
      ...card,
      primary: { children: text.tryAlone, onClick: () => practise(entry.id, number) },
    };
  }
  if (number < DRILLS) {
    return {
      ...card,
      primary: {
        children: text.nextDrill,
        onClick: () => practise(entry.id, number + 1, emptyIn(exercise)),
      },
    };
  }
  return {
    ...card,
    others: [
      ...card.others,
      { children: text.wholePuzzle, onClick: () => playPuzzleFor(entry.id) },
    ],
    primary: {
      children: next ? text.nextLesson : text.contents,
      onClick: () => navigate(next ? lessonLink(next.id) : trackLink(entry.track)),
    },
  };
}

function otherCard(context: DrillContext, { text: verdict, trace }: Judgement): PlayCard {
  const { entry, attempt, text, onPoint, onShow } = context;
  const show = (trace: Trace) => {
    if (trace.steps.some(({ technique }) => technique === entry.id)) attempt.giveAway();
    onShow(trace);
  };
  return {
    title: text.otherRoute,
    body: told(onPoint, verdict, text.otherRouteHow({ name: entry.name })),
    others: trace ? [{ children: text.showProof, onClick: () => show(trace) }] : [],
    primary: { children: text.tryAgain, onClick: attempt.retract },
  };
}

function wrongCard(context: DrillContext, { text: verdict, trace }: Judgement): PlayCard {
  const { attempt, text, onPoint, onShow } = context;
  const again = { children: text.tryAgain, onClick: attempt.retract };
  const card = { title: text.fails, tone: "bad", primary: again } as const;
  const [first, second] = trace?.steps ?? [];
  if (!trace || !first) return { ...card, body: told(onPoint, verdict) };
  if (!second) return { ...card, ...stepCard(context, first) };
  return {
    ...card,
    body: told(onPoint, verdict, text.deadEndIn({ steps: trace.steps.length })),
    others: [again],
    primary: { children: text.showWhy, onClick: () => onShow(trace) },
  };
}

export function drillCard(context: DrillContext): PlayCard {
  const { attempt, entry, text, playText, onPoint } = context;
  const { outcome } = attempt;
  switch (outcome?.kind) {
    case undefined:
      return attempt.help === "shown" ? shownCard(context) : openCard(context);
    case "done":
      return doneCard(context, outcome.step);
    case "other":
      return otherCard(context, outcome.judgement);
    case "wrong":
      return wrongCard(context, outcome.judgement);
    case "judging":
      return {
        title: entry.name,
        body: <Progress onCancel={attempt.retract}>{text.judging}</Progress>,
      };
    case "failed":
      return {
        title: playText.failed,
        tone: "bad",
        body: told(onPoint, outcome.error),
        onClose: attempt.retract,
      };
  }
}
