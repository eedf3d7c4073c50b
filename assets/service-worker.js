// Keeps one whole release for use offline. scripts/finish-build fills in the two capitals.
//
// Every file that the page needs is named for its contents, so the page alone decides which
// release runs: it comes from the network when there is one, and the rest from any cache.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Caches are shared by the whole origin, which may hold Parlour under several paths.
const PREFIX = `parlour ${worker.registration.scope} `;
const CACHE = `${PREFIX}RELEASE_DIGEST`;
const FILES = "RELEASE_FILES".split(" ");
const PAGE = "./index.html";
const PATIENCE_MILLIS = 3000;

async function install() {
  const cache = await caches.open(CACHE);
  // All or nothing: if one file is missing, the release before stays in charge.
  try {
    await cache.addAll([PAGE, ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
  } catch (error) {
    if ((await cache.keys()).length === 0) await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

async function activate() {
  // The release before is kept, since a tab that is still open may yet ask for its engine.
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const fetched = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS));
  const fresh = await Promise.race([fetched.catch(() => undefined), late]);
  if (fresh instanceof Response && fresh.status < 500) return fresh;
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  // A copy, because a host may have redirected index.html, and browsers refuse to navigate to that.
  return kept ? new Response(kept.body, kept) : fetched;
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = (await caches.match(request, { ignoreVary: true })) ?? (await fetch(request));
  const isPage = response.headers.get("Content-Type")?.includes("html");
  if (response.ok && !isPage && request.url.endsWith("/book.bin")) {
    await cache.put(request, response.clone()).catch(() => {});
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(worker.registration.scope)) {
    event.respondWith(request.mode === "navigate" ? page(request) : file(request));
  }
});
