// What rises over a screen: something to read, a list to choose from, or a question.

import { CROSS } from "./dock.js";
import { h, icon, picture } from "./dom.js";

/** @import {Child, Tag} from "./dom.js" */
/** @import {PageOption, PageWords} from "./types.js" */

/** It is drawn anew with the screen under it. @typedef {(close: () => void) => Child[]} Sheet */
/** What must be confirmed before it is done. @typedef {{title: string, about: string, agreed: () => void}} Question */
/** @typedef {PageOption & {note?: string}} Option */

/** @type {(words: PageWords, close: () => void) => Tag} */
export const closeButton = (words, close) =>
  h("button", { id: "close", class: "round", "aria-label": words.close, onclick: close }, icon(CROSS));

/** @type {(words: PageWords, title: string, contents: (close: () => void) => Child[]) => Sheet} */
export const titled = (words, title, contents) => (close) => [
  h("nav", {}, h("h2", {}, title), closeButton(words, close)),
  h("div", { key: title, class: "scroll", tabindex: 0 }, contents(close)),
];

/** @type {(option: Option) => Tag} */
export const described = ({ name, about, note }) =>
  h(
    "span",
    {},
    h("b", {}, name),
    h("small", {}, about),
    note && h("small", { class: "note" }, picture("art/menus/hourglass.svg"), note),
  );

/** @type {(words: PageWords, title: string, options: Option[], chosen: string, choose: (value: string) => void) => Sheet} */
export const picker = (words, title, options, chosen, choose) =>
  titled(words, title, (close) =>
    options.map((option) => {
      const { value } = option;
      const onclick = () => {
        choose(value);
        close();
      };
      const props = { class: "option", "data-value": value, "aria-pressed": String(value === chosen), onclick };
      return h("button", props, described(option));
    }),
  );

/** @type {(words: PageWords, question: Question) => Sheet} */
export const confirmation =
  (words, { title, about, agreed }) =>
  (close) => {
    const agree = () => {
      agreed();
      close();
    };
    return [
      h(
        "div",
        { key: "question", class: "panel question" },
        h("h2", {}, title),
        h("p", {}, about),
        h("button", { id: "cancel", class: "button main", onclick: close }, words.cancel),
        h("button", { id: "agree", class: "button", onclick: agree }, title),
      ),
    ];
  };
