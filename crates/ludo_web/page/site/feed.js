// What the page has heard of a table, and what it has asked of it.

/** @import {PageKit, State} from "./types.js" */

/** Why the page has stopped calling. @typedef {{code: string, reason?: string}} Ending */
/** @typedef {{changed: () => void, stated: (state: State) => void, refused: (reason: string) => void}} FeedListener */

export class Feed {
  /** @type {State | null} */
  state = null;
  /** @type {PageKit | null} */
  kit = null;
  /** @type {Ending | null} */
  ending = null;
  /** The choice that the host has not yet been seen to take. @type {{ticket: number, action: string} | null} */
  sent = null;
  isConnected = false;
  readsLog = false;

  /** @param {(request: object) => void} send */
  constructor(send) {
    this.send = send;
  }

  /** @param {string} action */
  act(action) {
    if (!this.state || this.sent || !this.isConnected) return;
    this.sent = { ticket: this.state.ticket, action };
    this.send({ type: "act", ...this.sent });
  }

  /** The host tells the log only while it is `open`. @param {boolean} open */
  readLog(open) {
    if (!this.isConnected || open === this.readsLog) return;
    this.readsLog = open;
    this.send({ type: "log", open });
  }

  /** @param {PageKit} kit */
  takeKit(kit) {
    this.kit = { ...kit, board: `data:image/svg+xml,${encodeURIComponent(kit.board)}` };
    for (const face of Object.values(kit.cards)) face.picture = kit.files[face.file ?? ""] ?? face.picture;
  }

  /** @param {State} state */
  takeState(state) {
    // Those who share a page answer one after another, under one ticket.
    if (state.page.me !== this.state?.page.me) this.sent = null;
    this.state = state;
    this.isConnected = true;
    if (this.sent && (this.sent.ticket !== state.ticket || !state.actions.includes(this.sent.action))) this.sent = null;
  }
}
