// The page's end of the line to the worker that runs the table.

import { recall, remember } from "../site/memory.js";

/** @import {FromWorker, ToWorker, WorkerReply} from "../workers/messages.js" */
/** @import {BrowserWords} from "./types.js" */

/** Only these addresses are the game's own pictures. */
const ART = "art/";
/** It is set from a failure until the next load. */
const CRASHED = "crashed";

class TableWorker {
  /** They come first, and nothing can be shown without them. @type {Promise<BrowserWords>} */
  words;

  #worker = new Worker(new URL("../workers/table_worker.js", import.meta.url), { type: "module" });
  /** What has come before anybody listens. @type {WorkerReply[]} */
  #early = [];
  /** @type {(replies: WorkerReply[]) => void} */
  #listener = (replies) => void this.#early.push(...replies);
  /** Each picture's URL, or else all who wait for it. @type {Map<string, string | ((url: string) => void)[]>} */
  #pictures = new Map();
  /** The address that each element is to show. @type {WeakMap<Element, string>} */
  #wanted = new WeakMap();

  constructor() {
    this.words = new Promise((resolve) => {
      this.#worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
        if ("svg" in data) return this.#takePicture(data.address, data.svg);
        /** @type {WorkerReply[]} */
        const replies = data.replies.map((text) => JSON.parse(text));
        for (const reply of replies) if (reply.type === "words") resolve(reply.words);
        this.#listener(replies);
      };
    });
    this.#worker.onerror = ({ message = "Ludo could not be loaded. Check the connection, and reload the page." }) => {
      remember(CRASHED, "yes");
      // Before the words have come, there is only the heading that the page came with.
      document.querySelector("#loading")?.replaceChildren(message);
      this.#listener([{ type: "ended", code: "failed", reason: message }]);
    };
    this.#post({ languages: [...navigator.languages], hasCrashed: recall(CRASHED) !== null });
    remember(CRASHED, null);
  }

  /** @param {(replies: WorkerReply[]) => void} listener */
  listen(listener) {
    this.#listener = listener;
    listener(this.#early);
  }

  /** @param {object} request @param {Uint8Array} file */
  send(request, file = new Uint8Array()) {
    this.#post({ request: JSON.stringify(request), file });
  }

  /** The element keeps the picture that it has, until the worker has drawn this one.
   * @param {Element} element @param {string} attribute @param {string} address */
  showPicture(element, attribute, address) {
    this.#wanted.set(element, address);
    const show = (/** @type {string} */ url) =>
      void (this.#wanted.get(element) === address && element.setAttribute(attribute, url));
    const known = address.startsWith(ART) ? this.#pictures.get(address) : address;
    if (typeof known === "string") return show(known);
    this.#pictures.set(address, [...(known ?? []), show]);
    if (!known) this.#post({ address });
  }

  /** @param {string} address @param {string} svg */
  #takePicture(address, svg) {
    const url = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    const waiting = this.#pictures.get(address);
    this.#pictures.set(address, url);
    if (Array.isArray(waiting)) waiting.forEach((show) => show(url));
  }

  /** @param {ToWorker} message */
  #post(message) {
    this.#worker.postMessage(message);
  }
}

/** The page loads this file first, so that the worker starts while the other files come. */
export const worker = new TableWorker();
