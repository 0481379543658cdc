// A rule set, to be read: the same in the lobby, at the door and at the table.

import { card } from "./cards.js";
import { h, picture } from "./dom.js";

/** @import {Child} from "./dom.js" */
/** @import {PageRules, PageWords} from "./types.js" */

/** @type {(words: PageWords, rules: PageRules) => Child[]} */
export function rulesPage(words, { name, about, sections, cards }) {
  const faces = Object.values(cards);
  return [
    h("h2", {}, name),
    h("p", { class: "about" }, about),
    ...sections.flatMap(([heading, paragraphs]) => [
      h("h3", {}, heading),
      h(
        "ul",
        { class: "lines" },
        paragraphs.map(({ text, picture: figure }) =>
          h("li", {}, h("span"), h("div", {}, text, figure && picture(figure, { class: "figure", loading: "lazy" }))),
        ),
      ),
    ]),
    faces.length > 0 && h("h3", {}, words.cards),
    ...faces.map((face) =>
      h("div", { class: "card-rule" }, h("span", { class: "held" }, card(face)), h("p", {}, face.rule)),
    ),
  ];
}
