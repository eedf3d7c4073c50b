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
    fail(
      "Something went wrong inside the page. Your games and files are saved, so reloading should bring them back.",
      error,
    );
  }
}

/** The way out if a save itself is what stops the page. */
function setSavesAside() {
  for (const key of Object.keys(localStorage).filter((key) => /^parlour\.[\w-]+$/.test(key))) {
    localStorage.setItem(`${key}.set-aside.${Date.now()}`, localStorage.getItem(key) ?? "");
    localStorage.removeItem(key);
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
element("failure-afresh").addEventListener("click", () => {
  try {
    setSavesAside();
    location.reload();
  } catch (error) {
    element("failure-detail").textContent = `The saves could not be moved, so they are untouched. ${error}`;
  }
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
