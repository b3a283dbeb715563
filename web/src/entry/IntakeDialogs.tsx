import { useText } from "../i18n";
import { Progress } from "../ui/Progress";
import { BoxDialog } from "./BoxDialog";
import { stopReading, useIntake } from "./intake";
import { ListDialog } from "./ListDialog";
import "./files.css";

export function IntakeDialogs({ boxText }: { boxText: string }) {
  const text = useText("files");
  const { dialog, list, reading } = useIntake();
  if (dialog === "box") return <BoxDialog value={boxText} />;
  if (dialog === "list" && list) return <ListDialog key={list.source.id} list={list} />;
  return (
    reading && (
      <div className="card toast">
        <Progress onCancel={stopReading}>{text.reading}</Progress>
      </div>
    )
  );
}
