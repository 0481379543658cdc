// Who plays each seat, the way to go on without somebody, and the way to leave.

import { classes, h, picture } from "./dom.js";

/** @import {Tag} from "./dom.js" */
/** @import {StandInOffer, State, PageWords} from "./types.js" */

/** Every seat, with its state in words. @type {(words: PageWords, state: State) => Tag} */
export const roster = (words, { page, volatile }) =>
  h(
    "ul",
    { key: "roster", class: "roster" },
    page.players.map(({ colour, name, portrait, role }) => {
      const state = volatile.seats[colour] ?? "here";
      const notes = [colour === page.me && words.you, state === "computer" ? role : words.states[state]];
      return h(
        "li",
        { key: colour, class: classes(state === "free" && "free"), "data-colour": colour, "data-state": state },
        picture(state === "free" ? `art/pawn/${colour}/Sleeping.svg` : portrait),
        h("span", { class: "who" }, h("b", {}, name), h("small", {}, notes.filter(Boolean).join(" · "))),
      );
    }),
  );

/** @type {(state: State, look: string, call: (offer: StandInOffer) => void) => Tag[]} */
export const standInButtons = ({ volatile }, look, call) =>
  (volatile.page?.stand_ins ?? []).map((offer) =>
    h(
      "button",
      { key: offer.colour, class: `button ${look}`, "data-stand-in": offer.colour, onclick: () => call(offer) },
      offer.label,
    ),
  );
