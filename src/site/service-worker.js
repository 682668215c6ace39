// Keeps the hosted folder's page and engine, so that it works offline. A new build has a new version, and takes the
// old one's place from the next visit on.

/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} LastingEvent */
/** @typedef {Event & {request: Request, respondWith(response: Promise<Response>): void}} RequestEvent */

const folder = new URL(".", location.href).href;
const cacheName = `${folder} ${SITE_VERSION}`;
const worker = /** @type {{skipWaiting(): Promise<void>, clients: {claim(): Promise<void>}}} */ (
  /** @type {unknown} */ (self)
);

async function keepFiles() {
  await (
    await caches.open(cacheName)
  ).addAll(SITE_FILES.map(name => new Request(name, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOldFiles() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${folder} `) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const kept = await caches.match(request.url.replace(/\/index\.html(?=$|[?#])/, "/"), {
    cacheName,
    ignoreSearch: true,
  });
  return kept ?? fetch(request);
}

addEventListener("install", event => /** @type {LastingEvent} */ (event).waitUntil(keepFiles()));
addEventListener("activate", event => /** @type {LastingEvent} */ (event).waitUntil(dropOldFiles()));
addEventListener("fetch", event => {
  const asked = /** @type {RequestEvent} */ (event);
  asked.respondWith(answer(asked.request));
});
