// What happens to the screen when one menu follows another.

import { byId } from "../site/dom.js";

const DOUBLE_TAP_MS = 250;

export class Scrolling {
  /** The menus on the way to the one that is up, with how far each was scrolled. @type {{id: string, top: number}[]} */
  #trail = [];
  #screen = byId("screen");

  constructor() {
    this.#screen.addEventListener("scroll", () => {
      const last = this.#trail.at(-1);
      if (last) last.top = this.#screen.scrollTop;
    });
  }

  /** A new menu begins at its top, and one that is returned to where it was left. @param {string} id */
  follow(id) {
    if (this.#trail.at(-1)?.id === id) return;
    const depth = this.#trail.findIndex((menu) => menu.id === id);
    this.#trail = depth < 0 ? [...this.#trail, { id, top: 0 }] : this.#trail.slice(0, depth + 1);
    this.#screen.scrollTop = this.#trail.at(-1)?.top ?? 0;
    // A second tap would land on whatever has come under the finger.
    this.#screen.animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP_MS);
  }
}
