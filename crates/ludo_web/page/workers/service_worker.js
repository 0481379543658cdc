// Keeps one version of the site on the device. A newer one is fetched beside it, and takes over only when every tab of
// the game has been closed, so no game ever meets another version's files.

/** The build fills this in. Every file lies in the folder that is named for the version.
 * Those that come `later` are not needed for every game, and are fetched when the page asks.
 * @type {{version: string, files: string[], later: string[]}} */
const BUILD = JSON.parse("{}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites at this address have caches too. */
const PREFIX = `ludo ${scope} `;
const CACHE = PREFIX + BUILD.version;

async function install() {
  // An update must play offline as well as the version that it follows.
  const later = worker.registration.active ? BUILD.later : [];
  await (await caches.open(CACHE)).addAll([...BUILD.files, ...later]);
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** One at a time, so that a network which a game waits for is not held up. @param {string} part */
async function keepFilesWith(part) {
  const cache = await caches.open(CACHE);
  for (const file of BUILD.later) if (file.includes(part) && !(await cache.match(file))) await cache.add(file);
}

/** @param {Request} request */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const isPage = [scope, `${scope}index.html`].includes(origin + pathname);
  const kept = await caches.match(isPage ? `${BUILD.version}/index.html` : request, {
    cacheName: CACHE,
    ignoreVary: true,
  });
  // A host may have redirected from index.html, and a browser takes no such answer for a page.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(keepFilesWith(event.data)));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
