// Cards: a face, the hand, and the one in the spotlight.

import { countdownBar } from "./dock.js";
import { classes, h, picture } from "./dom.js";
import { NO_PICKS, firstChoices, heldCard, isUsable, withCard } from "./picking.js";

/** @import {Child, Tag} from "./dom.js" */
/** @import {TableView} from "./table.js" */
/** @import {CardFace, HeldCard, Spotlight} from "./types.js" */

/** A longer line would not fit a face, and half a rule misleads. So it is left out: the whole rule is one tap away. */
const LONGEST_LINE = 72;

/** @type {(face: CardFace | undefined) => Tag} */
export const card = (face) =>
  h(
    "span",
    { class: "card" },
    face && [
      h("b", { class: "rank", "aria-hidden": "true" }, face.rank),
      picture(face.picture),
      h("b", { class: "name" }, face.name),
      face.line.length <= LONGEST_LINE && h("span", { class: "line" }, face.line),
    ],
  );

/** @type {(view: TableView) => Tag} */
export function hand(view) {
  const { page, kit, words, picks } = view;
  const cards = page.hand.map((held) =>
    h(
      "button",
      {
        key: held.spot,
        class: classes("held", isUsable(page, picks, held) && "usable"),
        "data-card": held.card,
        "aria-pressed": String(picks.spots.includes(held.spot)),
        "aria-description": held.why,
        onclick: () => tapCard(view, held),
      },
      card(kit.cards[held.card]),
      held.is_hinted && picture("art/hint.svg", { class: "hint" }),
    ),
  );
  // The time for answers comes at every move, so it only lights the cards that can answer, and dims none.
  const isAsked = firstChoices(page).some(({ kind }) => kind !== "plain" && kind !== "answer");
  return h(
    "section",
    { key: "hand", class: classes("hand", isAsked && "asked"), "aria-label": words.hand },
    cards.length > 0 ? cards : h("p", {}, words.no_cards),
  );
}

/** A card that can answer does so at once. Any other is held up, or put back. @type {(view: TableView, held: HeldCard) => void} */
function tapCard({ page, picks, pick, act, wait }, held) {
  const answer = firstChoices(page).find(({ spot, kind }) => spot === held.spot && kind === "answer");
  if (answer?.action) return act(answer.action.notation);
  if (page.may_wait) wait();
  pick(withCard(page, picks, held));
}

/** The card that is held up, with its whole rule. A tap puts it back. @type {(view: TableView) => Child} */
export function closeUp({ page, kit, picks, pick, isCounting }) {
  const face = kit.cards[heldCard(page, picks)?.card ?? ""];
  return (
    face &&
    h(
      "aside",
      { key: "close-up", class: "close-up", onclick: () => pick(NO_PICKS) },
      isCounting && countdownBar(),
      picture(face.picture),
      h("h2", {}, face.name),
      h("p", {}, face.rule),
    )
  );
}

/** @type {(view: TableView, light: Spotlight) => Tag} */
export function spotlight({ kit }, light) {
  const ring = h(
    "svg",
    { key: "ring", class: "ring", viewBox: "0 0 100 100" },
    h("circle", { cx: 50, cy: 50, r: 47 }),
    h("circle", { class: "clock", cx: 50, cy: 50, r: 47, pathLength: 1 }),
  );
  return h(
    "div",
    {
      key: "spotlight",
      class: classes("spotlight", !light.stands && "cancelled"),
      "aria-hidden": "true",
      "--x": light.at[0],
      "--y": light.at[1],
      "--width": light.width,
    },
    light.has_ring && ring,
    h(
      "div",
      { key: light.card ?? light.picture, class: "subject" },
      light.card ? card(kit.cards[light.card]) : picture(light.picture),
    ),
    light.stamps.map(({ colour, text }, nth) =>
      h(
        "b",
        { key: nth, class: "stamp", "data-colour": colour, "--nth": nth },
        picture(`art/badge/${colour}.svg`),
        text,
      ),
    ),
  );
}
