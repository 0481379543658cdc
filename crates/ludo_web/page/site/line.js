// A connection that comes back for ever.

/** @import {Reply} from "./types.js" */

/** The host pings every 2 s. After a lock screen a socket can look open, and be dead. */
const SILENCE_MS = 5000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 3000;

/** @typedef {{opened: () => void, heard: (reply: Reply) => void, lost: () => void}} Listener */

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #isWanted = false;
  #pause = FIRST_PAUSE_MS;
  #timer = 0;
  #heardAt = 0;
  /** Tells the latest try from one that has been given up. */
  #tries = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    // Timers stand still while a phone sleeps, so on waking the clock is asked.
    const wake = () => (this.#socket && Date.now() - this.#heardAt < SILENCE_MS) || this.#probe();
    addEventListener("online", wake);
    addEventListener("pageshow", wake);
    document.addEventListener("visibilitychange", wake);
    addEventListener("pagehide", () => this.#drop());
  }

  start() {
    this.#isWanted = true;
    this.#dial();
  }

  stop() {
    this.#isWanted = false;
    this.#drop();
  }

  /** What cannot be sent now is dropped: the next state tells what is left to do. @param {object} request */
  send(request) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  /** A tab in the background must not take the seat from the one in front. */
  #mayCall() {
    return this.#isWanted && !document.hidden;
  }

  /** Firefox delays a WebSocket by up to a minute after some have failed, so none is tried until the host answers. */
  async #probe() {
    if (!this.#mayCall()) return;
    this.#drop();
    const thisTry = this.#tries;
    const request = fetch(".", { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(SILENCE_MS) });
    const answer = await request.catch(() => null);
    if (thisTry !== this.#tries) return;
    if (answer?.ok) this.#dial();
    else this.#redial();
  }

  #dial() {
    if (!this.#mayCall()) return;
    this.#drop();
    const socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws"));
    this.#socket = socket;
    this.#listen();
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.#redial();
    socket.onmessage = ({ data }) => {
      /** @type {Reply} */
      const reply = JSON.parse(data);
      this.#listen();
      if (reply.type !== "error") this.#pause = FIRST_PAUSE_MS;
      if (reply.type !== "ping") this.#listener.heard(reply);
      // The answer tells the table that its player is looking.
      else if (!document.hidden) this.send({ type: "pong" });
    };
  }

  #listen() {
    this.#heardAt = Date.now();
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#redial(), SILENCE_MS);
  }

  #redial() {
    this.#drop();
    this.#timer = window.setTimeout(() => this.#probe(), this.#pause * (0.75 + Math.random() / 2));
    this.#pause = Math.min(this.#pause * 2, LONGEST_PAUSE_MS);
  }

  #drop() {
    this.#tries++;
    clearTimeout(this.#timer);
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    this.#listener.lost();
  }
}
