// Cards: a face, the hand, and the one in the spotlight.

import { classes, h, picture } from "./dom.js";
import { NO_PICKS, isUsable, withCard } from "./picking.js";

/** @import {Child, Tag} from "./dom.js" */
/** @import {Seat} from "./table.js" */
/** @import {CardFace, Point, Spotlight} from "./types.js" */

/** @type {(face: CardFace | undefined) => Tag} */
export const card = (face) =>
  h(
    "span",
    { class: "card" },
    face && [
      h("b", { class: "rank", "aria-hidden": "true" }, face.rank),
      picture(face.picture),
      h("b", { class: "name" }, face.name),
      h("span", { class: "line" }, face.line),
    ],
  );

/** @type {(seat: Seat) => Tag} */
export function hand({ page, kit, words, picks, pick, wait }) {
  const cards = page.hand.map(({ card: id }, place) =>
    h(
      "button",
      {
        key: `${id} ${page.hand.slice(0, place).filter((other) => other.card === id).length}`,
        class: classes("held", isUsable(page, picks, place) && "usable"),
        "data-card": id,
        "aria-pressed": String(picks.trade?.includes(place) ?? picks.card === place),
        "aria-description": page.hand[place]?.why,
        onclick() {
          if (page.may_wait) wait();
          pick(withCard(page, picks, place));
        },
      },
      card(kit.cards[id]),
    ),
  );
  const isAsked = page.choices.some(({ kind }) => kind !== "plain");
  return h(
    "section",
    { key: "hand", class: classes("hand", isAsked && "asked"), "aria-label": words.hand },
    cards.length > 0 ? cards : h("p", {}, words.no_cards),
  );
}

/** The card that is held up, with its whole rule. A tap puts it back. @type {(seat: Seat) => Child} */
export function closeUp({ page, kit, picks, pick }) {
  const face = kit.cards[page.hand[picks.card ?? -1]?.card ?? ""];
  return (
    face &&
    h(
      "aside",
      { key: "close-up", class: "close-up", onclick: () => pick(NO_PICKS) },
      picture(face.picture),
      h("h2", {}, face.name),
      h("p", {}, face.rule),
    )
  );
}

/** It takes the middle of the board, or else the corner that is furthest from the harm. @type {(seat: Seat, light: Spotlight) => Tag} */
export function spotlight({ page, kit }, light) {
  const { paths, victims, area } = page.pending;
  const points = [...paths.flatMap((path) => path.points), ...victims, ...(area ?? [])];
  /** @type {(corner: Point) => number} */
  const room = ([x, y]) => Math.min(...points.map((at) => Math.hypot(at[0] - x * kit.side, at[1] - y * kit.side)));
  /** @type {Point[]} */
  const corners = [
    [0.23, 0.77],
    [0.77, 0.77],
    [0.23, 0.23],
    [0.77, 0.23],
  ];
  const [x, y] = points.length > 0 ? corners.reduce((a, b) => (room(b) > room(a) ? b : a)) : [0.5, 0.5];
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
      class: classes("spotlight", points.length > 0 && "aside", !light.stands && "cancelled"),
      "aria-hidden": "true",
      "--x": x,
      "--y": y,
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
