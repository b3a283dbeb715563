import { type CSSProperties, memo } from "react";
import type { Variant } from "#wasm";
import { symbolRange } from "../board/alphabet";
import { Board } from "../board/Board";
import { sizeName } from "../board/geometry";
import { layoutOf } from "../engine/puzzle";
import { paragraphIn, useLanguage, useText } from "../i18n";
import { gradeInWords } from "../puzzle/difficulty";
import { LEVELS } from "../puzzle/order";
import { SetterWords } from "../step/SetterWords";
import { type Leaf, leavesOf } from "./book";
import type { Exercise, Working } from "./calls";
import { gridFor, type PageLayout, previewed } from "./layout";
import { PaperGrid } from "./PaperGrid";
import { PaperSheet } from "./PaperSheet";

function Grids({ kind, perPage, items }: Leaf) {
  const [text, puzzleText] = [useText("print"), useText("puzzle")];
  const { columns, rows } = gridFor(perPage);
  const isAnswer = kind === "answers";
  const facts = ({ difficulty, verdict }: Exercise) =>
    difficulty
      ? !isAnswer && gradeInWords(puzzleText, difficulty)
      : isAnswer && verdict === "multiple"
        ? text.oneOfSeveral
        : puzzleText.verdicts[verdict];
  return (
    <div className="sheet-grids" style={{ "--columns": columns, "--rows": rows } as CSSProperties}>
      {items.map(({ exercise, number }) => (
        <div key={number} className="sheet-slot">
          <figure>
            <figcaption>
              <b>{text.puzzle({ number })}</b> <i>{!isAnswer && exercise.title}</i>{" "}
              {facts(exercise)}
            </figcaption>
            <PaperGrid
              exercise={exercise}
              isAnswer={isAnswer}
              columns={columns}
              label={text.puzzle({ number })}
            />
          </figure>
        </div>
      ))}
    </div>
  );
}

interface WorkingProps {
  exercise: Exercise;
  working: Working;
  isWhole: boolean;
}

const WorkedSolution = memo(({ exercise, working, isWhole }: WorkingProps) => {
  const text = useText("print");
  const { runIn } = useText("ui");
  const { steps, hardest, isComplete } = working;
  const shown = isWhole ? steps : previewed(steps);
  const caption = hardest && text.hardest({ number: hardest.number, name: hardest.name });
  // biome-ignore-start lint/suspicious/noArrayIndexKey: steps have no identity but their place
  return (
    <div className="sheet-working">
      {hardest && (
        <figure>
          <figcaption>{caption}</figcaption>
          <Board
            {...hardest}
            onPaper
            layout={layoutOf(exercise)}
            alphabet={exercise.alphabet}
            label={caption}
          />
        </figure>
      )}
      <ol>
        {shown.map(({ name, text, frames }, at) => (
          <li key={at}>
            <b>{runIn({ name })}</b> {text}
            {frames.map(({ text, depth }, line) => (
              <p key={line} style={{ marginLeft: `${depth * 0.7}em` }}>
                {text}
              </p>
            ))}
          </li>
        ))}
      </ol>
      {shown.length < steps.length && <p>{text.previewEnds({ steps: steps.length })}</p>}
      {!isComplete && <p>{exercise.verdict === "unknown" ? text.unreadEnds : text.unfinished}</p>}
    </div>
  );
  // biome-ignore-end lint/suspicious/noArrayIndexKey: as above
});

interface PagesProps {
  exercises: readonly Exercise[];
  workings: readonly Working[];
  layout: PageLayout;
  title: string;
  /** Whether the puzzles rise in difficulty, with each level on pages of its own. */
  isGraded: boolean;
  /** The kind that all the puzzles were made as, which names them better than their rules do. */
  variant?: Variant;
}

/** The book: a title page, the puzzles, their answers, then worked solutions. */
export const Pages = memo(
  ({ exercises, workings, layout, title, isGraded, variant }: PagesProps) => {
    const [text, puzzleText] = [useText("print"), useText("puzzle")];
    const language = useLanguage();
    const { hasCover, hasNumbers, hasBranding } = layout;
    const levels = new Set(exercises.flatMap(({ difficulty }) => difficulty?.level ?? []));
    const headOf = ({ kind, items: [first] }: Leaf) => {
      if (kind === "answers" || !first) return { title: text.answers };
      const { size, legend } = layoutOf(first.exercise, language);
      const rules = legend?.rules ?? [];
      const names = variant ? [puzzleText.variants[variant]] : rules.map(({ name }) => name);
      const heading = text.heading({ rules: names, size: sizeName(size) });
      const { difficulty, alphabet, verdict, author, ruleset } = first.exercise;
      const level = isGraded && difficulty ? ` · ${puzzleText.levels[difficulty.level]}` : "";
      return {
        title: heading + level,
        quoted: (author || ruleset) && <SetterWords of={first.exercise} />,
        note: paragraphIn(
          language,
          legend?.fog && text.withoutFog,
          verdict === "unknown" && text.partlyRead,
          text.rule({ symbols: symbolRange(size, alphabet) }),
          ...rules.map((rule) => rule.text),
        ),
      };
    };
    return (
      <>
        {hasCover && exercises.length > 0 && (
          <div className="sheet" data-kind="cover">
            <h3>{title || (variant ? puzzleText.variants[variant] : text.sudoku)}</h3>
            <p>{text.puzzles({ count: exercises.length })}</p>
            <p>
              {LEVELS.flatMap((it) => (levels.has(it) ? puzzleText.levels[it] : [])).join(" · ")}
            </p>
            {hasBranding && <b>whydoku</b>}
          </div>
        )}
        {leavesOf(exercises, layout, isGraded).map((leaf) => (
          <PaperSheet
            key={leaf.folio}
            kind={leaf.kind}
            book={title}
            folio={hasNumbers ? leaf.folio : undefined}
            hasBranding={hasBranding}
            {...headOf(leaf)}
          >
            {() => <Grids {...leaf} />}
          </PaperSheet>
        ))}
        {exercises.map((exercise, at) => {
          const [working, number] = [workings[at], at + 1];
          return (
            working && (
              <PaperSheet
                key={number}
                kind="working"
                title={text.worked({ number })}
                note={text.names}
                hasBranding={hasBranding}
              >
                {(isWhole) => <WorkedSolution {...{ exercise, working, isWhole }} />}
              </PaperSheet>
            )
          );
        })}
      </>
    );
  },
);
