import { paragraphIn, useLanguage, useText } from "../i18n";
import { Button } from "../ui/Button";
import { Progress } from "../ui/Progress";
import type { Listed } from "./calls";
import type { Book } from "./useBook";

interface StatusProps {
  book: Book;
  /** Prints only these of the list. */
  onKeep: (list: Listed[]) => void;
}

/** The puzzles that lack one solution, by their numbers on the pages. */
function Faults({ book: { exercises, verdicts, list }, onKeep }: StatusProps) {
  const [text, language] = [useText("print"), useLanguage()];
  const sound = list.filter((_, at) => verdicts[at] === "unique");
  const faults = [...new Set(verdicts)].filter((verdict) => verdict !== "unique");
  const sentences = faults.map((fault) =>
    text.faults[fault]({
      numbers: exercises.flatMap(({ verdict }, at) => (verdict === fault ? at + 1 : [])),
    }),
  );
  return (
    <>
      <p>
        {paragraphIn(
          language,
          text.notAllSound({ sound: sound.length, total: list.length }),
          ...sentences,
        )}
      </p>
      {sound.length > 0 && <Button onClick={() => onKeep(sound)}>{text.leaveOut}</Button>}
    </>
  );
}

/** Says what there is to print, and no more than that. */
export function Status({ book, onKeep }: StatusProps) {
  const text = useText("print");
  const { progress, error, stopped, exercises, total, loss } = book;
  if (loss) return <p className="note">{text.nothing}</p>;
  if (progress) {
    const at = Math.min(progress.done + 1, progress.total);
    return (
      <Progress onCancel={progress.stop}>
        {text[progress.task]({ at, total: progress.total })}
      </Progress>
    );
  }
  if (book.isBusy) return <p className="note">{text.layingOut}</p>;
  if (error) return <p className="note">{text.failed({ cause: error })}</p>;
  if (stopped) {
    return (
      <>
        <p className="note">
          {text.stopped[stopped.task]({ done: stopped.done, total: stopped.total })}
        </p>
        <Button onClick={stopped.resume}>{text.resume}</Button>
      </>
    );
  }
  const count = exercises.length;
  if (count < total) return <p className="note">{text.noMore({ count })}</p>;
  if (book.isSingle) return <p className="note">{text.justThis}</p>;
  if (book.verdicts.some((it) => it !== "unique")) return <Faults {...{ book, onKeep }} />;
  return <p className="note">{count === 0 ? text.empty : text.ready({ count })}</p>;
}
