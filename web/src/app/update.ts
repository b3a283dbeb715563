/** Taking a new version of the page in this tab, while other tabs go on with theirs. */
import { shelf } from "../storage/shelf";

/** The service worker looks here for a file that its own version lacks (`vite.config.ts`). */
const EARLIER = "whydoku-earlier";

/** A new version needs a reload, which would lose whatever is only in memory. */
const reload = () => void (shelf.trouble || location.reload());

/** The new worker drops this version's files, which another tab may have yet to load. */
async function keepFiles(scope: string) {
  await caches.delete(EARLIER);
  const files = await caches.open(`workbox-precache-v2-${scope}`);
  const kept = await caches.open(EARLIER);
  for (const request of await files.keys()) {
    const response = await files.match(request);
    if (response) await kept.put(request, response);
  }
}

/** `activate` tells the waiting worker to take over. */
export async function takeUpdate(activate: () => Promise<void>) {
  const { waiting, scope } = await navigator.serviceWorker.ready;
  // Another tab has taken it already.
  if (!waiting) return reload();
  // With no room for the copy, another tab asks to be reloaded when it misses a file.
  await keepFiles(scope).catch(() => {});
  navigator.serviceWorker.addEventListener("controllerchange", reload);
  await activate();
}
