// Starts the wasm, and gives the user a way on if it fails to load or panics.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} cause
 * @param {unknown} error
 */
function fail(cause, error) {
  if (!element("failure").hidden) return;
  element("app").hidden = true;
  element("failure").hidden = false;
  element("failure-cause").textContent = cause;
  element("failure-detail").textContent = String(error);
  element("failure").querySelector("h1")?.focus();
}

/** @param {unknown} error */
function failIfOurs(error) {
  // An error thrown by a browser extension is no reason to stop.
  if (error instanceof WebAssembly.RuntimeError || (error instanceof Error && error.stack?.includes("wasm-function"))) {
    element("failure-afresh").hidden = false;
    fail(
      "Something went wrong inside the page. Your games and files are saved, so reloading should bring them back.",
      error,
    );
  }
}

/** Sets of saves that the user has put aside after a panic, the next to be swapped in last. */
const PARKED = "parlour.all.set-aside";
/** Names the database of the election's files, so that they are parked with the saves. See archive.rs. */
const DATABASE_KEY = "parlour.database";
const USUAL_DATABASE = "parlour.election";

/** @typedef {[key: string, save: string][]} Saves */

/**
 * Parks the saves in use and reloads: afresh, or with the next parked set.
 * @param {"afresh" | "restored"} how
 */
function swapSaves(how) {
  try {
    const inUse = Object.entries(localStorage).filter(([key]) => /^parlour\.\w+$/.test(key));
    const parked = parkedSaves();
    const next = how === "restored" ? (parked.pop() ?? []) : [[DATABASE_KEY, `${USUAL_DATABASE}.${Date.now()}`]];
    if (how === "afresh") parked.push(inUse);
    // To the back of the queue, so that swapping again reaches every set in turn.
    else if (inUse.some(([key]) => key !== DATABASE_KEY)) parked.unshift(inUse);
    // This is the write that may not fit, so it comes before anything is removed.
    localStorage.setItem(PARKED, JSON.stringify(parked));
    for (const [key] of inUse) localStorage.removeItem(key);
    for (const [key, save] of next) localStorage.setItem(key, save);
    // Practice on a fictional night may be what caused the panic.
    sessionStorage.removeItem("parlour.election.fiction.1");
    location.reload();
  } catch (error) {
    alert(`The saves could not be moved. ${error}`);
  }
}

/** @returns {Saves[]} */
function parkedSaves() {
  return JSON.parse(localStorage.getItem(PARKED) ?? "[]");
}

/** @returns {boolean} */
function hasParkedSaves() {
  try {
    return parkedSaves().length > 0;
  } catch {
    return false;
  }
}

function deleteParkedSaves() {
  if (!confirm("Delete the games, corrections and election files that were set aside? This cannot be undone.")) return;
  const inUse = localStorage.getItem(DATABASE_KEY) ?? USUAL_DATABASE;
  for (const saves of parkedSaves()) {
    const database = new Map(saves).get(DATABASE_KEY) ?? USUAL_DATABASE;
    if (database !== inUse) indexedDB.deleteDatabase(database);
  }
  localStorage.removeItem(PARKED);
  element("parked").hidden = true;
}

/** Only a release, which has a policy, works offline: under `trunk serve` nothing may be stale. */
async function arrangeOffline() {
  if (document.getElementById("policy")) {
    await navigator.serviceWorker.register("service-worker.js");
  } else {
    await (await navigator.serviceWorker.getRegistration())?.unregister();
  }
}

async function start() {
  const [script, wasm] = (element("app-files").getAttribute("content") ?? "").split(" ");
  const { default: init } = await import(new URL(script ?? "", document.baseURI).href);
  await init({ module_or_path: wasm });
}

addEventListener("error", (event) => failIfOurs(event.error));
addEventListener("unhandledrejection", (event) => failIfOurs(event.reason));
// Otherwise this tab would write its old saves into the set that another has just swapped in.
addEventListener("storage", (event) => event.key === DATABASE_KEY && location.reload());
element("failure-reload").addEventListener("click", () => location.reload());
element("failure-afresh").addEventListener("click", () => swapSaves("afresh"));
element("parked").hidden = !hasParkedSaves();
element("parked-restore").addEventListener("click", () => swapSaves("restored"));
element("parked-delete").addEventListener("click", deleteParkedSaves);

start().then(
  // Without a service worker (plain HTTP, a private window) the page works, but only online.
  () => arrangeOffline().catch(() => {}),
  (error) =>
    fail(
      "The page could not be loaded. Check your connection and that your browser allows WebAssembly, then reload.",
      error,
    ),
);
