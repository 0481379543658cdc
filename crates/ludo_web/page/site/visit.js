// The guest's side of the protocol: getting a seat, keeping it, and acting from it.

import { Feed } from "./feed.js";
import { Line } from "./line.js";
import { recall, remember } from "./memory.js";
import { Tokens } from "./tokens.js";

/** @import {Ending, FeedListener} from "./feed.js" */
/** @import {Colour, ListedTable, Lobby, Made, Reply, State} from "./types.js" */

/** The refusals of a hello that no later hello would get past by itself. */
const FINAL = ["unknown_invite", "throttled", "closed", "full", "version", "unreadable"];

const LOBBY_EVERY_MS = 2000;
/** The keys of more would not fit in a frame. */
const MOST_TABLES = 100;
/** The lengths of a table's code and of its link. Those for one seat have others. */
const TABLE_INVITE_LENGTHS = [6, 32];

export class Visit extends Feed {
  /** @type {Lobby | null} */
  lobby = null;
  /** The lobby's tables that this browser may manage. @type {ListedTable[]} */
  listed = [];
  /** The rules that were last asked for in the lobby. @type {Extract<Reply, {type: "rule_book"}> | null} */
  ruleBook = null;
  /** The invite of the lobby's table that is being looked after. @type {string | null} */
  managed = null;

  #tokens = new Tokens();
  /** The one that this connection has shown or been given. @type {string | null} */
  #token = null;
  #rosterTimer = 0;
  #listTimer = 0;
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

  /** @param {string} invite @param {FeedListener} listener */
  constructor(invite, listener) {
    super((request) => this.#line.send(request));
    this.invite = invite;
    this.#tokens.knowBy(invite);
    this.#listener = listener;
  }

  /** Calls the host, at first or after an ending. */
  call() {
    this.ending = null;
    this.state = null;
    this.#tokens.pardon();
    this.#line.start();
    this.#listener.changed();
  }

  /** Takes a seat, or changes seat or name without getting up first. @param {Colour} seat @param {string} name */
  sit(seat, name) {
    if (this.#token) this.send({ type: "sit", seat, name });
    // Another tab has sat down meanwhile, and a second token would replace its own.
    else if (this.#tokens.find()) this.end({ code: "replaced" });
    else this.#hello({ invite: this.invite, seat, name });
    this.#listener.changed();
  }

  /** Follows who is at a table of the lobby, or at none, after carrying out `order` there. @param {string | null} invite */
  manage(invite, order = {}) {
    this.managed = invite;
    clearTimeout(this.#rosterTimer);
    const owner = this.tables().find((table) => table.invite === invite)?.owner;
    if (invite) this.send({ type: "manage", invite, owner, ...order });
  }

  /** The tables that were made from this browser, the latest first. @returns {Made[]} */
  tables() {
    return JSON.parse(recall(`tables ${this.invite}`) ?? "[]");
  }

  /** @param {Made[]} tables */
  keepTables(tables) {
    remember(`tables ${this.invite}`, JSON.stringify(tables.slice(0, MOST_TABLES)));
    this.#askForList();
  }

  #askForList() {
    this.send({
      type: "list",
      owners: this.tables()
        .slice(0, MOST_TABLES)
        .map(({ owner }) => owner),
    });
  }

  #greet() {
    this.#token = this.#tokens.find();
    this.#hello(this.#token ? { token: this.#token } : { invite: this.invite });
  }

  /** @param {object} key */
  #hello(key) {
    this.send({ type: "hello", version: 1, page: true, languages: navigator.languages.slice(0, 8), ...key });
  }

  /** @param {Reply} reply */
  #hear(reply) {
    switch (reply.type) {
      case "welcome":
        this.readsLog = false;
        if (reply.invite) this.#tokens.knowBy(reply.invite);
        return this.#hold(reply.token);
      case "kit":
        return this.takeKit(reply.page);
      case "state":
        return this.#take(reply);
      case "error":
        return this.#takeRefusal(reply);
      case "lobby":
        if (!this.isConnected) this.#askForList();
        [this.lobby, this.isConnected] = [reply, true];
        if (reply.own && !reply.table) return this.manage(reply.own.invite);
        clearTimeout(this.#rosterTimer);
        this.#rosterTimer = window.setTimeout(() => this.manage(this.managed), LOBBY_EVERY_MS);
        return;
      case "tables":
        this.listed = reply.tables;
        clearTimeout(this.#listTimer);
        this.#listTimer = window.setTimeout(() => this.#askForList(), LOBBY_EVERY_MS);
        return;
      case "rule_book":
        this.ruleBook = reply;
        return;
      case "made":
        return this.keepTables([{ invite: reply.invite, code: reply.code, owner: reply.owner }, ...this.tables()]);
      case "replaced":
        return this.end({ code: "replaced" });
      case "removed":
      case "closed":
        this.#hold(null);
        return this.end({ code: reply.type === "closed" ? "gone" : "removed" });
    }
  }

  /** The host has given this connection `token`, in place of any that it had. @param {string | null} token */
  #hold(token) {
    if (this.#token && this.#token !== token) this.#tokens.forget(this.#token);
    if (token) this.#tokens.keep(token);
    else if (this.#token) this.#forgetLastTable();
    this.#token = token;
  }

  #forgetLastTable() {
    if ([this.invite, this.state?.volatile.code].includes(recall("last table") ?? "")) remember("last table", null);
  }

  /** @param {State} state */
  #take(state) {
    const isBack = !this.isConnected;
    const isSeatLink = !TABLE_INVITE_LENGTHS.includes(this.invite.length);
    this.#tokens.knowBy(state.volatile.code);
    if (isBack && !this.#token) {
      if (this.#tokens.find()) return this.#line.start();
      if (this.#tokens.forgetRefused() && !isSeatLink) return this.end({ code: "removed" });
    }
    this.takeState(state);
    if (this.sent && isBack) this.send({ type: "act", ...this.sent });
    if (this.#token) {
      this.#tokens.keep(this.#token);
      if (isSeatLink) {
        // It has been used up.
        this.invite = state.volatile.code;
        history.replaceState(null, "", `#${this.invite}`);
      }
      if (state.over) this.#forgetLastTable();
      else remember("last table", this.invite);
    }
    this.#listener.stated(state);
  }

  /** @param {{code: string, reason: string}} refusal */
  #takeRefusal({ code, reason }) {
    this.sent = null;
    if (!this.isConnected && this.#token && (code === "unknown_token" || code === "unreadable")) {
      this.#tokens.refuse(this.#token);
      this.#line.start();
    } else if (!this.isConnected && code === "closed" && this.#tokens.forgetRefused()) this.end({ code: "removed" });
    else if (!this.isConnected && FINAL.includes(code)) this.end({ code, reason });
    else if (code !== "stale") this.#listener.refused(reason);
  }

  /** Stops calling. @param {Ending} ending */
  end(ending) {
    this.ending = ending;
    this.#line.stop();
  }
}
