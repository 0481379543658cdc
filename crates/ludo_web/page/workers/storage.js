// Files in IndexedDB. Only the tab that was opened last may write them.

const NAME = "ludo";
const FILES = "files";
/** The key of the mark that each write leaves. A tab that does not find the mark that it last saw is out of date. */
const MARK = "mark";
/** The only files that can be large. */
const MODS = "mods/";

/** @typedef {"stored" | "replaced" | "failed"} Outcome */

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Storage {
  /** @type {IDBDatabase | null} */
  #database = null;
  /** @type {unknown} */
  #lastMark;
  /** Nothing is read or written for the rest of this visit. */
  #isRefused = false;
  /** The player has seen things that are not stored, so this tab must stay open for them to be exported. */
  #isBehind = false;
  /** What is yet to be written, or with no contents deleted. @type {Map<string, Uint8Array | undefined>} */
  #changes = new Map();
  #tabs = new BroadcastChannel(NAME);

  /** @param {() => void} nudged Called when another tab has opened. */
  constructor(nudged) {
    this.#tabs.onmessage = nudged;
  }

  /** Takes over from any other tab. It comes before all reading, so that nothing is written between the two. */
  async claim() {
    try {
      do this.#lastMark = await this.#get(MARK);
      while ((await this.#write([])) === "replaced");
      this.#tabs.postMessage(null);
    } catch {
      this.#isRefused = true;
    }
  }

  /** Whether another tab has taken over, with all that this one has shown. */
  async isReplaced() {
    return !this.#isRefused && !this.#isBehind && (await this.#get(MARK)) !== this.#lastMark;
  }

  /** It throws if the browser fails, since a file that only seemed absent would be replaced.
   * @type {(name: string) => Promise<Uint8Array | undefined>} */
  async read(name) {
    return this.#isRefused ? undefined : this.#get(name);
  }

  /** @param {string} name @param {Uint8Array | undefined} contents */
  change(name, contents) {
    this.#changes.set(name, contents);
  }

  /** Changes that fail are tried again with the next. @returns {Promise<Outcome>} */
  async commit() {
    if (this.#changes.size === 0) return "stored";
    if (this.#isRefused) return "failed";
    const names = [...this.#changes.keys()];
    let outcome = await this.#write(names);
    // A pack for which there is no room must not keep the game from being stored.
    if (outcome === "failed") outcome = await this.#write(names.filter((name) => !name.startsWith(MODS)));
    if (outcome === "replaced" && !this.#isBehind) return "replaced";
    this.#isBehind = this.#changes.size > 0;
    return this.#isBehind ? "failed" : "stored";
  }

  /** Writes all of these changes, or none. @type {(names: string[]) => Promise<Outcome>} */
  async #write(names) {
    try {
      const transaction = (await this.#open()).transaction(FILES, "readwrite", { durability: "strict" });
      const isDone = new Promise((resolve) => {
        transaction.oncomplete = () => resolve(true);
        transaction.onabort = () => resolve(false);
      });
      const files = transaction.objectStore(FILES);
      if ((await answerTo(files.get(MARK))) !== this.#lastMark) return "replaced";
      const mark = String(crypto.getRandomValues(new Uint32Array(4)));
      files.put(mark, MARK);
      for (const name of names) {
        const contents = this.#changes.get(name);
        if (contents) files.put(contents, name);
        else files.delete(name);
      }
      if (!(await isDone)) return "failed";
      this.#lastMark = mark;
      names.forEach((name) => this.#changes.delete(name));
      return "stored";
    } catch {
      this.#database = null;
      return "failed";
    }
  }

  /** Safari drops the connection of a page that has slept, so a second try gets a new one. @param {string} name */
  async #get(name) {
    const get = async () => answerTo((await this.#open()).transaction(FILES).objectStore(FILES).get(name));
    return get().catch(() => {
      this.#database = null;
      return get();
    });
  }

  async #open() {
    if (this.#database) return this.#database;
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    return (this.#database = await answerTo(request));
  }
}
