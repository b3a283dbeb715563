import { useText } from "../i18n";
import { Button } from "../ui/Button";

interface UndoRedoProps {
  /** How many of the history's `length` entries are in force. */
  at: number;
  length: number;
  onWind: (by: number) => void;
}

export function UndoRedo({ at, length, onWind }: UndoRedoProps) {
  const text = useText("writing");
  return (
    <>
      <Button icon="undo" label={text.undo} inactive={at === 0} onClick={() => onWind(-1)} />
      <Button icon="redo" label={text.redo} inactive={at === length} onClick={() => onWind(1)} />
    </>
  );
}
