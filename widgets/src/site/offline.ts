// The page's side of the offline cache. Over plain HTTP there is none, and all of this is skipped.

import { FOLDER } from "../storage/values";

export type News = "keeping" | "ready_offline" | "online_only";

/** In a sandboxed frame, which has no origin, even to ask for them throws. */
const workers = origin === "null" ? undefined : (navigator as Partial<Navigator>).serviceWorker;
const [FIRST_RETRY, LAST_RETRY] = [2000, 60_000];
/** A new build waits for the old one's requests to end, and the page must not wait for ever. */
const PATIENCE = 3000;
/** A browser asks for the icon just after a load. Chromium puts off a change that meets a request. */
const QUIET = 500;

/** A new build that has been fetched takes over only here, and reloads no page that is in use. */
export async function takeNewBuild(): Promise<void> {
  if (!workers?.controller) return;
  const registration = await workers.getRegistration().catch(() => undefined);
  const waiting = registration?.scope === location.origin + FOLDER && registration.waiting;
  if (!waiting) return;
  const unused = new AbortController();
  workers.addEventListener("controllerchange", () => location.reload(), { signal: unused.signal });
  if (document.readyState !== "complete") await new Promise((go) => addEventListener("load", go));
  await pause(QUIET);
  waiting.postMessage("take over");
  await pause(PATIENCE);
  for (const use of ["pointerdown", "keydown", "click"])
    addEventListener(use, () => unused.abort(), { capture: true });
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((goOn) => setTimeout(goOn, milliseconds));
}

/** Fetches the whole site, and tries until it has. */
export async function keepOffline(tell: (news: News) => void): Promise<void> {
  if (!workers) {
    tell("online_only");
    return;
  }
  tell("keeping");
  for (let wait = FIRST_RETRY; ; wait = Math.min(2 * wait, LAST_RETRY)) {
    try {
      if (await isAllKept(workers)) {
        tell("ready_offline");
        return;
      }
      tell(wait < LAST_RETRY ? "keeping" : "online_only");
    } catch {
      // Blocked storage lasts and a filter's sign-in page passes, but their errors are alike.
      tell("online_only");
    }
    await pause(wait);
  }
}

async function isAllKept(workers: ServiceWorkerContainer): Promise<boolean> {
  const registration = await workers.register(`${FOLDER}service-worker.js`);
  if (registration.active) void registration.update().catch(() => undefined);
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker) return false;
  const changed = () => new Promise((go) => worker.addEventListener("statechange", go));
  while (worker.state !== "activated" && worker.state !== "redundant") await changed();
  if (worker.state === "redundant") return false;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("is all kept?", [port2]);
  const answered = new Promise((answer) => (port1.onmessage = ({ data }) => answer(data)));
  if ((await Promise.race([answered, changed()])) === true) return true;
  // What this build has lost is gone from a host that has a newer one.
  registration.waiting?.postMessage("take over");
  return false;
}
