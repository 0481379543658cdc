// A server's lobby: making tables, and looking after them.

import { byId, h, picture } from "./dom.js";
import { COLOURS, panel, valueOf } from "./door.js";
import { header } from "./table.js";

/** @import {Child, Tag} from "./dom.js" */
/** @import {Lobby, Made, Words} from "./types.js" */
/** @import {Visit} from "./visit.js" */

/** @typedef {{words: Words, visit: Visit, redraw: () => void, notify: (text: string) => void}} Desk */

/** @type {(id: string, name: string, options: string[][], chosen: string, onchange?: () => void) => Tag} */
const select = (id, name, options, chosen, onchange) =>
  h(
    "select",
    { id, "aria-label": name, onchange },
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** @type {(desk: Desk, lobby: Lobby) => Child[]} */
export function lobby(desk, { rules }) {
  const { words, visit, redraw } = desk;
  const chosen =
    rules.find(({ id }) => id === (document.getElementById("rules") ? valueOf("rules") : "extreme")) ?? rules[0];
  const make = () => {
    const seats = COLOURS.map((colour) => valueOf(`seat-${colour}`)).join();
    visit.send({ type: "make", rules: valueOf("rules"), seats, timer: Number(valueOf("timer")) });
    byId("screen").scrollTo(0, 0);
  };
  return [
    header("art/icon.svg", words.lobby),
    panel(
      "lobby",
      visit.tables().map((table) => made(desk, table)),
      h("h2", {}, words.new_table),
      select(
        "rules",
        words.rules,
        rules.map(({ id, name }) => [id, name]),
        chosen?.id ?? "",
        redraw,
      ),
      h("p", {}, chosen?.about),
      COLOURS.map((colour, nth) =>
        h(
          "label",
          {},
          picture(`art/badge/${colour}.svg`),
          select(`seat-${colour}`, words.colours[nth] ?? colour, words.sitters, nth % 2 === 0 ? "human" : "medium"),
        ),
      ),
      select("timer", words.timer, words.timers, "0"),
      h("button", { id: "make", class: "button main", onclick: make }, words.make),
    ),
  ];
}

/** @type {(desk: Desk, table: Made) => Tag} */
function made({ words, visit, redraw, notify }, { invite, code }) {
  const link = new URL(`#${invite}`, location.href).href;
  /** @type {(order: object, label: string) => Tag} */
  const manage = (order, label) => {
    const onclick = () => {
      visit.afterLobby = () => notify(words.done);
      visit.send({ type: "manage", invite, ...order });
    };
    return h("button", { class: "button", onclick }, label);
  };
  const forget = () => {
    visit.keepTables(visit.tables().filter((table) => table.invite !== invite));
    redraw();
  };
  /** A page that is not secure has no clipboard, so the link is selected for the phone's own menu. @param {Event} event */
  const onfocus = (event) => /** @type {HTMLInputElement} */ (event.target).select();
  return h(
    "section",
    { key: invite, class: "made" },
    h("h2", {}, words.code, " ", h("b", { class: "code" }, code)),
    h("label", {}, words.pass_on, h("input", { readonly: true, value: link, onfocus })),
    h("a", { class: "button main", href: link }, words.join),
    h(
      "details",
      {},
      h("summary", {}, words.manage),
      h(
        "div",
        {},
        COLOURS.map((release, nth) => manage({ release }, words.releases[nth] ?? release)),
        manage({ closed: true }, words.close_table),
        manage({ closed: false }, words.open_table),
        h("button", { class: "button", onclick: forget }, words.forget),
      ),
    ),
  );
}
