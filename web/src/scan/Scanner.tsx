import { useEffect, useState } from "react";
import { useText } from "../i18n";
import { Button } from "../ui/Button";
import { askForPicture, useOpened } from "./opening";

export function CameraButton({ kind }: { kind?: "plain" | "quiet" }) {
  const { camera } = useText("scan");
  return (
    <Button kind={kind} icon="camera" label={camera} onClick={() => askForPicture("camera")} />
  );
}

/** Shows the open picture over whatever view there is, which stays as it was. */
export function Scanner() {
  const { file, count, isExpected } = useOpened();
  // Not `lazy`: React holds back what has suspended for 300 ms.
  const [loaded, setLoaded] = useState<typeof import("./ScanDialog")>();
  useEffect(() => {
    const fail = (error: unknown) =>
      setLoaded(() => {
        throw error;
      });
    if (file) import("./ScanDialog").then(setLoaded, fail);
    else if (isExpected) import("./ScanDialog").catch(() => {});
  }, [file, isExpected]);
  return file && loaded && <loaded.default key={count} file={file} />;
}
