import { useRef, useState } from "react";
import { paragraphIn, useLanguage, useText } from "../i18n";
import { exportGames, importGames, MOST_BACKUP_BYTES, type Tally } from "../storage/backup";
import { useProgress } from "../storage/progress";
import { shelf } from "../storage/shelf";
import { Button } from "../ui/Button";
import { download } from "../ui/download";

/** A browser may clear what it stores, so the games can be kept in a file. */
export function Backup({ hasGames }: { hasGames: boolean }) {
  const [text, language] = [useText("storage"), useLanguage()];
  const hasProgress = Object.keys(useProgress()).length > 0;
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<string>();
  const summaryOf = (tally: Tally) =>
    paragraphIn(
      language,
      text.imported.added({ count: tally.added }),
      ...(["updated", "known", "damaged"] as const).map(
        (kind) => tally[kind] > 0 && text.imported[kind]({ count: tally[kind] }),
      ),
      tally.lessons !== undefined && text.imported.lessons({ count: tally.lessons }),
    );
  const take = async (file: File) => {
    const result =
      file.size > MOST_BACKUP_BYTES ? "foreign" : importGames(shelf, await file.text());
    setOutcome(typeof result === "string" ? text.notImported[result] : summaryOf(result));
  };
  return (
    <>
      <div className="actions">
        <Button
          inactive={!hasGames && !hasProgress}
          onClick={() => download("whydoku-games.json", exportGames(shelf))}
        >
          {text.exportAll}
        </Button>
        <Button onClick={() => picker.current?.click()}>{text.importFile}</Button>
      </div>
      <p className="note" role="status">
        {outcome ?? text.whyExport}
      </p>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) take(target.files[0]).catch((error) => setOutcome(String(error)));
          target.value = "";
        }}
      />
    </>
  );
}
