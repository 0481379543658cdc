// A server's lobby: its tables, and looking after them.

import { classes, h, picture } from "./dom.js";
import { COLOURS, panel } from "./door.js";
import { newTable } from "./new_table.js";
import { linkTo, shareButton } from "./share.js";
import { header } from "./table.js";

/** @import {Child, Tag} from "./dom.js" */
/** @import {Desk} from "./door.js" */
/** @import {ListedPlayer, ListedTable, Lobby, Roster} from "./types.js" */

/** @type {(desk: Desk, lobby: Lobby) => Child[]} */
export function lobby(desk, menu) {
  const { words, visit } = desk;
  const { own, table } = menu;
  // The server's owner has every table, with the server's own first.
  const isOwn = (/** @type {ListedTable} */ { invite }) => invite === own?.invite;
  const tables = [...visit.listed.filter(isOwn), ...visit.listed.filter((each) => !isOwn(each))];
  return [
    header(picture("art/icon.svg"), menu.tables ? words.manage : words.lobby),
    panel(
      "lobby",
      tables.map((each) => made(desk, each, table?.invite === each.invite ? table : null)),
      newTable(desk, menu),
    ),
  ];
}

/** The day and the hour, as the page's language writes them. @type {(language: string, seconds: number) => string} */
export function moment(language, seconds) {
  // The phone's own variety of the language knows whether its clock has 24 hours.
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  return new Date(seconds * 1000).toLocaleString(locale, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** @type {(desk: Desk, table: ListedTable, roster: Roster | null) => Tag} */
function made(desk, { invite, code, rules, progress, made_at, players }, roster) {
  const { words, visit, redraw } = desk;
  const isOpen = visit.managed === invite;
  const isOnlyOne = visit.lobby?.own?.invite === invite && visit.listed.length === 1;
  const toggle = () => {
    visit.manage(isOpen ? null : invite);
    redraw();
  };
  const forget = () => {
    visit.keepTables(visit.tables().filter((table) => table.invite !== invite));
    toggle();
  };
  const facts = [progress, made_at && moment(words.language, made_at)].filter(Boolean);
  const names = players.map(({ colour, name, is_free }) =>
    h("li", { class: classes(is_free && "free") }, picture(`art/badge/${colour}.svg`), h("span", {}, name)),
  );
  return h(
    "section",
    { key: invite, class: "made" },
    h("div", {}, rules && h("h2", {}, rules), h("small", {}, facts.join(" · "))),
    h("ul", { class: "names" }, names),
    h("p", {}, words.code, " ", h("b", { class: "code" }, code)),
    shareButton(desk, invite, "main"),
    h("a", { class: "button", href: linkTo(invite) }, words.join),
    !isOnlyOne &&
      h("button", { key: "toggle", class: "toggle", "aria-expanded": String(isOpen), onclick: toggle }, words.manage),
    isOpen && roster && guests(desk, roster, players),
    isOpen && !visit.lobby?.tables && h("button", { key: "forget", class: "button", onclick: forget }, words.forget),
  );
}

/** Who has come, and the ways to send them off and to keep others out. @type {(desk: Desk, roster: Roster, players: ListedPlayer[]) => Tag[]} */
function guests(desk, { invite, closed, seats }, players) {
  const { words, visit, ask } = desk;
  const rows = seats.map(({ colour, name, presence, state, invite: seatLink }) => {
    const nth = COLOURS.indexOf(colour);
    const shownName = name || (words.colours[nth] ?? "");
    const note = presence === "left" ? words.gave_up : words.states[state];
    // The list has it cut to what fits in a sentence.
    const shortName = players.find((player) => player.colour === colour && !player.is_free)?.name ?? shownName;
    const release = () =>
      ask({
        title: words.free_seat,
        about: words.free_seat_about.replace("{}", () => shortName),
        agreed: () => visit.manage(invite, { release: colour }),
      });
    return h(
      "li",
      { key: colour, class: classes(presence === "free" && "free"), "data-colour": colour },
      picture(`art/pawn/${colour}/${presence === "awake" ? "Happy" : "Sleeping"}.svg`),
      h("span", { class: "who" }, h("b", {}, shownName), h("small", {}, note)),
      presence !== "free" &&
        h("button", { class: "button quiet", "aria-label": words.releases[nth], onclick: release }, words.release),
      seatLink &&
        h("div", { class: "seat-link" }, h("small", {}, words.seat_link_about), shareButton(desk, seatLink, "quiet")),
    );
  });
  const door = { key: "door", id: "door", class: "button", onclick: () => visit.manage(invite, { closed: !closed }) };
  return [h("ul", { class: "roster" }, rows), h("button", door, closed ? words.open_table : words.close_table)];
}
