// After a panic, lets the user set every save aside and start afresh, and later swap them back in.

/** A panel's save, a restored one that it has yet to merge, or a correction as version 2 of the desk kept it. */
const SAVE_KEY = /^parlour\.(\w+|\w+\.restored\..+|election\.(change|stamp)\..+)$/;
/** Sets of saves that the user has put aside after a panic, the next to be swapped in last. */
const PARKED = "parlour.all.set-aside";
/** Names the database of the elections, so that they are parked with the saves. */
const DATABASE_KEY = "parlour.database";
const USUAL_DATABASE = "parlour.election";

const NO_ROOM = "This browser has no room to set your saves aside. Download them as a backup, and start afresh?";

/** @typedef {[key: string, save: string][]} Saves */

/**
 * Parks the saves in use and reloads: afresh, or with the next parked set.
 * @param {"afresh" | "restored"} how
 */
async function swapSaves(how) {
  try {
    const inUse = Object.entries(localStorage).filter(([key]) => SAVE_KEY.test(key));
    const parked = parkedSaves();
    const next = how === "restored" ? (parked.pop() ?? []) : [[DATABASE_KEY, `${USUAL_DATABASE}.${Date.now()}`]];
    if (how === "afresh") parked.push(inUse);
    // To the back of the queue, so that swapping again reaches every set in turn.
    else if (inUse.some(([key]) => key !== DATABASE_KEY) || (await hasElections())) parked.unshift(inUse);
    // This is the write that may not fit, so it comes before anything is removed.
    try {
      localStorage.setItem(PARKED, JSON.stringify(parked));
    } catch (error) {
      if (how !== "afresh" || !confirm(NO_ROOM)) throw error;
      await download(inUse);
    }
    for (const [key] of inUse) localStorage.removeItem(key);
    for (const [key, save] of next) localStorage.setItem(key, save);
    // What this tab alone remembers, such as a practice night, may be what caused the panic.
    for (const key of Object.keys(sessionStorage)) if (key.startsWith("parlour.")) sessionStorage.removeItem(key);
    location.reload();
  } catch (error) {
    alert(`The saves could not be moved. ${error}`);
  }
}

/**
 * Whether the database in use may hold anything. Only one that is seen to be empty is let go.
 * @returns {Promise<boolean>}
 */
async function hasElections() {
  const name = localStorage.getItem(DATABASE_KEY) ?? USUAL_DATABASE;
  if (!(await indexedDB.databases()).some((database) => database.name === name)) return false;
  return new Promise((answer) => {
    const opening = indexedDB.open(name);
    opening.onerror = () => answer(true);
    opening.onsuccess = () => {
      const database = opening.result;
      if (database.objectStoreNames.contains("elections")) {
        const count = database.transaction("elections").objectStore("elections").count();
        count.onsuccess = () => answer(count.result > 0);
        count.onerror = () => answer(true);
      } else answer(true);
      database.close();
    };
  });
}

/** @param {Saves} saves */
async function download(saves) {
  // Trunk puts a digest in the script's name, so only the page knows its address.
  const script = /** @type {HTMLScriptElement} */ (document.querySelector("script[src*='backup']"));
  /** @type {typeof import("./backup.js")} */
  const backup = await import(script.src);
  // A database that cannot be read must not stop the user from starting afresh. It is not deleted.
  backup.download(Object.fromEntries(saves), await backup.storedItems().catch(() => []));
  // A reload could cancel a download that has not yet started.
  await new Promise((resolve) => setTimeout(resolve, 1000));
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
  document.getElementById("parked")?.toggleAttribute("hidden", true);
}

// Otherwise this tab would write its old saves into the set that another has just swapped in.
addEventListener("storage", (event) => event.key === DATABASE_KEY && location.reload());
document.getElementById("parked")?.toggleAttribute("hidden", !hasParkedSaves());
document.getElementById("failure-afresh")?.addEventListener("click", () => swapSaves("afresh"));
document.getElementById("parked-restore")?.addEventListener("click", () => swapSaves("restored"));
document.getElementById("parked-delete")?.addEventListener("click", deleteParkedSaves);
