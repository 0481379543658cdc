// A server's lobby: making tables, and looking after them.

import { byId, classes, h, picture } from "./dom.js";
import { COLOURS, panel, valueOf } from "./door.js";
import { header } from "./table.js";

/** @import {Child, Tag} from "./dom.js" */
/** @import {Lobby, PageWords, Roster, TableAddress} from "./types.js" */
/** @import {Question} from "./seats.js" */
/** @import {Visit} from "./visit.js" */

/** @typedef {{words: PageWords, visit: Visit, redraw: () => void, ask: (question: Question) => void}} Desk */

/** @type {(id: string, name: string, options: string[][], chosen: string, onchange?: () => void) => Tag} */
const select = (id, name, options, chosen, onchange) =>
  h(
    "select",
    { id, "aria-label": name, onchange },
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

/** @type {(desk: Desk, lobby: Lobby) => Child[]} */
export function lobby(desk, menu) {
  const { words, visit } = desk;
  const { own, table } = menu;
  // The server's owner has every table, with the server's own first.
  const others = (menu.tables ?? visit.tables()).filter(({ invite }) => invite !== own?.invite);
  const tables = own ? [own, ...others] : others;
  return [
    header("art/icon.svg", menu.tables ? words.manage : words.lobby),
    panel(
      "lobby",
      tables.map((each) => made(desk, each, table?.invite === each.invite ? table : null)),
      menu.rules.length > 0 && newTable(desk, menu),
    ),
  ];
}

/** @type {(desk: Desk, lobby: Lobby) => Child[]} */
function newTable({ words, visit, redraw }, { rules, usual_timer }) {
  const chosen =
    rules.find(({ id }) => id === (document.getElementById("rules") ? valueOf("rules") : "extreme")) ?? rules[0];
  const make = () => {
    const seats = COLOURS.map((colour) => valueOf(`seat-${colour}`)).join();
    visit.send({ type: "make", rules: valueOf("rules"), seats, timer: Number(valueOf("timer")) || undefined });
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
    select("timer", words.timer, [["0", usual_timer], ...words.timers], "0"),
    h("button", { id: "make", class: "button main", onclick: make }, words.make),
  ];
}

/** @type {(invite: string) => string} */
const linkTo = (invite) => new URL(`#${invite}`, location.href).href;

/** @type {(label: string, invite: string) => Tag} */
function linkField(label, invite) {
  /** A page that is not secure has no clipboard, so the link is selected for the phone's own menu. @param {Event} event */
  const onfocus = (event) => /** @type {HTMLInputElement} */ (event.target).select();
  return h("label", { key: invite }, label, h("input", { readonly: true, value: linkTo(invite), onfocus }));
}

/** @type {(desk: Desk, table: TableAddress, roster: Roster | null) => Tag} */
function made(desk, { invite, code }, roster) {
  const { words, visit, redraw } = desk;
  const isOpen = visit.managed === invite;
  const isOnlyOne = visit.lobby?.own?.invite === invite && visit.lobby.tables?.length === 1;
  const toggle = () => {
    visit.manage(isOpen ? null : invite);
    redraw();
  };
  const forget = () => {
    visit.keepTables(visit.tables().filter((table) => table.invite !== invite));
    toggle();
  };
  return h(
    "section",
    { key: invite, class: "made" },
    h("h2", {}, words.code, " ", h("b", { class: "code" }, code)),
    linkField(words.pass_on, invite),
    h("a", { class: "button main", href: linkTo(invite) }, words.join),
    !isOnlyOne &&
      h("button", { key: "toggle", class: "toggle", "aria-expanded": String(isOpen), onclick: toggle }, words.manage),
    isOpen && roster && guests(desk, roster),
    isOpen && !visit.lobby?.tables && h("button", { key: "forget", class: "button", onclick: forget }, words.forget),
  );
}

/** Who has come, and the ways to send them off and to keep others out. @type {(desk: Desk, roster: Roster) => Tag[]} */
function guests({ words, visit, ask }, { invite, closed, seats }) {
  const rows = seats.map(({ colour, name, presence, state, invite: seatLink }) => {
    const nth = COLOURS.indexOf(colour);
    const shownName = name || (words.colours[nth] ?? "");
    const note = presence === "left" ? words.gave_up : words.states[state];
    const release = () =>
      ask({
        title: words.free_seat,
        about: words.free_seat_about.replace("{}", () => shownName),
        agreed: () => visit.manage(invite, { release: colour }),
      });
    return h(
      "li",
      { key: colour, class: classes(presence === "free" && "free"), "data-colour": colour },
      picture(`art/pawn/${colour}/${presence === "awake" ? "Happy" : "Sleeping"}.svg`),
      h("span", { class: "who" }, h("b", {}, shownName), h("small", {}, note)),
      presence !== "free" &&
        h("button", { class: "button quiet", "aria-label": words.releases[nth], onclick: release }, words.release),
      seatLink && linkField(words.seat_link_about, seatLink),
    );
  });
  const door = { key: "door", id: "door", class: "button", onclick: () => visit.manage(invite, { closed: !closed }) };
  return [h("ul", { class: "roster" }, rows), h("button", door, closed ? words.open_table : words.close_table)];
}
