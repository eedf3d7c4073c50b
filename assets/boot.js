// Starts the page's two programs, and gives the user a way on if either fails to load or panics.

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

/** Has the service worker keep the whole release, opening book included. */
async function keepForOffline() {
  if (IS_RELEASE) await navigator.serviceWorker.register("service-worker.js");
  else await (await navigator.serviceWorker.getRegistration())?.unregister();
}

/** @returns {Promise<unknown>} */
function idle() {
  // Safari has no idle callback.
  return new Promise((resolve) =>
    "requestIdleCallback" in window ? requestIdleCallback(resolve, { timeout: 2000 }) : setTimeout(resolve, 1000),
  );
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
    await registration?.update().catch(() => {});
    // A message would keep an old worker awake, and its successor cannot take over until it sleeps.
    if (!registration?.installing && !registration?.waiting) registration?.active?.postMessage("find a whole release");
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/** @typedef {{ script: string, wasm: string, started?: Promise<void> }} Program */

const [gamesScript = "", gamesWasm = ""] = (element("app-files").getAttribute("content") ?? "").split(" ");
const deskFolder = element("desk-folder").getAttribute("content");
/** @type {Program} */
const GAMES = { script: gamesScript, wasm: gamesWasm };
/** @type {Program} */
const DESK = { script: `${deskFolder}/desk.js`, wasm: `${deskFolder}/desk_bg.wasm` };

/** @param {Program} program */
async function load({ script, wasm }) {
  const [{ default: init }, response] = await Promise.all([
    import(new URL(script, document.baseURI).href),
    fetch(wasm),
  ]);
  await init({ module_or_path: response });
}

/**
 * Starts a program once, or again if it failed.
 * @param {Program} program
 * @returns {Promise<void>}
 */
function start(program) {
  program.started ??= load(program).catch((error) => {
    program.started = undefined;
    throw error;
  });
  return program.started;
}

/**
 * Starts the program that has the panel in the address (see src/ui/route.rs), and says whether it could.
 * @returns {Promise<boolean>}
 */
async function startForAddress() {
  try {
    await start(/^[#/]*election(#*$|[/?])/i.test(location.hash) ? DESK : GAMES);
    return true;
  } catch (error) {
    fail(
      "The page could not be loaded. Check your connection and that your browser allows WebAssembly, then reload.",
      error,
    );
    if (IS_RELEASE) reloadWhenMended().catch(() => {});
    return false;
  }
}

addEventListener("error", (event) => failIfOurs(event.error));
addEventListener("unhandledrejection", (event) => failIfOurs(event.reason));
element("failure-reload").addEventListener("click", () => location.reload());
addEventListener("hashchange", startForAddress);

startForAddress().then(async (hasStarted) => {
  if (!hasStarted) return;
  await idle();
  // Neither failure matters yet. A program is tried again when it is wanted, and without a service
  // worker (plain HTTP, some private windows) the page works, but only online.
  await Promise.allSettled([start(GAMES), start(DESK), keepForOffline()]);
});
