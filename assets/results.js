// Keeps a page of the readers' site up to date, searches it, and fits it to its frame.
// The page is whole without this.

const POLL_MILLIS = 15_000;
/** Every reader asks for the same address for this long, so that a cache can answer nearly all. */
const CACHE_MILLIS = 10_000;
const QUIET_MILLIS = 5 * 60_000;
/** A place that has not changed stays in an old edition. This many tries outlast a stale cache. */
const MOST_FETCHES = 4;
const MOST_FOUND = 12;

const root = document.documentElement;
const memoryKey = `parlour-site ${location.pathname}`;
const searchBox = /** @type {HTMLInputElement | null} */ (document.querySelector("#search input"));

/** @type {(page: Document) => number} */
function editionOf(page) {
  return Number(page.documentElement.dataset.edition ?? 0);
}

/** @type {(at: string | number, hasDate: boolean) => string} */
function onReadersClock(at, hasDate) {
  const time = new Date(at).toLocaleTimeString("en-GB", { timeStyle: "short" });
  return hasDate ? `${time}, ${new Date(at).toLocaleDateString("en-GB", { dateStyle: "long" })}` : time;
}

/** @type {() => void} */
function finishDrawing() {
  for (const time of document.querySelectorAll("time")) {
    time.textContent = onReadersClock(time.dateTime, time.classList.contains("dated"));
  }
  document.getElementById("search")?.toggleAttribute("hidden", !document.querySelector(".places"));
  search();
}

/** @type {(text: string) => string} */
function folded(text) {
  const plain = text.normalize("NFKD").toLowerCase().replaceAll("&", "and");
  return plain.replace(/[^\p{L}\p{N}\s]/gu, "");
}

/** @type {() => void} */
function search() {
  const words = folded(searchBox?.value ?? "").match(/\S+/g);
  const rows = words ? Array.from(document.querySelectorAll(".places tbody tr")) : [];
  /** @type {(element: Element) => boolean} */
  const fits = (element) => words?.every((word) => folded(element.textContent ?? "").includes(word)) ?? false;
  const found = [...new Set([...rows.filter((row) => fits(row.children[0])), ...rows.filter(fits)])];
  const items = found.slice(0, MOST_FOUND).map((row) => {
    const item = document.createElement("p");
    item.append(row.children[0].children[0].cloneNode(true), " ", row.children[1].textContent ?? "");
    return item;
  });
  const note = document.createElement("p");
  if (words && found.length === 0) note.append("Nothing matches. Try fewer letters.");
  if (found.length > MOST_FOUND) note.append(`And ${found.length - MOST_FOUND} more.`);
  const list = document.getElementById("found");
  const shown = note.hasChildNodes() ? [...items, note] : items;
  // A screen reader would hear it again.
  if (list?.textContent !== shown.map((item) => item.textContent).join("")) list?.replaceChildren(...shown);
}

/**
 * The things that a reader could be looking at, by names that outlast an update.
 * @type {() => Map<string, HTMLElement>}
 */
function landmarks() {
  const selector = "main :is(h2, a[href]:not(svg a), .scroller, input)";
  const elements = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
  return new Map(
    Array.from(elements, (element) => [
      `${element.closest("[id]")?.id} ${element.tagName} ${element.getAttribute("href")}`,
      element,
    ]),
  );
}

/**
 * Shows another copy of this page if it is a later one, and keeps the reader's place.
 * @type {(html: string) => boolean}
 */
function show(html) {
  const next = new DOMParser().parseFromString(html, "text/html");
  if (editionOf(next) <= editionOf(document) || !html.trimEnd().endsWith("</html>")) return false;
  const before = Array.from(landmarks(), ([name, element]) => ({
    name,
    top: element.getBoundingClientRect().top,
    left: element.scrollLeft,
    hasFocus: element === document.activeElement,
  }));
  for (const part of document.querySelectorAll("[data-live]")) {
    part.replaceChildren(...(next.getElementById(part.id)?.childNodes ?? []));
  }
  document.title = next.title;
  root.dataset.edition = next.documentElement.dataset.edition;
  finishDrawing();

  const after = landmarks();
  for (const { name, left, hasFocus } of before) {
    if (left > 0) after.get(name)?.scrollTo({ left });
    if (hasFocus) after.get(name)?.focus({ preventScroll: true });
  }
  const anchor = before.find(({ name, top }) => top >= 0 && after.has(name));
  const top = anchor && after.get(anchor.name)?.getBoundingClientRect().top;
  if (anchor && top !== undefined && scrollY > 0) scrollBy(0, top - anchor.top);
  return true;
}

/**
 * Storage may be full, or closed to a frame, and the page works without it.
 * @type {(use: (storage: Storage) => void) => void}
 */
function withMemory(use) {
  try {
    use(sessionStorage);
  } catch {}
}

/** @type {(address: string) => Promise<Response>} */
async function fetchLatest(address) {
  const signal = AbortSignal.timeout(POLL_MILLIS);
  const response = await fetch(`${address}?${Math.floor(Date.now() / CACHE_MILLIS)}`, { signal });
  if (!response.ok) throw new Error(`${address} gave error ${response.status}`);
  return response;
}

let live = { edition: 0, alive_at: 0, is_over: false };
/** How far the host's clock is ahead of the reader's. */
let clockError = 0;
/** How often this page has fetched itself for the latest edition. */
let fetches = 0;

/** @type {() => Promise<void>} */
async function update() {
  const response = await fetchLatest("live.json");
  const heard = await response.json();
  clockError = Date.parse(response.headers.get("Date") ?? "") - Date.now() || 0;
  if (heard.alive_at >= live.alive_at) {
    if (heard.edition !== live.edition) fetches = 0;
    live = heard;
  }
  const isOfOnePlace = /\/(seat|council)-[^/]*$/.test(location.pathname);
  if (live.edition <= editionOf(document) || (isOfOnePlace && fetches >= MOST_FETCHES)) return;
  const html = await (await fetchLatest(location.pathname)).text();
  fetches += 1;
  if (show(html)) withMemory((memory) => memory.setItem(memoryKey, html));
}

/** @type {() => Promise<void>} */
async function poll() {
  if (document.hidden) return;
  // The next try is soon, and a long silence shows below.
  await update().catch(() => {});
  const isQuiet = live.alive_at > 0 && !live.is_over && Date.now() + clockError - live.alive_at > QUIET_MILLIS;
  const since = onReadersClock(live.alive_at, true);
  const words = isQuiet ? `There has been no update since ${since}, so these figures may be out of date.` : "";
  const quiet = document.getElementById("quiet");
  if (quiet && quiet.textContent !== words) quiet.textContent = words;
}

if (location.search.startsWith("?embed")) {
  root.classList.add("embedded");
  document.head.append(Object.assign(document.createElement("base"), { target: "_top" }));
  const tellHeight = () => parent.postMessage({ parlourHeight: Math.ceil(root.getBoundingClientRect().height) }, "*");
  new ResizeObserver(tellHeight).observe(root);
  // The article's script may be the later to load, and then asks.
  addEventListener("message", tellHeight);
}
searchBox?.addEventListener("input", search);

// A preview, or a page opened from disk, has no host to ask.
if (location.protocol.startsWith("http")) {
  // A cache may answer a reload with an older copy than the reader has seen.
  withMemory((memory) => show(memory.getItem(memoryKey) ?? "") || memory.setItem(memoryKey, root.outerHTML));
  setInterval(poll, POLL_MILLIS);
  document.addEventListener("visibilitychange", poll);
  poll();
}
finishDrawing();
