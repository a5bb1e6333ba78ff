// IndexedDB as the key-value database of `store/key_value.py`, which gives the keys their meaning.

const NAME = "kemonoke";
/** Raised when an older app would misread what is stored. That app then refuses to open it. */
const VERSION = 1;
const VALUES = "values";

const otherTabs = new BroadcastChannel(`${NAME}:notices`);
let opened: Promise<IDBDatabase> | undefined;

/** Pyodide takes a rejection for an error only if it has a stack, which the browser's own lack. */
const asError = (cause: DOMException | null) =>
  Object.assign(new Error(cause?.message), { name: cause?.name ?? "AbortError" });

const resultOf = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(asError(request.error));
  });

async function open(): Promise<IDBDatabase> {
  const opening = indexedDB.open(NAME, VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(VALUES);
  const database = await resultOf(opening);
  database.onversionchange = () => database.close();
  return database;
}

async function values(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  try {
    opened ??= open();
    return (await opened).transaction(VALUES, mode, { durability: "strict" }).objectStore(VALUES);
  } catch (error) {
    opened = undefined; // Safari closes a database while its page is in the background.
    throw asError(error as DOMException);
  }
}

const isSame = (a?: Uint8Array, b?: Uint8Array) =>
  a && b ? indexedDB.cmp(a.slice(), b.slice()) === 0 : a === b;

export const database = {
  async read(first: string, last: string): Promise<[IDBValidKey, Uint8Array][]> {
    if (first > last) return [];
    const [store, range] = [await values("readonly"), IDBKeyRange.bound(first, last)];
    const [keys, found] = await Promise.all([
      resultOf(store.getAllKeys(range)),
      resultOf(store.getAll(range)),
    ]);
    return keys.map((key, at) => [key, found[at]]);
  },

  keysBetween: async (first: string, last: string) =>
    resultOf((await values("readonly")).getAllKeys(IDBKeyRange.bound(first, last))),

  async write(changes: [string, Uint8Array?][], guard: string, expected?: Uint8Array) {
    const store = await values("readwrite");
    if (!isSame(await resultOf(store.get(guard)), expected)) return false;
    for (const [key, value] of changes) value ? store.put(value, key) : store.delete(key);
    return new Promise<boolean>((resolve, reject) => {
      store.transaction.oncomplete = () => resolve(true);
      store.transaction.onabort = () => reject(asError(store.transaction.error));
    });
  },

  broadcast: (notice: string) => otherTabs.postMessage(notice),

  listen(onNotice: (notice: string) => void) {
    otherTabs.onmessage = ({ data }) => onNotice(data);
  },
};
