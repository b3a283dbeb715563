import { useEffect, useState } from "react";
import * as v from "valibot";
import { useText } from "../i18n";
import { currentRoute, navigate, useRoute } from "../route/route";
import { setting } from "../storage/setting";
import { shelf } from "../storage/shelf";
import { Button } from "../ui/Button";

const welcomed = setting("welcomed", v.boolean(), false);

/** Nothing is stored yet, and no link says what the visitor came for. */
const isFirstVisit = shelf.keys("").length === 0 && Object.keys(currentRoute()).length === 0;

/** Offers the course once, until the visitor does anything else. */
export function Welcome() {
  const [text, controlText] = [useText("app"), useText("ui")];
  const { view, step, why } = useRoute();
  const [isShown, setShown] = useState(isFirstVisit);
  useEffect(() => void (isFirstVisit && welcomed.set(true)), []);
  if (isShown && (view || step || why)) setShown(false);
  return (
    isShown && (
      <div className="card notice">
        <p>{text.welcome}</p>
        <Button onClick={() => navigate({ view: "learn" })}>{text.takeCourse}</Button>
        <Button
          kind="quiet"
          icon="close"
          label={controlText.close}
          onClick={() => setShown(false)}
        />
      </div>
    )
  );
}
