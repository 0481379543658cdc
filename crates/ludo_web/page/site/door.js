// The screens around a game: finding a table, sitting down, waiting, and being turned away.

import { h, picture } from "./dom.js";
import { recall, remember } from "./memory.js";
import { rulesPage } from "./rules.js";
import { roster, standInButtons } from "./seats.js";
import { shareButton } from "./share.js";
import { titled } from "./sheets.js";
import { header } from "./table.js";

/** @import {Child, Tag} from "./dom.js" */
/** @import {Colour, PageKit, StandInOffer, State, PageWords} from "./types.js" */
/** @import {Ending} from "./feed.js" */
/** @import {Shell} from "./shell.js" */
/** @import {Visit} from "./visit.js" */

/** All that the screens around a game can do. @typedef {Shell & {words: PageWords, visit: Visit}} Desk */

export const COLOURS = /** @type {const} */ (["red", "green", "yellow", "blue", "purple", "orange"]);
const ICON = "art/icon.svg";
/** A seat's code, with some spaces in it. */
const LONGEST_CODE = 16;

/** @type {(key: string, ...children: (Child | Child[])[]) => Tag} */
export const panel = (key, ...children) => h("div", { key, id: key, class: "panel" }, ...children);

/** @type {(mood: string) => Tag} */
export const parade = (mood) =>
  h(
    "div",
    { class: "parade" },
    COLOURS.map((colour, nth) => picture(`art/pawn/${colour}/${mood}.svg`, { "--nth": nth })),
  );

/** The pictures of the screen that tells of a closed table. By then there is nobody to ask for them. */
export const fetchFarewell = () =>
  [ICON, ...COLOURS.map((colour) => `art/pawn/${colour}/Sad.svg`)].map((src) => Object.assign(new Image(), { src }));

/** @type {(id: string) => string} */
const valueOf = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id)).value;

/** @type {(words: PageWords) => Child[]} */
export const calling = (words) => [
  header(picture(ICON), "Ludo"),
  panel("calling", parade("Sleeping"), h("h2", {}, words.calling)),
];

/** Asks for the short code. @type {(words: PageWords, complaint?: string, retry?: () => void) => Child[]} */
export function finding(words, complaint, retry) {
  const retryLabel = complaint ? words.try_again : words.last_table;
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const hash = `#${valueOf("code").replace(/[\s-]/g, "").toUpperCase()}`;
    if (hash === location.hash) retry?.();
    else location.hash = hash;
  };
  const field = {
    id: "code",
    // One wrong letter need not cost all the others.
    value: location.hash.length <= LONGEST_CODE && complaint && retry ? location.hash.slice(1) : "",
    required: true,
    maxlength: LONGEST_CODE,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  };
  return [
    header(picture(ICON), "Ludo"),
    h(
      "form",
      { key: "finding", id: "finding", class: "panel", onsubmit },
      parade(complaint ? "Sad" : "Happy"),
      complaint && h("p", { role: "alert" }, complaint),
      h("h2", { id: "ask-code", class: "beside" }, words.ask_code),
      h("input", { ...field, "aria-labelledby": "ask-code" }),
      h("button", { class: "button main" }, words.join),
      retry && h("button", { id: "again", type: "button", class: "button", onclick: retry }, retryLabel),
    ),
  ];
}

/** @type {(words: PageWords, ending: Ending, again: () => void) => Child[]} */
export function ended(words, { code, reason }, again) {
  if (code === "unknown_invite" || code === "unreadable") return finding(words, words.no_table, again);
  if (code === "finished") return finding(words, undefined, again);
  if (code === "gone") return finding(words, words.gone);
  const [mood, heading, note, way] = {
    replaced: ["Panic", words.replaced, words.replaced_about, words.play_here],
    removed: ["Sad", words.removed, "", words.join],
  }[code] ?? ["Sad", reason, "", words.try_again];
  return [
    header(picture(ICON), "Ludo"),
    panel(
      code,
      parade(mood ?? "Sad"),
      h("h2", { role: "alert" }, heading),
      note && h("p", {}, note),
      h("button", { id: "again", class: "button main", onclick: again }, way),
    ),
  ];
}

/** @type {(desk: Desk, kit: PageKit) => Tag} */
function rulesButton({ words, show }, kit) {
  const onclick = () => show(titled(words, words.rules, () => rulesPage(words, kit)));
  return h("button", { id: "read-rules", class: "button quiet", onclick }, words.read_rules);
}

/** @type {(desk: Desk, state: State, kit: PageKit, sit: (colour: Colour, name: string) => void, watch: () => void) => Child[]} */
export function joining(desk, { page, free, volatile }, kit, sit, watch) {
  const { words } = desk;
  const people = page.players.filter(({ colour }) => volatile.seats[colour] !== "computer");
  const buttons = people.map((player) => {
    const { colour, portrait } = player;
    const isOpen = free.includes(colour) || colour === page.me;
    const onclick = () => {
      remember("name", valueOf("name"));
      sit(colour, valueOf("name"));
    };
    return h(
      "button",
      { key: colour, class: "button seat", "data-colour": colour, disabled: !isOpen, onclick },
      picture(portrait),
      isOpen ? player.sit : player.taken,
    );
  });
  /** @param {Event} event */
  const onkeydown = (event) => {
    // Enter puts the keyboard away, which would cover the seats.
    if (event instanceof KeyboardEvent && event.key === "Enter") /** @type {HTMLElement} */ (event.target).blur();
  };
  const field = {
    id: "name",
    value: recall("name"),
    maxlength: words.longest_name,
    autocomplete: "nickname",
    enterkeyhint: "done",
    onkeydown,
  };
  return [
    header(picture(ICON), kit.name),
    panel(
      "joining",
      people.length < 3 && parade("Happy"),
      h("p", { key: "about" }, kit.about),
      h("h2", { id: "ask-name", class: "beside" }, words.ask_name),
      h("input", { ...field, "aria-labelledby": "ask-name" }),
      buttons,
      h(
        "div",
        { key: "pair", class: "pair" },
        rulesButton(desk, kit),
        h("button", { id: "watch", class: "button quiet", onclick: watch }, words.watch),
      ),
    ),
  ];
}

/** @type {(desk: Desk, state: State, kit: PageKit, changeSeat: () => void, call: (offer: StandInOffer) => void) => Child[]} */
export function waiting(desk, state, kit, changeSeat, callStandIn) {
  const { words } = desk;
  const { page, free, volatile } = state;
  return [
    header(picture(page.players.find(({ colour }) => colour === page.me)?.portrait ?? ICON), kit.name),
    panel(
      "waiting",
      h("h2", { role: "status" }, volatile.stalled.length > 0 ? words.waiting : words.waiting_for_host),
      h("p", {}, words.code, " ", h("b", { class: "code" }, volatile.code)),
      roster(words, state),
      h("div", { key: "pair", class: "pair" }, rulesButton(desk, kit), shareButton(desk, volatile.code, "quiet")),
      (page.me || free.length > 0) &&
        h(
          "button",
          { id: "change", class: "button quiet", onclick: changeSeat },
          page.me ? words.change_seat : words.take_seat,
        ),
      standInButtons(state, "quiet", callStandIn),
    ),
  ];
}
