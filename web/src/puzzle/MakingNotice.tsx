import { useText } from "../i18n";
import { Button } from "../ui/Button";
import { Progress } from "../ui/Progress";
import { stopWaiting, useMaking } from "./fresh";

export function MakingNotice() {
  const [text, controlText] = [useText("puzzle"), useText("ui")];
  const { wait, error } = useMaking();
  if (error) {
    return (
      <div className="card toast actions" role="alert">
        {text.notMade({ cause: error })}
        <Button onClick={stopWaiting}>{controlText.close}</Button>
      </div>
    );
  }
  return (
    wait && (
      <div className="card toast" aria-live="polite">
        <Progress onCancel={stopWaiting}>{text.making}</Progress>
      </div>
    )
  );
}
