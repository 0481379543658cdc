// The guest's side of the protocol: getting a seat, keeping it, and acting from it.

import { Line } from "./line.js";
import { recall, remember } from "./memory.js";

/** @import {Colour, Kit, Lobby, Made, Reply, State} from "./types.js" */

/** Why the page has stopped calling. @typedef {{code: string, reason?: string}} Ending */
/** @typedef {{changed: () => void, stated: (state: State) => void, refused: (reason: string) => void}} Listener */

/** The refusals of a hello that no later hello would get past by itself. */
const FINAL = ["unknown_invite", "throttled", "closed", "full", "version", "unreadable"];

const ROSTER_EVERY_MS = 2000;

export class Visit {
  /** @type {State | null} */
  state = null;
  /** @type {Kit | null} */
  kit = null;
  /** @type {Lobby | null} */
  lobby = null;
  /** @type {Ending | null} */
  ending = null;
  /** The choice that the host has not yet been seen to take. @type {{ticket: number, action: string} | null} */
  sent = null;
  isConnected = false;
  /** The invite of the lobby's table that is being looked after. @type {string | null} */
  managed = null;

  /** It is forgotten only once its table is known to be there, for a host may be about to open it again. @type {string | null} */
  #refusedToken = null;
  /** @type {string | null} */
  #token = null;
  #readsLog = false;
  #rosterTimer = 0;
  #listener;
  #line = new Line({
    opened: () => this.#greet(),
    heard: (reply) => {
      this.#hear(reply);
      this.#listener.changed();
    },
    lost: () => {
      this.isConnected = false;
      this.#listener.changed();
    },
  });

  /** @param {string} invite @param {Listener} listener */
  constructor(invite, listener) {
    this.invite = invite;
    this.#listener = listener;
  }

  /** Calls the host, at first or after an ending. */
  call() {
    [this.ending, this.state, this.#refusedToken] = [null, null, null];
    this.#line.start();
    this.#listener.changed();
  }

  /** @param {object} request */
  send(request) {
    this.#line.send(request);
  }

  /** @param {Colour} seat @param {string} name */
  sit(seat, name) {
    this.#hello({ invite: this.invite, seat, name });
  }

  /** @param {string} action */
  act(action) {
    if (!this.state || this.sent || !this.isConnected) return;
    this.sent = { ticket: this.state.ticket, action };
    this.send({ type: "act", ...this.sent });
  }

  /** The host tells the log only while it is `open`. @param {boolean} open */
  readLog(open) {
    if (!this.isConnected || open === this.#readsLog) return;
    this.#readsLog = open;
    this.send({ type: "log", open });
  }

  /** Follows who is at a table of the lobby, or at none, after carrying out `order` there. @param {string | null} invite */
  manage(invite, order = {}) {
    this.managed = invite;
    clearTimeout(this.#rosterTimer);
    if (invite) this.send({ type: "manage", invite, ...order });
  }

  /** The tables that were made from this browser, the latest first. @returns {Made[]} */
  tables() {
    return JSON.parse(recall(`tables ${this.invite}`) ?? "[]");
  }

  /** @param {Made[]} tables */
  keepTables(tables) {
    remember(`tables ${this.invite}`, JSON.stringify(tables));
  }

  #greet() {
    const token = recall(`seat ${this.invite}`);
    this.#token = token === this.#refusedToken ? null : token;
    this.#hello(this.#token ? { token } : { invite: this.invite });
  }

  /** @param {object} key */
  #hello(key) {
    this.send({ type: "hello", version: 1, page: true, languages: navigator.languages.slice(0, 8), ...key });
  }

  /** @param {Reply} reply */
  #hear(reply) {
    switch (reply.type) {
      case "welcome":
        [this.#token, this.#readsLog] = [reply.token, false];
        return remember(`seat ${this.invite}`, reply.token);
      case "kit":
        this.kit = { ...reply.page, board: `data:image/svg+xml,${encodeURIComponent(reply.page.board)}` };
        for (const face of Object.values(this.kit.cards))
          face.picture = this.kit.files[face.file ?? ""] ?? face.picture;
        return;
      case "state":
        return this.#take(reply);
      case "error":
        return this.#takeRefusal(reply);
      case "lobby":
        [this.lobby, this.isConnected] = [reply, true];
        if (reply.own && !reply.table) return this.manage(reply.own.invite);
        clearTimeout(this.#rosterTimer);
        this.#rosterTimer = window.setTimeout(() => this.manage(this.managed), ROSTER_EVERY_MS);
        return;
      case "made":
        return this.keepTables([{ invite: reply.invite, code: reply.code }, ...this.tables()]);
      case "replaced":
      case "removed":
        return this.#end({ code: reply.type });
      case "closed":
        return this.#end({ code: "gone" });
    }
  }

  /** @param {State} state */
  #take(state) {
    const isBack = !this.isConnected;
    [this.state, this.isConnected] = [state, true];
    if (this.sent && (this.sent.ticket !== state.ticket || !state.actions.includes(this.sent.action))) this.sent = null;
    if (this.sent && isBack) this.send({ type: "act", ...this.sent });
    // A table has a link and a short code. Whoever sat down by the one is known by the other too.
    const byCode = `seat ${state.volatile.code}`;
    if (this.#token) {
      remember(byCode, this.#token);
      remember("last table", this.invite);
    } else if (isBack && recall(byCode) && recall(byCode) !== this.#refusedToken) {
      remember(`seat ${this.invite}`, recall(byCode));
      this.#line.start();
    } else {
      remember(byCode, null);
    }
    this.#listener.stated(state);
  }

  /** @param {{code: string, reason: string}} refusal */
  #takeRefusal({ code, reason }) {
    this.sent = null;
    if (!this.isConnected && this.#token && (code === "unknown_token" || code === "unreadable")) {
      this.#refusedToken = this.#token;
      this.#line.start();
    } else if (!this.isConnected && FINAL.includes(code)) this.#end({ code, reason });
    else if (code !== "stale") this.#listener.refused(reason);
  }

  /** @param {Ending} ending */
  #end(ending) {
    this.ending = ending;
    this.#line.stop();
  }
}
