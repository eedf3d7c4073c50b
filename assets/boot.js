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

/** Sets of saves that the user has put aside after a panic, the latest last. */
const PARKED = "parlour.all.set-aside";

/** @typedef {[key: string, save: string][]} Saves */

/**
 * Parks the saves in use and reloads: afresh, or with the set that was parked last.
 * @param {"afresh" | "restored"} how
 */
function swapSaves(how) {
  try {
    const inUse = Object.entries(localStorage).filter(([key]) => /^parlour\.\w+$/.test(key));
    /** @type {Saves[]} */
    const parked = JSON.parse(localStorage.getItem(PARKED) ?? "[]");
    const next = how === "restored" ? (parked.pop() ?? []) : [];
    if (inUse.length > 0) parked.push(inUse);
    // This is the write that may not fit, so it comes before anything is removed.
    localStorage.setItem(PARKED, JSON.stringify(parked));
    for (const [key] of inUse) localStorage.removeItem(key);
    for (const [key, save] of next) localStorage.setItem(key, save);
    location.reload();
  } catch (error) {
    alert(`The saves could not be moved. ${error}`);
  }
}

function hasParkedSaves() {
  try {
    return (localStorage.getItem(PARKED) ?? "[]") !== "[]";
  } catch {
    return false;
  }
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
element("failure-reload").addEventListener("click", () => location.reload());
element("failure-afresh").addEventListener("click", () => swapSaves("afresh"));
element("parked").hidden = !hasParkedSaves();
element("parked-restore").addEventListener("click", () => swapSaves("restored"));
element("parked-delete").addEventListener("click", () => {
  localStorage.removeItem(PARKED);
  element("parked").hidden = true;
});

start().then(
  // Without a service worker (plain HTTP, a private window) the page works, but only online.
  () => arrangeOffline().catch(() => {}),
  (error) =>
    fail(
      "The page could not be loaded. Check your connection and that your browser allows WebAssembly, then reload.",
      error,
    ),
);
