// A server's lobby: making tables, and looking after them.

import { CROSS } from "./dock.js";
import { byId, classes, h, icon, picture } from "./dom.js";
import { COLOURS, panel, valueOf } from "./door.js";
import { header } from "./table.js";

/** @import {Child, Tag} from "./dom.js" */
/** @import {Lobby, Made, Roster, Words} from "./types.js" */
/** @import {Visit} from "./visit.js" */

/** @typedef {{words: Words, visit: Visit, redraw: () => void}} Desk */

/** @type {(id: string, name: string, options: string[][], chosen: string, onchange?: () => void) => Tag} */
const select = (id, name, options, chosen, onchange) =>
  h(
    "select",
    { id, "aria-label": name, onchange },
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** @type {(desk: Desk, lobby: Lobby) => Child[]} */
export function lobby(desk, { rules, own, table }) {
  const { words, visit } = desk;
  const tables = own ? [own] : visit.tables();
  return [
    header("art/icon.svg", own ? words.manage : words.lobby),
    panel(
      "lobby",
      tables.map((each) => made(desk, each, table?.invite === each.invite ? table : null)),
      !own && newTable(desk, rules),
    ),
  ];
}

/** @type {(desk: Desk, rules: Lobby["rules"]) => Child[]} */
function newTable({ words, visit, redraw }, rules) {
  const chosen =
    rules.find(({ id }) => id === (document.getElementById("rules") ? valueOf("rules") : "extreme")) ?? rules[0];
  const make = () => {
    const seats = COLOURS.map((colour) => valueOf(`seat-${colour}`)).join();
    visit.send({ type: "make", rules: valueOf("rules"), seats, timer: Number(valueOf("timer")) });
    byId("screen").scrollTo(0, 0);
  };
  return [
    h("h2", {}, words.new_table),
    select(
      "rules",
      words.rules,
      rules.map(({ id, name }) => [id, name]),
      chosen?.id ?? "",
      redraw,
    ),
    h("p", {}, chosen?.about),
    ...COLOURS.map((colour, nth) =>
      h(
        "label",
        {},
        picture(`art/badge/${colour}.svg`),
        select(`seat-${colour}`, words.colours[nth] ?? colour, words.sitters, nth % 2 === 0 ? "human" : "medium"),
      ),
    ),
    select("timer", words.timer, words.timers, "0"),
    h("button", { id: "make", class: "button main", onclick: make }, words.make),
  ];
}

/** @type {(desk: Desk, table: Made, roster: Roster | null) => Tag} */
function made(desk, { invite, code }, roster) {
  const { words, visit, redraw } = desk;
  const link = new URL(`#${invite}`, location.href).href;
  const [isOwn, isOpen] = [Boolean(visit.lobby?.own), visit.managed === invite];
  const toggle = () => {
    visit.manage(isOpen ? null : invite);
    redraw();
  };
  const forget = () => {
    visit.keepTables(visit.tables().filter((table) => table.invite !== invite));
    toggle();
  };
  /** A page that is not secure has no clipboard, so the link is selected for the phone's own menu. @param {Event} event */
  const onfocus = (event) => /** @type {HTMLInputElement} */ (event.target).select();
  return h(
    "section",
    { key: invite, class: "made" },
    h("h2", {}, words.code, " ", h("b", { class: "code" }, code)),
    h("label", {}, words.pass_on, h("input", { readonly: true, value: link, onfocus })),
    h("a", { class: "button main", href: link }, words.join),
    !isOwn &&
      h("button", { key: "toggle", class: "toggle", "aria-expanded": String(isOpen), onclick: toggle }, words.manage),
    isOpen && roster && guests(desk, roster),
    isOpen && !isOwn && h("button", { key: "forget", class: "button", onclick: forget }, words.forget),
  );
}

/** Who has come, and the ways to send them off and to keep others out. @type {(desk: Desk, roster: Roster) => Tag[]} */
function guests({ words, visit }, { invite, closed, seats }) {
  const rows = seats.map(({ colour, name, presence }) => {
    const nth = COLOURS.indexOf(colour);
    const note = { free: words.free, awake: words.here, asleep: words.away }[presence];
    const release = () => visit.manage(invite, { release: colour });
    return h(
      "li",
      { key: colour, class: classes(presence === "free" && "free"), "data-colour": colour },
      picture(`art/pawn/${colour}/${presence === "awake" ? "Happy" : "Sleeping"}.svg`),
      h("span", { class: "who" }, h("b", {}, name || words.colours[nth]), h("small", {}, note)),
      presence !== "free" &&
        h("button", { class: "round", "aria-label": words.releases[nth], onclick: release }, icon(CROSS)),
    );
  });
  const door = { key: "door", id: "door", class: "button", onclick: () => visit.manage(invite, { closed: !closed }) };
  return [h("ul", { class: "roster" }, rows), h("button", door, closed ? words.open_table : words.close_table)];
}
