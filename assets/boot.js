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
  // An open modal, even a hidden one, would stop the buttons below from being pressed.
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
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

/** Under `trunk serve` the page has no list of its files, and nothing may be kept. */
const IS_RELEASE = document.getElementById("release") !== null;
/** The release that this tab last reloaded to try, so that one that cannot run here causes no loop. */
const TRIED_KEY = "parlour.release-tried";
const LONGEST_RETRY_MILLIS = 60_000;

/** Has the service worker keep the whole release, opening book included, once the page is idle. */
async function keepForOffline() {
  if (!IS_RELEASE) {
    await (await navigator.serviceWorker.getRegistration())?.unregister();
    return;
  }
  // Safari has no idle callback.
  await new Promise((resolve) =>
    "requestIdleCallback" in window ? requestIdleCallback(resolve, { timeout: 2000 }) : setTimeout(resolve, 1000),
  );
  await navigator.serviceWorker.register("service-worker.js");
}

/** Asks the service worker for a whole release, less and less often, and reloads when it has one. */
async function reloadWhenMended() {
  navigator.serviceWorker.onmessage = ({ data: release }) => {
    if (sessionStorage.getItem(TRIED_KEY) === release) return;
    sessionStorage.setItem(TRIED_KEY, release);
    location.reload();
  };
  for (let wait = 1000; ; wait = Math.min(2 * wait, LONGEST_RETRY_MILLIS)) {
    const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
    registration?.active?.postMessage("find a whole release");
    await new Promise((resolve) => setTimeout(resolve, wait));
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

start()
  .then(keepForOffline, (error) => {
    fail(
      "The page could not be loaded. Check your connection and that your browser allows WebAssembly, then reload.",
      error,
    );
    return IS_RELEASE ? reloadWhenMended() : undefined;
  })
  // Without a service worker (plain HTTP, some private windows) the page works, but only online.
  .catch(() => {});
