// Drawing the menus and the buttons that the worker describes.

import { classes, h, icon, picture } from "../site/dom.js";
import { parade } from "../site/door.js";
import { moment } from "../site/lobby.js";
import { rulesPage } from "../site/rules.js";
import { header } from "../site/table.js";

/** @import {Child, Tag} from "../site/dom.js" */
/** @import {Page} from "../site/types.js" */
/** @import {BrowserWords, Item, Menu} from "./types.js" */

/** @typedef {{words: BrowserWords, press: (item: Item) => void, type: (text: string) => void, back: () => void}} MenuActions */

const BACK = "M15 5l-7 7 7 7";

/** @type {(actions: MenuActions, menu: Menu) => Child[]} */
export function menuScreen(actions, { id, title, sections, rules, buttons }) {
  const { words, back } = actions;
  const backButton = h(
    "button",
    { id: "go-back", class: "round", "aria-label": words.back, onclick: back },
    icon(BACK),
  );
  const logo = [picture("art/menus/logo.svg", { class: "logo", alt: "Ludo" }), parade("Happy"), h("p", {}, title)];
  return [
    id !== "front" && header(backButton, title),
    h(
      "div",
      { key: id, id, class: "menu" },
      id === "front" && h("div", { class: "welcome" }, logo),
      sections.map(({ heading, layout, items }) =>
        h(
          "section",
          { class: layout },
          heading && h("h3", {}, heading),
          items.map((each) => item(actions, each)),
        ),
      ),
      rules && h("div", { class: "scroll" }, rulesPage(words.page, rules)),
    ),
    buttons.length > 0 &&
      h(
        "footer",
        { key: `${id} buttons`, class: "pair" },
        buttons.map((each) => item(actions, each)),
      ),
  ];
}

const LOOKS = {
  main: "button main",
  button: "button plain",
  row: "option",
  chooser: "option chooser",
  switch: "option",
  file: "option",
  text: "remark",
  speech: "speech",
  report: "report",
};

/** @type {(actions: MenuActions, item: Item, look?: string) => Tag} */
export function item(actions, it, look) {
  const { id, kind, name, about, note, time, extras, is_on, is_dim } = it;
  if (kind === "field") return field(actions, it);
  const facts = [about, time && moment(actions.words.page.language, time)].filter(Boolean).join(" · ");
  const contents = [
    it.picture && picture(it.picture),
    h("span", {}, h("b", {}, name), facts && h("small", {}, facts), note && h("small", { class: "note" }, note)),
    extras.length > 0 &&
      h(
        "i",
        { class: "extras" },
        extras.map((address) => picture(address)),
      ),
    kind === "switch" && h("i", { class: "switch" }),
  ];
  const props = { key: id, "data-item": id, class: classes("item", look ?? LOOKS[kind], is_dim && "dim") };
  if (kind === "text" || kind === "speech" || kind === "report")
    return h("div", { ...props, role: "status" }, contents);
  const state =
    kind === "switch" ? { role: "switch", "aria-checked": String(is_on) } : { "aria-pressed": is_on && "true" };
  return h("button", { ...props, ...state, title: name, onclick: () => actions.press(it) }, contents);
}

/** @type {(actions: MenuActions, item: Item) => Tag} */
function field({ words, type }, { id, name, about, note }) {
  const input = h("input", {
    id,
    value: about,
    maxlength: words.page.longest_name,
    autocomplete: "off",
    enterkeyhint: "done",
    oninput: ({ target }) => type(/** @type {HTMLInputElement} */ (target).value),
    // Enter puts the keyboard away, which would cover the faces.
    onkeydown: (event) =>
      event instanceof KeyboardEvent && event.key === "Enter" && document.getElementById(id)?.blur(),
  });
  return h("label", { key: id, class: "panel typed" }, h("b", {}, name), input, h("small", { role: "status" }, note));
}

/** The latest lines of the log, for a screen with room to spare. @type {(log: Page["log"]) => Tag} */
export const recentLog = (log) =>
  h(
    "ul",
    { key: "recent", class: "lines recent", "aria-hidden": "true" },
    log.slice(0, 16).map(({ colour, text }) => h("li", {}, colour ? picture(`art/badge/${colour}.svg`) : h("i"), text)),
  );
