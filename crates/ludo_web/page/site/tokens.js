// The token of this browser's seat at one table. Every tab shares it, so a tab forgets only one that it knows to be void.

import { recall, remember } from "./memory.js";

export class Tokens {
  /** A table has a link and a short code. Whoever sat down by the one is known by the other too. @type {Set<string>} */
  #keys = new Set();
  /** They are forgotten only once their table is known to be there, for a host may be about to open it again. @type {Set<string>} */
  #refused = new Set();

  /** @param {string} invite The table's link or code. */
  knowBy(invite) {
    this.#keys.add(`seat ${invite}`);
  }

  /** One that has not been refused. */
  find() {
    return [...this.#keys].map(recall).find((token) => token && !this.#refused.has(token)) ?? null;
  }

  /** @param {string} token */
  keep(token) {
    this.#keys.forEach((key) => remember(key, token));
  }

  /** @param {string} token */
  forget(token) {
    this.#keys.forEach((key) => recall(key) === token && remember(key, null));
  }

  /** @param {string} token */
  refuse(token) {
    this.#refused.add(token);
  }

  /** Tells whether any had been refused. */
  forgetRefused() {
    this.#refused.forEach((token) => this.forget(token));
    return this.pardon();
  }

  /** Lets those that were refused be tried again, and tells whether there were any. */
  pardon() {
    const hadAny = this.#refused.size > 0;
    this.#refused.clear();
    return hadAny;
  }
}
