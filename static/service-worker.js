// web/site/offline.py puts Workbox, RELEASE and FILES in front of this.
// Each file comes with its checksum, so a release is cached whole or not at all.

// The cache is named after the scope, and only listed addresses are answered. That keeps other
// copies of the site apart. Workbox's cleanupOutdatedCaches would delete a nested copy's cache.
const precache = new workbox.precaching.PrecacheController();
precache.precache(FILES);
workbox.routing.registerRoute(
  new workbox.precaching.PrecacheRoute(precache, { cleanURLs: false, ignoreURLParametersMatching: [/./] }),
);
// A large card is kept once it has been seen. Until then, the small one serves offline.
const seen = new workbox.strategies.StaleWhileRevalidate({ cacheName: `${registration.scope} large cards` });
workbox.routing.registerRoute(
  ({ url }) => url.href.startsWith(`${registration.scope}large-cards/`),
  (options) => seen.handle(options).catch(() => precache.matchPrecache(options.url.href.replace("/large-cards/", "/cards/"))),
);
// The cache has lost a file, and the server has moved on to another release.
workbox.routing.setCatchHandler(({ request }) => fetch(request));
workbox.core.clientsClaim();

// Any other app on the origin may delete our cache. Workbox mends an entry when it is asked for.
async function isComplete(event) {
  const cache = await caches.open(precache.strategy.cacheName);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  try {
    for (const [url, cacheKey] of precache.getURLsToCacheKeys()) {
      if (stored.has(cacheKey)) continue;
      const params = { cacheKey, integrity: precache.getIntegrityForCacheKey(cacheKey) };
      await Promise.all(precache.strategy.handleAll({ request: url, event, params }));
    }
    return true;
  } catch {
    return false;
  }
}

async function report(event) {
  event.source.postMessage({ release: RELEASE, complete: await isComplete(event) });
}

async function allTabsRest() {
  const { scope } = registration;
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const ours = tabs.filter(({ url }) => url.startsWith(scope) && new URL(".", url).href === scope);
  const { held } = await navigator.locks.query();
  return held.filter(({ name }) => name === `${scope} at rest`).length >= ours.length;
}

// Taking over deletes the old release's files. A tab that reloads is unlisted for an instant,
// hence the second look.
async function takeOver() {
  if (!(await allTabsRest())) return;
  await new Promise((resolve) => setTimeout(resolve, 1000));
  if (await allTabsRest()) skipWaiting();
}

addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(takeOver());
  if (event.data === "report") event.waitUntil(report(event));
});
