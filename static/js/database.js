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

let connection;
let hasAskedToPersist = false;

const connect = () =>
  openDB(document.documentElement.dataset.site, STEPS.length, {
    upgrade: (database, from, to, transaction) => STEPS.slice(from).forEach((step) => step(database, transaction)),
    // Let a newer release in another tab upgrade the database.
    blocking: (from, to, { target }) => target.close(),
  });

// While Python loads. If it fails, the first transaction tries again and says why.
export async function open() {
  try {
    await (connection = connect());
  } catch {}
}

// A tab that slept has lost its connection, so whatever fails is tried again on a new one.
async function transact(stores, mode, work, isRetry = false) {
  try {
    const transaction = (await (connection ??= connect())).transaction(stores, mode);
    const result = work(transaction);
    result.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([result, transaction.done]))[0];
  } catch (error) {
    // Pyodide takes the browser's QuotaExceededError for no error at all, and would wait for ever.
    const plain = Object.assign(new Error(error.message), { name: error.name });
    if (error.name === "QuotaExceededError") throw plain;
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
