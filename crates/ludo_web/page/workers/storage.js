// Files in IndexedDB. Only the tab that was opened last may write them.

const NAME = "ludo";
const FILES = "files";
/** The key under which the writing tab's mark is kept. */
const OWNER = "owner";

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Storage {
  /** @type {IDBDatabase | null} */
  #database = null;
  #mark = String(crypto.getRandomValues(new Uint32Array(4)));
  /** The mark of the tab before this one, which stays there for as long as nothing can be written. @type {unknown} */
  #formerMark;
  /** After a failed read nothing is written, or a file that only seemed absent would be replaced. */
  #isReadable = true;
  /** What is yet to be written, or with no contents deleted. @type {Map<string, Uint8Array | undefined>} */
  #changes = new Map();
  #tabs = new BroadcastChannel(NAME);

  /** @param {() => void} replaced Called as soon as another tab has taken over. */
  constructor(replaced) {
    this.#tabs.onmessage = async () => {
      const owner = await this.read(OWNER);
      if (this.#isReadable && this.#isAnothers(owner)) replaced();
    };
  }

  /** Takes over from any other tab. It comes before all reading, so that nothing is written between the two. */
  async claim() {
    this.#formerMark = await this.read(OWNER);
    await this.#write();
    this.#tabs.postMessage(null);
  }

  /** @type {(name: string) => Promise<Uint8Array | undefined>} */
  async read(name) {
    // Safari drops the connection of a page that has slept, so a second try gets a new one.
    for (let tries = 0; tries < 2; tries++) {
      try {
        return await answerTo((await this.#open()).transaction(FILES).objectStore(FILES).get(name));
      } catch {
        this.#database = null;
      }
    }
    this.#isReadable = false;
  }

  /** @param {string} name @param {Uint8Array | undefined} contents */
  change(name, contents) {
    this.#changes.set(name, contents);
  }

  /** Writes all changes or none. Those that fail are tried again with the next. */
  async commit() {
    if (this.#changes.size === 0) return "stored";
    const outcome = await this.#write();
    return outcome === "failed" ? this.#write() : outcome;
  }

  /** @returns {Promise<"stored" | "replaced" | "failed">} */
  async #write() {
    if (!this.#isReadable) return "failed";
    try {
      const transaction = (await this.#open()).transaction(FILES, "readwrite", { durability: "strict" });
      const isDone = new Promise((resolve) => {
        transaction.oncomplete = () => resolve(true);
        transaction.onabort = () => resolve(false);
      });
      const files = transaction.objectStore(FILES);
      if (this.#isAnothers(await answerTo(files.get(OWNER)))) return "replaced";
      files.put(this.#mark, OWNER);
      for (const [name, contents] of this.#changes) {
        if (contents) files.put(contents, name);
        else files.delete(name);
      }
      if (!(await isDone)) return "failed";
      this.#changes.clear();
      return "stored";
    } catch {
      this.#database = null;
      return "failed";
    }
  }

  /** @param {unknown} mark */
  #isAnothers(mark) {
    return mark !== undefined && mark !== this.#mark && mark !== this.#formerMark;
  }

  async #open() {
    if (this.#database) return this.#database;
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    return (this.#database = await answerTo(request));
  }
}
