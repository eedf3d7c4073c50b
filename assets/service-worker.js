// Keeps a whole release for use offline, and changes to a new one only when it has all arrived intact.
//
// A release is an index.html, which lists its other files with their digests (see xtask/finish-build).
// Scripts, styles and workers are named for their contents, so releases can share one cache.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;

// Caches are shared by the whole origin, which may hold Parlour under several paths.
const CACHE = `parlour ${SCOPE} releases`;
const PAGE = `${SCOPE}index.html`;
/** The release before is kept too, since a tab that is still open may yet ask for its workers. */
const PREVIOUS_PAGE = `${SCOPE}previous.html`;
/** How long a visitor waits for the host before getting the kept release. */
const PATIENCE_MILLIS = 3000;
const DOWNLOAD_LIMIT_MILLIS = 120_000;

/** @typedef {{ digest: string, url: string }} Listed */

/** @type {(page: string) => Listed[]} */
function listedFiles(page) {
  const list = /<script id="release"[^>]*>([^<]*)</.exec(page)?.[1] ?? "";
  const lines = list.matchAll(/^(\w+) (\S+)/gm);
  return Array.from(lines, ([, digest, path]) => ({ digest, url: SCOPE + path }));
}

/** @type {(url: string) => Promise<Response | undefined>} */
function kept(url) {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/** @type {(page: string) => Promise<Listed[]>} */
async function filesOfKept(page) {
  return listedFiles((await (await kept(page))?.text()) ?? "");
}

/** @type {(response: Response) => Promise<string>} */
async function digestOf(response) {
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Fetches a file, and throws unless it is exactly the one listed.
 * @type {(file: Listed) => Promise<Response>}
 */
async function download({ url, digest }) {
  // The browser's own cache saves a second download, but may hold a bad copy.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(url, { cache, signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MILLIS) });
    if (response.ok && (await digestOf(response)) === digest) return response;
  }
  throw new Error(`${url} is missing or damaged`);
}

/**
 * Downloads what is new in a release, and throws if any of it is bad. A full disk is no error: the
 * release is sound, and runs from the network.
 * @type {(page: Response, files: Listed[]) => Promise<void>}
 */
async function keepRelease(page, files) {
  const before = await filesOfKept(PAGE);
  const missing = [];
  for (const file of files) {
    const copy = await kept(file.url);
    if (!copy || (await digestOf(copy)) !== file.digest) missing.push(file);
  }
  const responses = await Promise.all(missing.map(download));
  try {
    const cache = await caches.open(CACHE);
    await Promise.all(missing.map(({ url }, index) => cache.put(url, responses[index])));
    const replaced = await kept(PAGE);
    if (replaced && JSON.stringify(before) !== JSON.stringify(files)) await cache.put(PREVIOUS_PAGE, replaced);
    // This one write changes the release.
    await cache.put(PAGE, page);
  } catch (error) {
    console.warn("This release could not be kept for use offline.", error);
  }
  await deleteUnlisted().catch(() => {});
}

async function deleteUnlisted() {
  const [current, previous] = await Promise.all([PAGE, PREVIOUS_PAGE].map(filesOfKept));
  const wanted = [PAGE, PREVIOUS_PAGE, ...[...current, ...previous].map(({ url }) => url)];
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
}

/**
 * Fetches the host's page and keeps its release. Throws unless the page is fit to show.
 * @type {(request: Request | string) => Promise<Response>}
 */
async function hostPage(request) {
  const response = await fetch(request, { cache: "no-cache" });
  if (response.type === "opaqueredirect" || response.status === 401) return response;
  const text = await response.text();
  if (!response.ok || !/<\/html>/i.test(text)) throw new Error("the page is missing or cut short");
  const files = listedFiles(text);
  // A page with no list, such as that of `trunk serve`, is shown but not kept.
  if (files.length > 0 && text !== (await (await kept(PAGE))?.text())) {
    await navigator.locks.request(CACHE, () => keepRelease(new Response(text, response), files));
  }
  return new Response(text, response);
}

/** @type {(event: FetchEvent) => Promise<Response>} */
async function answerWithPage(event) {
  const fresh = hostPage(event.request).catch(() => undefined);
  // A download that outlasts the visitor's patience is ready for the next visit.
  event.waitUntil(fresh);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLIS));
  return (await Promise.race([fresh, late])) ?? (await kept(PAGE)) ?? fetch(event.request);
}

/** @type {(request: Request) => Promise<Response>} */
async function answerWithFile(request) {
  return (await kept(request.url)) ?? fetch(request);
}

/**
 * Tells a page that failed to load the digest of a page that should work, if there is one.
 * @type {(client: MessageEventSource | Client | null) => Promise<void>}
 */
async function offerWholeRelease(client) {
  const page = (await hostPage(PAGE).catch(() => undefined)) ?? (await kept(PAGE));
  if (page) client?.postMessage(await digestOf(page));
}

// It takes charge even if the host's release is bad, since it can then fall back on an earlier one.
worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(hostPage(PAGE).catch(() => {}));
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(offerWholeRelease(event.source)));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(SCOPE)) return;
  if (mode !== "navigate") event.respondWith(answerWithFile(event.request));
  else if ([SCOPE, PAGE].includes(url.split(/[?#]/)[0])) event.respondWith(answerWithPage(event));
});
