// The screens around a game: finding a table, sitting down, waiting, and being turned away.

import { classes, h, picture } from "./dom.js";
import { recall, remember } from "./memory.js";
import { header } from "./table.js";

/** @import {Child, Tag} from "./dom.js" */
/** @import {Kit, State, Words} from "./types.js" */
/** @import {Ending, Visit} from "./visit.js" */

export const COLOURS = /** @type {const} */ (["red", "green", "yellow", "blue"]);
const ICON = "art/icon.svg";

/** @type {(key: string, ...children: (Child | Child[])[]) => Tag} */
export const panel = (key, ...children) => h("div", { key, id: key, class: "panel" }, ...children);

/** @type {(mood: string) => Tag} */
const parade = (mood) =>
  h(
    "div",
    { class: "parade" },
    COLOURS.map((colour, nth) => picture(`art/pawn/${colour}/${mood}.svg`, { "--nth": nth })),
  );

/** @type {(id: string) => string} */
export const valueOf = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id)).value;

/** @type {(words: Words) => Child[]} */
export const calling = (words) => [
  header(ICON, "Ludo"),
  panel("calling", parade("Sleeping"), h("h2", {}, words.calling)),
];

/** Asks for the short code. @type {(words: Words, complaint?: string, retry?: () => void) => Child[]} */
export function finding(words, complaint, retry) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const hash = `#${valueOf("code").replace(/[\s-]/g, "").toUpperCase()}`;
    if (hash === location.hash) retry?.();
    else location.hash = hash;
  };
  const field = {
    id: "code",
    required: true,
    maxlength: 12,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  };
  return [
    header(ICON, "Ludo"),
    h(
      "form",
      { key: "finding", id: "finding", class: "panel", onsubmit },
      parade(complaint ? "Sad" : "Happy"),
      complaint && h("p", { role: "alert" }, complaint),
      h("h2", { id: "ask-code", class: "beside" }, words.ask_code),
      h("input", { ...field, "aria-labelledby": "ask-code" }),
      h("button", { class: "button main" }, words.join),
      retry && h("button", { id: "again", type: "button", class: "button", onclick: retry }, words.try_again),
    ),
  ];
}

/** @type {(words: Words, ending: Ending, again: () => void) => Child[]} */
export function ended(words, { code, reason }, again) {
  if (code === "unknown_invite" || code === "unreadable") return finding(words, words.no_table, again);
  if (code === "gone") return finding(words, words.gone);
  const [mood, heading, note, way] = {
    replaced: ["Panic", words.replaced, words.replaced_about, words.play_here],
    removed: ["Sad", words.removed, "", words.join],
  }[code] ?? ["Sad", reason, "", words.try_again];
  return [
    header(ICON, "Ludo"),
    panel(
      code,
      parade(mood ?? "Sad"),
      h("h2", { role: "alert" }, heading),
      note && h("p", {}, note),
      h("button", { id: "again", class: "button main", onclick: again }, way),
    ),
  ];
}

/** @type {(words: Words, visit: Visit, state: State, kit: Kit, watch: () => void) => Child[]} */
export function joining(words, visit, { page, free, seats }, kit, watch) {
  const people = page.players.filter(({ colour }) =>
    seats.some((seat) => seat.colour === colour && (seat.player === "human" || seat.stand_in)),
  );
  const buttons = people.map(({ colour, portrait, sit, taken }) =>
    h(
      "button",
      {
        key: colour,
        class: "button seat",
        "data-colour": colour,
        disabled: !free.includes(colour),
        onclick() {
          remember("name", valueOf("name"));
          visit.sit(colour, valueOf("name"));
        },
      },
      picture(portrait),
      free.includes(colour) ? sit : taken,
    ),
  );
  /** @param {Event} event */
  const onkeydown = (event) => {
    // Enter puts the keyboard away, which would cover the seats.
    if (event instanceof KeyboardEvent && event.key === "Enter") /** @type {HTMLElement} */ (event.target).blur();
  };
  const field = {
    id: "name",
    value: recall("name"),
    maxlength: 18,
    autocomplete: "nickname",
    enterkeyhint: "done",
    onkeydown,
  };
  return [
    header(ICON, kit.name),
    panel(
      "joining",
      people.length < 4 && parade("Happy"),
      h("h2", { id: "ask-name", class: "beside" }, words.ask_name),
      h("input", { ...field, "aria-labelledby": "ask-name" }),
      buttons,
      h("button", { id: "watch", class: "button", onclick: watch }, words.watch),
    ),
  ];
}

/** @type {(words: Words, state: State, kit: Kit, changeSeat: () => void) => Child[]} */
export function waiting(words, { page, free, volatile }, kit, changeSeat) {
  const rows = page.players.map(({ colour, name, portrait, role }) => {
    const isFree = free.includes(colour);
    const note = isFree
      ? words.free
      : colour === page.me
        ? words.you
        : volatile.asleep.includes(colour)
          ? words.away
          : role;
    return h(
      "li",
      { key: colour, class: classes(isFree && "free"), "data-colour": colour },
      picture(isFree ? `art/pawn/${colour}/Sleeping.svg` : portrait),
      h("span", { class: "who" }, h("b", {}, name), h("small", {}, note)),
    );
  });
  return [
    header(page.players.find(({ colour }) => colour === page.me)?.portrait ?? ICON, kit.name),
    panel(
      "waiting",
      h("h2", { role: "status" }, free.length > 0 ? words.waiting : words.waiting_for_host),
      h("p", {}, words.code, " ", h("b", { class: "code" }, volatile.code)),
      h("ul", { class: "roster" }, rows),
      (page.me || free.length > 0) &&
        h(
          "button",
          { id: "change", class: "button", onclick: changeSeat },
          page.me ? words.change_seat : words.take_seat,
        ),
    ),
  ];
}
