// Making a player's only move for them, unless they stop it.

import { isOn } from "./settings.js";

/** @import {State} from "./types.js" */

export class OnlyMoveTimer {
  /** The player has acted, and has touched nothing since. Without that, nobody may be looking. */
  #isArmed = false;
  /** The decision that it runs for. @type {number | null} */
  #ticket = null;
  #timer = 0;
  #act;

  /** @param {(action: string) => void} act @param {() => void} stopped */
  constructor(act, stopped) {
    this.#act = act;
    const stop = () => {
      this.#isArmed = false;
      if (this.isRunning) stopped();
    };
    /** A second tap on Roll, or a key that is still held, asks for nothing. @param {Event} event */
    const touched = (event) => {
      const isEcho =
        event instanceof KeyboardEvent
          ? event.repeat
          : event.target instanceof Element && event.target.closest(".dock") && !event.target.closest("#wait");
      if (!isEcho) stop();
    };
    addEventListener("pointerdown", touched, true);
    addEventListener("keydown", touched, true);
    // A screen reader's click follows no press.
    addEventListener("click", (event) => this.isRunning && touched(event), true);
    document.addEventListener("visibilitychange", stop);
  }

  get isRunning() {
    return this.#ticket !== null;
  }

  arm() {
    this.#isArmed = true;
  }

  /** @param {State | null} state The table, if it is in view and can be reached. */
  follow(state) {
    const move = this.#isArmed && isOn("only_move") && !document.hidden ? state?.page.only_move : null;
    const ticket = state && move ? state.ticket : null;
    if (ticket === this.#ticket) return;
    this.#ticket = ticket;
    clearTimeout(this.#timer);
    if (move) this.#timer = window.setTimeout(() => this.#act(move.notation), move.wait_ms);
  }
}
