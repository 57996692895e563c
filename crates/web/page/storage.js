// The app's records in IndexedDB, and news of them between tabs.
import { send } from "./engine.js";

/** @type {IDBDatabase | undefined} */
let database;
/** What has yet to be stored. It is tried again with each later change. @type {Map<string, Write>} */
const unstored = new Map();
let hasFailed = false;
/** @type {BroadcastChannel | undefined} */
let tabs;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
}

async function connect() {
  const request = indexedDB.open("memo", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("records");
  database = await resultOf(request);
  // Safari drops the connection of a tab that has slept.
  database.onclose = () => connect().then(() => store([]), () => {});
  return database;
}

/** Every record in the order of the keys, or nothing if the browser stores none. */
export async function loadRecords() {
  try {
    // Whatever another tab stores while these are read waits until the app has started.
    tabs = new BroadcastChannel("memo");
    tabs.onmessage = (message) => send({ changed: message.data });
    const records = (await connect()).transaction("records").objectStore("records");
    const [keys, texts] = await Promise.all([resultOf(records.getAllKeys()), resultOf(records.getAll())]);
    return keys.map((key, index) => [key, texts[index]]);
  } catch {
    return undefined;
  }
}

/** What an earlier release has left. */
export function oldStorage() {
  try {
    return Object.fromEntries([localStorage, sessionStorage].flatMap(Object.entries).filter(([key]) => key.startsWith("memo.")));
  } catch {
    return {};
  }
}

/** @param {Write[]} writes */
export function store(writes) {
  for (const write of writes) unstored.set(write[0], write);
  const batch = [...unstored.values()];
  const tell = (/** @type {boolean} */ isStored) => {
    if (hasFailed === isStored) send({ stored: !(hasFailed = !isStored) });
  };
  try {
    const transaction = /** @type {IDBDatabase} */ (database).transaction("records", "readwrite");
    const records = transaction.objectStore("records");
    transaction.oncomplete = () => {
      // A record that has changed again since is still to be stored.
      for (const write of batch) if (unstored.get(write[0]) === write) unstored.delete(write[0]);
      tabs?.postMessage(batch);
      if (!unstored.size) tell(true);
    };
    transaction.onabort = () => tell(false);
    for (const [key, text] of batch) void (text === null ? records.delete(key) : records.put(text, key));
    // It then finishes even if the tab is closed at once.
    transaction.commit();
    if (writes.some(([key]) => key.startsWith("deck/"))) askToPersist();
  } catch {
    tell(false);
  }
}

let hasAsked = false;

/** Otherwise a browser may clear the storage to make room. */
function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

export function hasUnstoredDeck() {
  return hasFailed && [...unstored.keys()].some((key) => key.startsWith("row/d"));
}
