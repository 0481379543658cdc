// The screen of a game that is under way, or over.

import { board } from "./board.js";
import { hand } from "./cards.js";
import { CROSS, dock, prompt } from "./dock.js";
import { classes, h, icon, picture } from "./dom.js";
import { targets, withChoice } from "./picking.js";
import { bubble, faceButton, tray } from "./reactions.js";

/** @import {Child, Tag} from "./dom.js" */
/** @import {Tab} from "./menu.js" */
/** @import {ShownReaction} from "./reactions.js" */
/** @import {Picks} from "./picking.js" */
/** @import {Pieces} from "./pieces.js" */
/** @import {OwnTable} from "./shell.js" */
/** @import {Colour, PageKit, Page, PagePlayer, StandInOffer, PageStanding, State, PageWords} from "./types.js" */

/**
 * @typedef {object} TableView All that the table's parts show, and all that they can do.
 * @property {State} state
 * @property {Page} page
 * @property {PageKit} kit
 * @property {PageWords} words
 * @property {Picks} picks
 * @property {Pieces} pieces
 * @property {OwnTable | null} own What there is only where this browser runs the table.
 * @property {boolean} isCounting The time for answers has a clock, or a turn timer runs.
 * @property {boolean} isSent A choice is on its way to the host.
 * @property {boolean} isRecapRead
 * @property {boolean} isMovingByItself The wait before an only move runs.
 * @property {Map<Colour, ShownReaction>} reactions
 * @property {boolean} isTrayOpen
 * @property {(isOpen: boolean) => void} openTray
 * @property {(reaction: string) => void} react
 * @property {(picks: Picks) => void} pick
 * @property {(action: string) => void} act
 * @property {() => void} wait
 * @property {() => void} bedAll
 * @property {() => void} readRecap
 * @property {(tab: Tab | null) => void} open
 * @property {boolean} isStoodIn A computer plays for this player.
 * @property {(offer: StandInOffer) => void} callStandIn
 * @property {() => void} giveUp
 * @property {(type: "back" | "rematch") => void} request
 * @property {(() => void) | null} sit Goes to the free seats, for one who watches.
 */

const MENU = "M4 6h16M4 12h16M4 18h16";
const STAR = "M12 2l3 6.6 7 .8-5.2 4.9 1.4 7.2L12 18l-6.2 3.5 1.4-7.2L2 9.4l7-.8z";

/** @type {(face: Tag, title: string, ...rest: Child[]) => Tag} */
export const header = (face, title, ...rest) =>
  h("header", { key: "header" }, face, h("h1", { class: classes(title.length > 20 && "long") }, title), rest);

/** @type {(view: TableView) => Child[]} */
export function table(view) {
  const { page, kit, words, open, own } = view;
  const me = page.players.find(({ colour }) => colour === page.me);
  const hasHand = me && Object.keys(kit.cards).length > 0;
  const menu = h(
    "button",
    { id: "menu", class: "round", "aria-label": words.menu, onclick: () => open(own ? "game" : "log") },
    icon(MENU),
  );
  const timer = view.state.volatile.timer && h("small", { id: "time-left", role: "timer" });
  const face = me && !own ? faceButton(view, me.portrait) : picture(me?.portrait ?? "art/icon.svg");
  const tools = [skipBadge(me), helpBadge(me), purse(me), timer, ...(own?.header ?? []), menu];
  const top = [header(face, page.title, ...tools), view.isTrayOpen && tray(view)];
  if (page.result) return [...top, h("div", { key: "stage", class: "stage" }, board(view)), result(view, page.result)];
  const others = page.players.filter((player) => player !== me);
  return [
    ...top,
    h(
      "section",
      { key: "players", class: classes("players", page.players.length > 4 && "many"), "aria-label": words.players },
      others.map((player) => chip(view, player)),
    ),
    seatLine(view, others),
    own?.slip,
    h("div", { key: "stage", class: "stage" }, board(view)),
    page.recap.length > 0 && !view.isRecapRead && !own?.slip && recap(view),
    own?.aside,
    prompt(view),
    hasHand && hand(view),
    dock(view),
  ];
}

/** @type {(view: TableView, player: PagePlayer) => Tag} */
function chip(view, player) {
  const { state, page, kit, words, picks, pick } = view;
  const target = targets(view).find(({ choice }) => choice.spot === player.colour);
  const { colour, name, about, portrait, is_turn, cards, shown, in_goal, partner } = player;
  const seatState = state.volatile.seats[colour] ?? "here";
  // What is said about a computer already tells that it is one.
  const remark = seatState === "computer" ? `${name}: ${about}` : `${name}: ${words.states[seatState]} · ${about}`;
  return h(
    "button",
    {
      key: colour,
      class: classes("chip", is_turn && "turn", target && "offered", seatState),
      "aria-pressed": target && String(target.hasFocus),
      "data-colour": colour,
      "aria-label": remark,
      onclick: () => pick(target ? withChoice(page, picks, target.choice) : { ...picks, remark }),
    },
    picture(portrait),
    skipBadge(player),
    helpBadge(player),
    h("b", {}, name),
    h("em", {}, words.states[seatState]),
    h(
      "small",
      {},
      Object.keys(kit.cards).length > 0 && h("span", {}, picture("art/card_back.svg"), String(cards)),
      shown.map((id, nth) => h("i", { "--nth": nth }, kit.cards[id]?.rank)),
      purse(player) ?? h("span", {}, icon(STAR), String(in_goal)),
      partner && h("span", {}, "+", picture(`art/badge/${partner}.svg`)),
    ),
  );
}

/** Under rules with coins, they take the place of the pieces in the goal. @type {(player: PagePlayer | undefined) => Tag | null} */
const purse = (player) =>
  typeof player?.coins === "number"
    ? h("span", { class: "coins" }, picture("art/card/coin.svg"), String(player.coins))
    : null;

/** It stays for as long as a player has a turn to lose. @type {(player: PagePlayer | undefined) => Child} */
const skipBadge = (player) =>
  player?.skips && h("span", { class: "skips", role: "img", "aria-label": player.skips }, picture("art/card/nap.svg"));

/** @type {(player: PagePlayer | undefined) => Child} */
const helpBadge = (player) =>
  player?.help && h("span", { class: "help", role: "img", "aria-label": player.help }, picture("art/menus/help.svg"));

/** Where a phone has no room for the chips, this says who sits where, and what is amiss. @type {(view: TableView, others: PagePlayer[]) => Tag} */
const seatLine = ({ state, words }, others) =>
  h(
    "p",
    { key: "seat-line", class: "seat-line" },
    others.map((player) => {
      const { colour } = player;
      const seatState = state.volatile.seats[colour] ?? "here";
      return h(
        "span",
        { class: seatState },
        picture(`art/badge/${colour}.svg`),
        h("b", {}, player.name),
        seatState !== "here" && seatState !== "computer" && words.states[seatState],
        skipBadge(player),
        purse(player),
      );
    }),
  );

/** It lies over the other players, and keeps off the board while there is something to choose there. @type {(view: TableView) => Tag} */
function recap(view) {
  const { page, words, readRecap } = view;
  return h(
    "aside",
    { key: "recap", class: classes("recap", targets(view).length > 0 && "short"), role: "status" },
    h(
      "div",
      {},
      h("h2", {}, page.recap_title),
      page.recap.map((line) => h("p", {}, line)),
    ),
    h("button", { class: "round", "aria-label": words.close, onclick: readRecap }, icon(CROSS)),
  );
}

/** @type {(view: TableView, standings: PageStanding[]) => Tag} */
const result = ({ page: { me }, state: { rematch, volatile }, words, request, reactions, own }, standings) =>
  h(
    "section",
    { key: "result", class: "result" },
    h(
      "ol",
      {},
      standings.map(({ colour, place, name, portrait, about, prize }, nth) =>
        h(
          "li",
          { "data-colour": colour, class: classes(colour === me && "me"), "--nth": nth },
          h(
            "span",
            { class: "face" },
            picture(portrait),
            nth === 0 && picture("art/effects/crown.svg", { class: "crown" }),
            bubble(reactions.get(colour)),
          ),
          h(
            "span",
            { class: "who" },
            h("b", {}, name),
            h("small", {}, about),
            prize && h("small", { class: "prize" }, prize),
          ),
          h("b", { class: classes("place", place.length > 5 && "long") }, place),
        ),
      ),
    ),
    own?.slip,
    own && h("div", { key: "pair", class: "pair" }, own.dock),
    rematch && h("p", { id: "asked", role: "status" }, volatile.page?.rematch),
    me &&
      rematch &&
      h(
        "button",
        { id: "rematch", class: "button main", disabled: rematch.includes(me), onclick: () => request("rematch") },
        rematch.includes(me) ? words.waiting : words.rematch,
      ),
    h(
      "div",
      { class: "confetti", "aria-hidden": "true" },
      Array.from({ length: 36 }, (_, nth) =>
        h("i", {
          "data-colour": standings[nth % standings.length]?.colour,
          "--x": (nth * 0.618) % 1,
          "--late": (nth * 0.414) % 1,
        }),
      ),
    ),
  );
