// IndexedDB for web/app/browser/storage/database.py. A transaction would end as soon as Python awaits.
import { openDB } from "./idb.js";
import { forgetStill } from "./still.js";

// The database's version is the number of steps. A released step never changes: add one.
export const STEPS = [
  (database) => {
    for (const name of ["games", "editions", "packs", "photos"]) database.createObjectStore(name);
    database.createObjectStore("summaries").createIndex("played", "played");
  },
  (database) => database.createObjectStore("chronicle"),
];

// How long a transaction may wait for its turn, in ticks. Once one has waited in vain, the next
// ones give up sooner.
const TICK_MILLISECONDS = 100;
const PATIENCE = { usual: 20, stuck: 3 };

let connection;
let isStuck = false;
let hasAskedToPersist = false;

const connect = () =>
  openDB(document.documentElement.dataset.site, STEPS.length, {
    upgrade: (database, from, to, transaction) => STEPS.slice(from).forEach((step) => step(database, transaction)),
    blocked: () => (isStuck = true),
    // Let a newer release in another tab upgrade the database.
    blocking: (from, to, { target }) => target.close(),
  });

// While Python loads. If it fails, the first transaction tries again and says why.
export async function open() {
  try {
    await (connection = connect());
  } catch {}
}

// What `waiting` gives, unless it takes too long. It counts ticks, not time, because no answer
// can arrive while Python keeps the page busy.
function inTime(waiting) {
  let ticks = isStuck ? PATIENCE.stuck : PATIENCE.usual;
  let timer;
  const tooLate = new Promise((_, reject) => {
    timer = setInterval(() => --ticks || reject(new DOMException("No turn", "TimeoutError")), TICK_MILLISECONDS);
  });
  return Promise.race([waiting, tooLate]).finally(() => clearInterval(timer));
}

// A tab that slept has lost its connection, so whatever fails is tried again on a new one.
async function transact(stores, mode, work, isRetry = false) {
  try {
    const transaction = (await inTime((connection ??= connect()))).transaction(stores, mode);
    // The work may take long. Only the wait for its turn, which a first request tells, must not.
    const turn = inTime(transaction.objectStore(transaction.objectStoreNames[0]).getKey(""));
    const result = Promise.all([work(transaction), turn]);
    result.catch(() => transaction.abort()).catch(() => {});
    const [[value]] = await Promise.all([result, transaction.done]);
    isStuck = false;
    return value;
  } catch (error) {
    // Pyodide takes the browser's QuotaExceededError for no error at all, and would wait for ever.
    const plain = Object.assign(new Error(error.message), { name: error.name });
    isStuck = error.name === "TimeoutError";
    if (isStuck || error.name === "QuotaExceededError") throw plain;
    connection?.then((database) => database.close(), () => {});
    connection = undefined;
    if (isRetry) throw plain;
    return transact(stores, mode, work, true);
  }
}

const read = (name, work) => transact(name, "readonly", async ({ store }) => work(store));

export const keys = (name) => read(name, (store) => store.getAllKeys());

export const get = (name, keys) =>
  read(name, async (store) => {
    const values = await Promise.all(keys.map((key) => store.get(key)));
    return keys.map((key, n) => [key, values[n]]).filter(([, value]) => value !== undefined);
  });

export const all = (name, prefix) =>
  read(name, async (store) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
    return keys.map((key, n) => [key, values[n]]);
  });

// One leap to the oldest that is wanted, since each step of a cursor is a round trip.
export const newest = (name, field, most) =>
  read(name, async (store) => {
    const oldest = await (await store.index(field).openKeyCursor(null, "prev"))?.advance(most);
    const found = await store.index(field).getAll(oldest && IDBKeyRange.lowerBound(oldest.key));
    return found.reverse().slice(0, most);
  });

// All changes or none: false if an entry no longer has the revision that its change expects.
export async function write(changes) {
  const written = await transact(changes.map(([store]) => store), "readwrite", async (transaction) => {
    const isStale = async ([store, key, , revision]) =>
      revision !== null && ((await transaction.objectStore(store).get(key))?.revision ?? revision) !== revision;
    const make = async ([store, key, value]) =>
      value === null ? transaction.objectStore(store).delete(key) : transaction.objectStore(store).put(value, key);
    if ((await Promise.all(changes.map(isStale))).includes(true)) return false;
    await Promise.all(changes.map(make));
    return true;
  });
  for (const [store, id] of changes) if (store === "games") forgetStill(id);
  // Once there is something to keep. Not awaited, because Firefox asks the user.
  if (!hasAskedToPersist) navigator.storage?.persist().catch(() => {});
  hasAskedToPersist = true;
  return written;
}

// A spare copy lies in localStorage, which takes it at once, even while the database is lost.
const spareKey = (store, key) => `${document.documentElement.dataset.site}+${store}/${key}`;

export function spares(store) {
  const prefix = spareKey(store, "");
  try {
    const found = Object.entries(localStorage).filter(([name]) => name.startsWith(prefix));
    return found.map(([name, text]) => [name.slice(prefix.length), text]);
  } catch {
    return [];
  }
}

// Without `text` it is dropped. An older one never stays, as it would bring back a move taken back.
export function keepSpare(store, key, text) {
  if (store === "games" && text) forgetStill(key);
  try {
    localStorage.removeItem(spareKey(store, key));
    if (text) localStorage.setItem(spareKey(store, key), text);
    return true;
  } catch {
    return false;
  }
}
