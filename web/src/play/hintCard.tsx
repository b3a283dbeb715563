import type { Step } from "#wasm";
import { symbolOf } from "../board/alphabet";
import type { TextOf } from "../i18n";
import { frameCount, sceneAt } from "../step/frames";
import { StepText } from "../step/StepText";
import { told } from "../step/told";
import type { AdviceOf, PlayCard, PlayContext } from "./cards";
import { EXPLANATION, placesOf, TECHNIQUE, WHERE } from "./hint";
import { applyStep, strike } from "./moves";

/** Where to look for a step, on the board and in words. */
export function nudgeOf(step: Step, size: number, text: TextOf<"play">) {
  const { drawing, digit, isStart } = placesOf(step);
  const places = [...drawing.houses, ...drawing.cells.map((cell) => ({ ...cell, size }))];
  const where = step.look?.text ?? (isStart ? text.startAt({ places }) : text.lookAt({ places }));
  return { drawing, digit, where };
}

/** The first two stages: where to look, and then for what. */
function nudgeCard(context: PlayContext, { step, hasSeveral }: AdviceOf<"step">): PlayCard {
  const { text, coach, alphabet, playing } = context;
  const { drawing, digit, where } = nudgeOf(step, playing.sheet.layout.size, text);
  const advance = () => coach.goTo(coach.stage + 1);
  if (coach.stage === WHERE) {
    return {
      title: text.where,
      body: told(context.onPoint, where, hasSeveral && text.hasSeveral),
      primary: { children: text.nameIt, onClick: advance },
      scene: { drawing },
      advance,
    };
  }
  const about =
    digit !== undefined && text.aboutDigit({ digit: { digit, symbol: symbolOf(digit, alphabet) } });
  const outcome = step.place?.length
    ? text.places
    : text.removes({ count: step.eliminate?.length ?? 0 });
  return {
    title: step.name,
    body: told(context.onPoint, where, about, outcome),
    others: [{ children: text.lesson, onClick: () => context.onLesson(step.technique) }],
    primary: { children: text.explainIt, onClick: advance },
    scene: { drawing, litDigit: digit },
    showsCandidates: !step.place?.length,
    advance,
  };
}

function explanationCard(context: PlayContext, { step }: AdviceOf<"step">): PlayCard {
  const { text, coach, playing, onPoint } = context;
  const [frame, frames] = [coach.stage - EXPLANATION, frameCount(step)];
  const apply = {
    children: text.apply,
    onClick: () => playing.play((sheet) => applyStep(strike(sheet, coach.known), step)),
  };
  const next = {
    children: frame === 0 ? text.walk : text.next,
    iconAfter: "next",
    onClick: () => coach.goTo(coach.stage + 1),
  } as const;
  const primary = frame < frames ? next : apply;
  return {
    title: step.name,
    ...(frame > 0 && { aside: text.frame({ frame, frames }) }),
    body: <StepText step={step} frame={frame} onPoint={onPoint} />,
    primary,
    others: frame < frames ? [apply] : [],
    scene: sceneAt(step, frame),
    showsCandidates:
      !step.place?.length ||
      frames > 0 ||
      playing.sheet.struck.some(Boolean) ||
      coach.known.length > 0,
    advance: primary.onClick,
  };
}

export function hintCard(context: PlayContext, advice: AdviceOf<"step">): PlayCard {
  const { text, coach } = context;
  const card = (coach.stage > TECHNIQUE ? explanationCard : nudgeCard)(context, advice);
  const back = {
    icon: "previous",
    label: text.back,
    inactive: coach.stage === WHERE,
    onClick: () => coach.goTo(coach.stage - 1),
  } as const;
  return {
    aside: text.stage({ stage: coach.stage + 1 }),
    extra: coach.stage === WHERE && coach.known.length > 0 && (
      <p className="note">{text.buildsOn}</p>
    ),
    ...card,
    others: [back, ...(card.others ?? [])],
  };
}
