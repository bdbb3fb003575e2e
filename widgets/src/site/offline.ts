// The page's side of the offline cache. Over plain HTTP there is none, and all of this is skipped.

import { FOLDER } from "../storage/values";

const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
const [FIRST_RETRY, LAST_RETRY] = [2000, 60_000];
/** A new build waits for the old one's requests to end, and the page must not wait for ever. */
const PATIENCE = 3000;
/** A browser asks for the icon just after a load. Chromium puts off a change that meets a request. */
const QUIET = 500;

/** A new build that has been fetched takes over only here, and reloads no page that is in use. */
export async function takeNewBuild(): Promise<void> {
  if (!workers?.controller) return;
  const registration = await workers.getRegistration();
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

/** Fetches the whole site, and tries until it has. Says whether this browser can keep it. */
export async function keepOffline(): Promise<boolean> {
  if (!workers) return false;
  for (let wait = FIRST_RETRY; ; wait = Math.min(2 * wait, LAST_RETRY)) {
    try {
      if (await isAllKept(workers)) return true;
    } catch (error) {
      // Storage is blocked. A network that is down gives a TypeError.
      if (error instanceof DOMException && error.name !== "AbortError") return false;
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
  return (await Promise.race([answered, changed()])) === true;
}
