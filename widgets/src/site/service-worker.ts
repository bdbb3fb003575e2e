// Keeps every file of one build, with Workbox. Its cache is named after the site's address.

import { PrecacheController, PrecacheRoute, type PrecacheEntry } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";

/** The site's build writes this above the bundle. Each has its hash, so builds cannot mix. */
declare const FILES: PrecacheEntry[];
// The types of a service worker cannot be loaded beside those of a page.
type Lasting = Event & { waitUntil(work: Promise<unknown>): void };
declare const self: {
  addEventListener(name: string, listener: (event: Lasting & MessageEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const cache = new PrecacheController();
cache.precache(FILES);
// A page's query holds the teacher's settings, and changes no file.
registerRoute(new PrecacheRoute(cache, { ignoreURLParametersMatching: [/(?:)/] }));
// A file that the browser has cleared fails its hash if the host has a newer build. That one works.
setCatchHandler(({ request }) => fetch(request));

/** Fetches again whatever has gone from the cache. */
async function isAllKept(event: Lasting): Promise<boolean> {
  const stored = await (await caches.open(cache.strategy.cacheName)).keys();
  for (const [url, cacheKey] of cache.getURLsToCacheKeys()) {
    if (stored.some((file) => file.url === cacheKey)) continue;
    const params = { cacheKey, integrity: cache.getIntegrityForCacheKey(cacheKey) };
    await Promise.allSettled(cache.strategy.handleAll({ event, request: url, params }));
    if (!(await cache.matchPrecache(url))) return false;
  }
  return true;
}

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(self.skipWaiting());
  else event.waitUntil(isAllKept(event).then((is) => event.ports[0]?.postMessage(is)));
});
