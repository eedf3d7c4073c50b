// Downloads every save and election as one file, and restores one without overwriting anything.
// docs/backup.md describes the file.

const FORMAT = 1;
/** A little less than the longest text that Chrome can hold. */
const LARGEST_FILE = 512_000_000;

/** What each save is called on screen. */
const SAVE_TITLES = {
  connect4: "Connect Four",
  fruit: "the fruit machine",
  dice: "the dice",
  settings: "your settings",
};
/** A save, or a restored one that its panel has yet to merge. */
const SAVE_KEY = /^parlour\.(settings$|(?:connect4|fruit|dice)(?=$|\.restored\.))/;
/** In `sessionStorage`: what to say after the reload that ends a restore. */
const REPORT_KEY = "parlour.backup.report";

// These must agree with src/ui/election/adapters/database.rs, tabs.rs beside it, and src/election/desk/store.rs.
const DATABASE_KEY = "parlour.database";
const USUAL_DATABASE = "parlour.election";
const DATABASE_VERSION = 2;
const STORE = "elections";
const DESK_CHANNEL = "parlour.election.3";
/** An election's name and dates, or one of its records or files. `folder/ID`, a handle, is not among them. */
const ITEM_KEY = /^election\/(\d{1,16})$|^(\d{1,16})\/((?:record|replaced)\/\d+-\d+|file\/[a-z]+)$/;
/** The start of an item's JSON names its election. */
const ELECTION_FIELD = /"election":\s*\d+/;

/** @typedef {Record<string, string>} Saves The text under each key of `localStorage`. */
/** @typedef {{ json: string, bytes?: Uint8Array }} Item */
/** @typedef {[key: string, item: Item][]} Items */
/** @typedef {Map<string, Item>} Election Its items by part: `info`, `record/…`, `file/…` or `replaced/…`. */

/** A failure whose message is written for the user. */
class Refusal extends Error {}

// The desk's database.

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Opens the database as the desk does, creating it if need be, for as long as `work` takes.
 * @template T
 * @param {(database: IDBDatabase) => Promise<T>} work
 */
async function withDatabase(work) {
  const opening = indexedDB.open(localStorage.getItem(DATABASE_KEY) ?? USUAL_DATABASE, DATABASE_VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  /** @type {Promise<never>} */
  const blocked = new Promise((_, reject) => {
    opening.onblocked = () => reject(new Refusal("An older Parlour is open in another tab. Close it, and try again."));
  });
  const database = await Promise.race([answerTo(opening), blocked]);
  return work(database).finally(() => database.close());
}

/**
 * Every election's items, without their handles, which mean nothing to another browser.
 * @param {IDBObjectStore} store
 * @returns {Promise<Items>}
 */
async function itemsIn(store) {
  const [keys, values] = await Promise.all([answerTo(store.getAllKeys()), answerTo(store.getAll())]);
  /** @type {Items} */
  const items = values.map((value, index) => [String(keys[index]), { json: value?.json, bytes: value?.bytes }]);
  return items.filter(([key, { json }]) => ITEM_KEY.test(key) && typeof json === "string");
}

export function storedItems() {
  return withDatabase((database) => itemsIn(database.transaction(STORE).objectStore(STORE)));
}

/**
 * Refuses while an election of version 1 or 2 waits to become election 0. A backup would miss it, and a restore could
 * mix another into it. Whatever the desk cannot read stays behind for good, so that does not count.
 */
async function requireMigrated() {
  const hasOldRecords = Object.entries(localStorage).some(([key, text]) => {
    if (!/^parlour\.election($|\.change\.)/.test(key)) return false;
    const { version, data } = parsed(text) ?? {};
    if (key === "parlour.election") return version === 1 || (version === 2 && data?.records?.length > 0);
    return version === 2 && Boolean(data?.id && data.change);
  });
  const hasOldFiles = await withDatabase(async (database) => {
    if (!database.objectStoreNames.contains("files")) return false;
    const keys = await answerTo(database.transaction("files").objectStore("files").getAllKeys());
    return keys.some((key) => !String(key).includes("."));
  });
  if (hasOldRecords || hasOldFiles) {
    throw new Refusal("An election from an earlier version is waiting. Open the election desk once, then try again.");
  }
}

// The file.

/**
 * @param {string} text
 * @returns {any} Undefined if it is not JSON.
 */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  // In pieces, since a call takes only so many arguments. A multiple of three bytes needs no padding.
  const PIECE = 3 * 4096;
  let text = "";
  for (let at = 0; at < bytes.length; at += PIECE) text += btoa(String.fromCharCode(...bytes.subarray(at, at + PIECE)));
  return text;
}

/** @param {string} text */
function fromBase64(text) {
  const characters = atob(text);
  return new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
}

/**
 * Downloads a backup, and gives the file's name.
 * @param {Saves} saves
 * @param {Items} items
 */
export function download(saves, items) {
  const tooLarge = new Refusal("It would be over 512 MB. Save the largest elections from the desk, and delete them.");
  let file;
  try {
    const elections = items.map(([key, { json, bytes }]) => [key, { json, bytes: bytes && toBase64(bytes) }]);
    const backup = { parlour_backup: FORMAT, saves, elections: Object.fromEntries(elections) };
    file = new Blob([JSON.stringify(backup, null, 2)], { type: "application/json" });
  } catch (error) {
    throw error instanceof RangeError ? tooLarge : error;
  }
  if (file.size > LARGEST_FILE) throw tooLarge;
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0"));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `parlour-backup-${date.join("-")}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return link.download;
}

/**
 * Reads and checks the whole of a backup, leaving out any key that is not Parlour's.
 * @param {File} file
 * @returns {Promise<{ saves: Saves, items: Items }>}
 */
async function readBackup(file) {
  if (file.size > LARGEST_FILE) throw new Refusal("That file is over 512 MB, which is more than a backup can be.");
  const text = await file.text().catch(() => {
    throw new Refusal("That file could not be read.");
  });
  const format = /^\s*\{\s*"parlour_backup"\s*:\s*([1-9]\d*)/.exec(text)?.[1];
  if (!format) throw new Refusal("That file is not a Parlour backup.");
  if (Number(format) > FORMAT) throw new Refusal("That backup is from a newer version of Parlour. Reload to catch up.");
  try {
    const backup = JSON.parse(text);
    const saves = Object.entries(backup.saves).filter(([key]) => SAVE_KEY.test(key));
    const items = Object.entries(backup.elections).filter(([key]) => ITEM_KEY.test(key));
    return {
      saves: Object.fromEntries(saves.map(([key, save]) => [key, asText(save)])),
      items: items.map(([key, { json, bytes }]) => {
        const isFile = /\/(file|replaced)\//.test(key) && bytes !== undefined;
        return [key, { json: asText(json), bytes: isFile ? fromBase64(asText(bytes)) : undefined }];
      }),
    };
  } catch {
    throw new Refusal("That backup is cut short or damaged.");
  }
}

/** @param {unknown} value */
function asText(value) {
  if (typeof value !== "string") throw new TypeError("not text");
  return value;
}

// Restoring.

/** @returns {Saves} */
function storedSaves() {
  return Object.fromEntries(Object.entries(localStorage).filter(([key]) => SAVE_KEY.test(key)));
}

/** @param {string} key */
function saveName(key) {
  return /** @type {keyof typeof SAVE_TITLES} */ (key.split(".")[1]);
}

/**
 * The saves to write, each under a key that is free. One that differs from this browser's goes beside it, and its panel
 * merges the two when it next starts.
 * @param {Saves} saves
 */
function savesToAdd(saves) {
  const here = storedSaves();
  /** @type {Saves} */
  const added = {};
  let suffix = Date.now();
  // Sorted, so that a panel's own save comes before those that wait to be merged into it.
  for (const [from, text] of Object.entries(saves).sort()) {
    const name = saveName(from);
    if (Object.entries(here).some(([key, save]) => saveName(key) === name && save === text)) continue;
    let key = `parlour.${name}`;
    if (key in here && name === "settings") continue;
    while (key in here) key = `parlour.${name}.restored.${suffix++}`;
    here[key] = added[key] = text;
  }
  return added;
}

/** @param {Items} items */
function byElection(items) {
  /** @type {Map<string, Election>} */
  const elections = new Map();
  for (const [key, item] of items) {
    const [, listedId, id = listedId, part = "info"] = ITEM_KEY.exec(key) ?? [];
    elections.set(id, (elections.get(id) ?? new Map()).set(part, item));
  }
  return elections;
}

/**
 * Whether `whole` has every record and file of `election`, whatever their IDs and names.
 * @param {Election} whole
 * @param {Election} election
 */
function includes(whole, election) {
  return [...election].every(([part, { json, bytes = new Uint8Array() }]) => {
    if (part === "info") return true;
    const other = whole.get(part);
    return (
      other?.json.replace(ELECTION_FIELD, "") === json.replace(ELECTION_FIELD, "") &&
      (other.bytes?.length ?? 0) === bytes.length &&
      bytes.every((byte, index) => byte === other.bytes?.[index])
    );
  });
}

/**
 * An election's `info`, changed to mark it as a second copy.
 * @param {string} json
 */
function markedAsRestored(json) {
  const stored = parsed(json);
  const info = stored?.item?.info;
  if (typeof info?.name !== "string") return json;
  info.name = `${info.name || "New election"} (restored)`;
  // A new tab starts with the election that was opened last, which should stay this browser's own.
  info.opened_at = 0;
  return JSON.stringify(stored);
}

/**
 * Adds the elections that this browser lacks, all or none, and counts them.
 * @param {IDBDatabase} database
 * @param {Items} items
 */
async function addElections(database, items) {
  const transaction = database.transaction(STORE, "readwrite");
  const ended = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
  });
  const store = transaction.objectStore(STORE);
  const [here, theirs] = [byElection(await itemsIn(store)), byElection(items)];
  const counts = { added: 0, copies: 0 };
  const changed = [];
  // The desk makes its IDs from the time in the same way.
  let freeId = Date.now() * 1000;
  try {
    for (const [oldId, election] of theirs) {
      const isCopy = here.has(oldId);
      if (isCopy && [...here.values()].some((whole) => includes(whole, election))) continue;
      do freeId++;
      while (here.has(String(freeId)) || theirs.has(String(freeId)));
      const id = isCopy ? freeId : oldId;
      for (const [part, item] of election) {
        const json = item.json.replace(ELECTION_FIELD, `"election":${id}`);
        if (part === "info") store.add({ json: isCopy ? markedAsRestored(json) : json }, `election/${id}`);
        else store.add({ json, bytes: item.bytes }, `${id}/${part}`);
        changed.push(deskKey(Number(id), part));
      }
      counts.added++;
      if (isCopy) counts.copies++;
    }
  } catch (error) {
    transaction.abort();
    throw error;
  }
  if (!(await ended)) throw transaction.error;
  // Otherwise an empty desk in another tab could write over the election that now has its ID.
  new BroadcastChannel(DESK_CHANNEL).postMessage(JSON.stringify({ Changed: changed }));
  return counts;
}

/**
 * A key in the form in which the desk's tabs tell each other of it.
 * @param {number} election
 * @param {string} part
 */
function deskKey(election, part) {
  if (part === "info") return { election, part: "Info" };
  const [kind, name] = part.split("/");
  if (kind === "file") return { election, part: { File: name } };
  const [order, writer] = name.split("-").map(Number);
  return { election, part: { [kind === "record" ? "Record" : "Replaced"]: { order, writer } } };
}

/** @param {File} file */
async function restore(file) {
  const { saves, items } = await readBackup(file);
  if (items.length > 0) await requireMigrated();
  const added = savesToAdd(saves);
  let elections = { added: 0, copies: 0 };
  // The saves go first, because they can be taken back if the elections do not fit.
  try {
    for (const [key, text] of Object.entries(added)) localStorage.setItem(key, text);
    if (items.length > 0) elections = await withDatabase((database) => addElections(database, items));
  } catch (error) {
    for (const key of Object.keys(added)) if (localStorage.getItem(key) === added[key]) localStorage.removeItem(key);
    throw error;
  }

  if (Object.keys(added).length === 0 && elections.added === 0)
    return "This browser already has what is in that backup.";
  const report = [`Restored ${contents(added, elections.added)}.`];
  if (Object.keys(added).some((key) => key.includes(".restored."))) report.push("The games you had here are kept.");
  if (elections.added > 0) report.push("Look under Elections on the desk.");
  if (elections.copies > 0) report.push("An election that differs from one here has “(restored)” after its name.");
  try {
    sessionStorage.setItem(REPORT_KEY, report.join(" "));
  } catch {
    // The restore has succeeded, even if that cannot be said afterwards.
  }
  location.reload();
  return "Restoring…";
}

// The footer.

async function backUp() {
  await requireMigrated();
  const [saves, items] = [storedSaves(), await storedItems()];
  const what = contents(saves, byElection(items).size);
  return what ? `Backed up ${what} as ${download(saves, items)}.` : "There is nothing to back up yet.";
}

/**
 * As in "Connect Four, the dice and 2 elections".
 * @param {Saves} saves
 * @param {number} elections
 */
function contents(saves, elections) {
  const names = new Set(Object.keys(saves).map((key) => String(saveName(key))));
  const titles = Object.entries(SAVE_TITLES).flatMap(([name, title]) => (names.has(name) ? [title] : []));
  if (elections > 0) titles.push(elections === 1 ? "1 election" : `${elections} elections`);
  return new Intl.ListFormat("en-GB").format(titles);
}

/** @param {unknown} error */
function cause(error) {
  if (error instanceof Refusal) return error.message;
  const name = error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") return "This browser's storage is full.";
  if (name === "VersionError") return "A newer version of Parlour has been used here. Reload to catch up.";
  return "This browser's storage is blocked or not working.";
}

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} message
 * @param {boolean} [isFailure]
 */
function say(message, isFailure = false) {
  element("backup-status").textContent = message;
  element("backup-message").className = message && (isFailure ? "callout bad" : "callout");
  element("backup-close").hidden = !message;
}

let isBusy = false;

/**
 * Runs one job at a time, and says how it ended.
 * @param {() => Promise<string>} job
 * @param {string} failure What to say before the cause, if it fails.
 */
async function run(job, failure) {
  if (isBusy) return;
  isBusy = true;
  try {
    say(await job());
  } catch (error) {
    say(`${failure} ${cause(error)}`, true);
  } finally {
    isBusy = false;
  }
}

function chooseBackup() {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
  input.onchange = () => {
    const file = input.files?.[0];
    if (file) run(() => restore(file), "Nothing was restored.");
  };
  input.click();
}

/** Waits for the footer to appear, since a screen reader ignores a status that changes out of sight. */
function reportRestore() {
  const report = sessionStorage.getItem(REPORT_KEY);
  if (!report) return;
  sessionStorage.removeItem(REPORT_KEY);
  const watcher = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.height === 0) return;
    watcher.disconnect();
    setTimeout(() => say(report), 100);
  });
  watcher.observe(element("backup"));
}

// The second click of a double click is ignored, as it is in the panels.
element("backup-save").addEventListener("click", ({ detail }) => detail < 2 && run(backUp, "No backup was made."));
element("backup-restore").addEventListener("click", ({ detail }) => detail < 2 && chooseBackup());
element("backup-close").addEventListener("click", () => {
  say("");
  element("backup-save").focus({ preventScroll: true });
});
try {
  reportRestore();
} catch {
  // Storage is blocked, so nothing can have been restored.
}
