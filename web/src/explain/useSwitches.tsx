import { lazy, Suspense, useState } from "react";
import type { Conclusion } from "#wasm";
import { useTechniques } from "../learn/useTechniques";
import { amendRoute } from "../route/route";
import { wayFields, withoutChoice } from "./link";
import type { Session } from "./session";

const TechniquesDialog = lazy(() => import("../learn/TechniquesDialog"));

/** Only what was changed becomes the reader's own: the rest may be the sender's. */
function switchOff({ link, moment }: Session, without: string[]) {
  const switchedOn = link.without.filter((id) => !without.includes(id));
  const switchedOff = without.filter((id) => !link.without.includes(id));
  const own = new Set([...withoutChoice.get(), ...switchedOff]);
  withoutChoice.set([...own].filter((id) => !switchedOn.includes(id)));
  const isOff = (step?: Conclusion) => without.includes(step?.technique ?? "");
  // The position stays in the link, and leads to the nearest step of the new path.
  amendRoute({
    ...wayFields({ ...link, without }),
    concludes: undefined,
    ...(isOff(link.first) && { first: undefined }),
    ...(isOff(moment.step) && { frame: undefined }),
  });
}

/** The techniques' switches. They stay open while a step's actions make way for the new path. */
export function useSwitches(session: Session) {
  const { without } = session.link;
  const entries = useTechniques(session.linked);
  const [isOpen, setOpen] = useState(false);
  return {
    /** How many of this puzzle's techniques are off. */
    off: entries?.filter(({ id }) => without.includes(id)).length,
    open: () => setOpen(true),
    dialog: isOpen && entries && (
      <Suspense>
        <TechniquesDialog
          entries={entries}
          without={without}
          onChange={(off) => switchOff(session, off)}
          onClose={() => setOpen(false)}
        />
      </Suspense>
    ),
  };
}

export type Switches = ReturnType<typeof useSwitches>;
