import { useRegisterSW } from "virtual:pwa-register/react";
import { type ReactNode, useState, useSyncExternalStore } from "react";
import * as v from "valibot";
import { useText } from "../i18n";
import { listGames } from "../storage/games";
import { setting, useSetting } from "../storage/setting";
import { shelf } from "../storage/shelf";
import { Button } from "../ui/Button";
import { takeUpdate } from "./update";
import "./notices.css";

/** The unreadable games that the user has been told of. */
const reported = setting("reported", v.array(v.string()), []);

function Notice({ children, onClose }: { children: ReactNode; onClose: () => void }) {
  return (
    <div className="card notice" role="alert">
      {children}
      <Button kind="quiet" icon="close" label={useText("ui").close} onClick={onClose} />
    </div>
  );
}

/** Says what is not being saved, what cannot be read, and when a new version is waiting. */
export function Notices() {
  const text = useText("storage");
  const trouble = useSyncExternalStore(shelf.subscribe, () => shelf.trouble);
  const [dismissed, setDismissed] = useState<typeof trouble>();
  const [unreadable] = useState(() => listGames(shelf).unreadable);
  const [known, setKnown] = useSetting(reported);
  const news = unreadable.find(({ key }) => !known.includes(key));
  // Left to itself, it would reload every tab once any of them updates.
  const { needRefresh, updateServiceWorker } = useRegisterSW({ onNeedReload() {} });
  const [hasUpdate, setHasUpdate] = needRefresh;
  const update = () => {
    setHasUpdate(false);
    void takeUpdate(updateServiceWorker);
  };
  if (dismissed && !trouble) setDismissed(undefined);
  return (
    <>
      {trouble && trouble !== dismissed && (
        <Notice onClose={() => setDismissed(trouble)}>
          <p>{text.notices[trouble]}</p>
        </Notice>
      )}
      {news && (
        <Notice onClose={() => setKnown(unreadable.map(({ key }) => key))}>
          <p>{text.notices[news.state]}</p>
        </Notice>
      )}
      {hasUpdate && !trouble && (
        <Notice onClose={() => setHasUpdate(false)}>
          <p>{text.updated}</p>
          <Button onClick={update}>{text.update}</Button>
        </Notice>
      )}
    </>
  );
}
