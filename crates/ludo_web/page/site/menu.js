// The menu of a game: the log, the board in words, the seats, the rules and this phone's settings.

import { countdownStrip } from "./dock.js";
import { h, icon, picture } from "./dom.js";
import { rulesPage } from "./rules.js";
import { roster, standInButtons } from "./seats.js";
import { switches } from "./settings.js";
import { closeButton } from "./sheets.js";

/** @import {Child, Tag} from "./dom.js" */
/** @import {TableView} from "./table.js" */
/** @import {Colour, PagePlayer} from "./types.js" */

/** @typedef {"game" | "log" | "pieces" | "seats" | "rules" | "settings"} Tab */

const SLIDERS = "M4 7h16M4 17h16M9 3.5v7M15 13.5v7";

/** @type {(view: TableView, shown: Tab) => Child[]} */
export function menu(view, shown) {
  const { state, page, kit, words, open, callStandIn, giveUp, own } = view;
  /** @type {(colour: Colour | null, text: string) => Tag} */
  const line = (colour, text) => h("li", {}, colour ? picture(`art/badge/${colour}.svg`) : h("span"), text);
  /** @type {(items: Tag[]) => Tag} */
  const lines = (items) => h("ul", { class: "lines" }, items);
  /** @type {(player: PagePlayer) => Tag[]} */
  const player = ({ colour, name, about }) => {
    const theirs = page.pieces.filter((piece) => piece.colour === colour).sort((a, b) => a.id - b.id);
    return [
      h("h3", {}, name),
      h("p", { class: "about" }, about),
      lines(theirs.map((piece) => line(colour, piece.about))),
    ];
  };
  const contents = {
    game: () => own?.menu ?? [],
    log: () => lines(page.log.map(({ colour, text }) => line(colour, text))),
    pieces: () => page.players.flatMap(player),
    seats: () =>
      h(
        "div",
        { class: "panel" },
        h("p", {}, words.code, " ", h("b", { class: "code" }, state.volatile.code)),
        roster(words, state),
        standInButtons(state, "quiet", callStandIn),
        page.me && h("button", { id: "give-up", class: "button quiet", onclick: giveUp }, words.give_up),
      ),
    rules: () => rulesPage(words, kit),
    settings: () => switches(words, !own, () => open("settings")),
  };
  /** @type {(tab: Tab, name: string, label?: Child) => Tag} */
  const tabButton = (tab, name, label = name) =>
    h(
      "button",
      { id: `tab-${tab}`, "aria-label": name, "aria-pressed": String(tab === shown), onclick: () => open(tab) },
      label,
    );
  return [
    h(
      "nav",
      {},
      own && tabButton("game", own.menuName),
      tabButton("log", words.log),
      tabButton("pieces", words.pieces),
      !own && tabButton("seats", words.seats),
      tabButton("rules", words.rules),
      tabButton("settings", words.settings, icon(SLIDERS)),
      closeButton(words, () => open(null)),
    ),
    h("div", { key: shown, class: "scroll", tabindex: 0 }, contents[shown]()),
    countdownStrip(view),
  ];
}
