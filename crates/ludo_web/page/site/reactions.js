// A laugh, a groan or applause: sending one, and showing the others'.

import { h, picture } from "./dom.js";

/** @import {Child, Tag} from "./dom.js" */
/** @import {TableView} from "./table.js" */
/** @import {Colour, PageReaction} from "./types.js" */

/** @typedef {PageReaction & {key: number}} ShownReaction */

const SHOWN_MS = 2400;

/** The latest reaction of each seat, for as long as it is shown. */
export class Reactions {
  /** @type {Map<Colour, ShownReaction>} */
  shown = new Map();
  #count = 0;
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {PageReaction} reaction */
  add(reaction) {
    const shown = { ...reaction, key: this.#count++ };
    this.shown.set(shown.colour, shown);
    setTimeout(() => {
      if (this.shown.get(shown.colour) === shown) this.shown.delete(shown.colour);
      this.#changed();
    }, SHOWN_MS);
  }
}

/** @type {(reaction: ShownReaction | undefined) => Child} */
export const bubble = (reaction) =>
  reaction &&
  h(
    "span",
    {
      key: `reaction ${reaction.key}`,
      class: "reaction",
      role: "status",
      "data-colour": reaction.colour,
      "--x": reaction.at[0],
      "--y": reaction.at[1],
    },
    picture(reaction.picture, { alt: reaction.label }),
  );

/** One's own face, which opens the tray. @type {(view: TableView, portrait: string) => Tag} */
export const faceButton = ({ words, isTrayOpen, openTray }, portrait) =>
  h(
    "button",
    {
      id: "react",
      "aria-label": words.react,
      "aria-expanded": String(isTrayOpen),
      onclick: () => openTray(!isTrayOpen),
    },
    picture(portrait),
    picture(words.reactions[0].picture, { class: "hint" }),
  );

/** @type {(view: TableView) => Tag} */
export const tray = ({ words, react }) =>
  h(
    "div",
    { key: "tray", class: "tray", role: "group", "aria-label": words.react },
    words.reactions.map(({ reaction, name, picture: address }) =>
      h("button", { "data-reaction": reaction, onclick: () => react(reaction) }, picture(address), name),
    ),
  );
