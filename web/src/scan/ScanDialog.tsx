import { useEffect, useEffectEvent, useState } from "react";
import type { Sighting } from "#wasm/scan.js";
import { messageOf } from "../engine/useAnswer";
import { useLanguage, useText } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Progress } from "../ui/Progress";
import { Framing } from "./Framing";
import { askForPicture, closePicture } from "./opening";
import { Review } from "./Review";
import { type Read, type Reader, readPicture, takeReader } from "./reader";
import "./scan.css";

type LoadedPicture = Read & { reader: Reader };

/** A grid's reading, or the picture on which to say where the grid is. */
function Stages({ reader, canvas, picture, sightings: largest }: LoadedPicture) {
  const language = useLanguage();
  const [sightings, setSightings] = useState(largest);
  // Any smaller grids are read once the largest is on show.
  useEffect(() => {
    if (largest.length === 0) return;
    const add = (others: Sighting[]) => setSightings([...largest, ...others]);
    reader.call("scanOthers").then(add, () => {});
  }, [reader, largest]);
  const [chosen, setChosen] = useState(largest[0]);
  const [isFraming, setIsFraming] = useState(false);
  const choose = (sighting: Sighting | undefined) => {
    if (sighting) setChosen(sighting);
    setIsFraming(false);
  };
  if (chosen && !isFraming) {
    return (
      <Review
        sighting={chosen}
        picture={picture}
        hasOthers={sightings.length > 1}
        onFrame={() => setIsFraming(true)}
      />
    );
  }
  return (
    <Framing
      canvas={canvas}
      sightings={sightings}
      current={chosen}
      read={(corners, size) => reader.call("scanWithin", corners, size, language)}
      onChoose={choose}
    />
  );
}

export default function ScanDialog({ file }: { file: File }) {
  const [text, language] = [useText("scan"), useLanguage()];
  const [loaded, setLoaded] = useState<LoadedPicture>();
  const [refusal, setRefusal] = useState<string>();
  const read = useEffectEvent((reader: Reader) => readPicture(reader, file, language));
  useEffect(() => {
    const reader = takeReader();
    read(reader).then(
      (found) => setLoaded({ ...found, reader }),
      (error: unknown) => setRefusal(messageOf(error)),
    );
    // The browser's Back leaves the view that this is shown over.
    addEventListener("popstate", closePicture);
    return () => {
      removeEventListener("popstate", closePicture);
      reader.close();
    };
  }, []);
  return (
    <Dialog title={text.title} onClose={closePicture} wide={Boolean(loaded)} held={!refusal}>
      {loaded && <Stages {...loaded} />}
      {!loaded && !refusal && <Progress onCancel={closePicture}>{text.reading}</Progress>}
      {refusal && (
        <>
          <p className="scan-refusal" role="alert">
            {text.refusal({ name: file.name, reason: refusal })}
          </p>
          <div className="actions">
            <Button icon="camera" onClick={() => askForPicture("camera")}>
              {text.retake}
            </Button>
            <Button onClick={() => askForPicture("files")}>{text.openAnother}</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
