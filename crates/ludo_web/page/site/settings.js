// What the player has turned off on this phone.

import { h } from "./dom.js";
import { recall, remember } from "./memory.js";

/** @import {Tag} from "./dom.js" */
/** @import {PageWords} from "./types.js" */

const SETTINGS = /** @type {const} */ (["sound", "see_reactions", "only_move"]);

/** @typedef {typeof SETTINGS[number]} Setting */

/** @param {Setting} setting */
export const isOn = (setting) => recall(setting) !== "off";

/** @type {(words: PageWords, hasGuests: boolean, changed: () => void) => Tag[]} */
export const switches = (words, hasGuests, changed) =>
  SETTINGS.filter((setting) => hasGuests || setting !== "see_reactions").map((setting) => {
    const onclick = () => {
      remember(setting, isOn(setting) ? "off" : null);
      changed();
    };
    return h(
      "button",
      { id: setting, class: "option", role: "switch", "aria-checked": String(isOn(setting)), onclick },
      h("span", {}, h("b", {}, words[setting]), h("small", {}, words[`${setting}_about`])),
      h("i", { class: "switch" }),
    );
  });
