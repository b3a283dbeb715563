import { useState } from "react";
import type { TechniqueEntry } from "#wasm";
import { useText } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Switch";
import LessonDialog from "./LessonDialog";

interface TechniquesProps {
  entries: TechniqueEntry[];
  /** It may also name techniques that other rules have, which are left as they are. */
  without: string[];
  onChange: (without: string[]) => void;
  onClose: () => void;
}

/** A puzzle's catalogue: each technique with its switch, its rating and its lesson. */
export default function TechniquesDialog({ entries, without, onChange, onClose }: TechniquesProps) {
  const [text, puzzleText] = [useText("learn"), useText("puzzle")];
  const [lesson, setLesson] = useState<string>();

  const all = entries.map(({ id }) => id);
  const turn = (ids: string[], on: boolean) =>
    onChange(
      [...new Set([...all, ...without])].filter((id) =>
        ids.includes(id) ? !on : without.includes(id),
      ),
    );
  const assuming = entries.filter((entry) => entry.needsUniqueness).map(({ id }) => id);
  return (
    <>
      <Dialog wide title={text.techniques} onClose={onClose}>
        <p className="note">{text.techniquesNote}</p>
        <div className="actions techniques-head">
          {assuming.length > 0 && (
            <Switch
              checked={assuming.some((id) => !without.includes(id))}
              onChange={(on) => turn(assuming, on)}
            >
              {text.uniqueness}
            </Switch>
          )}
          <Button
            inactive={!all.some((id) => without.includes(id))}
            onClick={() => turn(all, true)}
          >
            {text.allOn}
          </Button>
        </div>
        <ul className="techniques">
          {entries.map(({ id, name, rating }) => (
            <li key={id}>
              <Switch checked={!without.includes(id)} onChange={(on) => turn([id], on)}>
                {name}
              </Switch>
              <span className="note">{puzzleText.rating({ rating })}</span>
              <Button
                kind="quiet"
                icon="help"
                label={text.lessonOn({ name })}
                onClick={() => setLesson(id)}
              />
            </li>
          ))}
        </ul>
      </Dialog>
      {lesson && <LessonDialog technique={lesson} onClose={() => setLesson(undefined)} />}
    </>
  );
}
