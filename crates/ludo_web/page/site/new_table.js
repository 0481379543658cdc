// The lobby's form for a new table.

import { byId, h, picture } from "./dom.js";
import { COLOURS } from "./door.js";
import { rulesPage } from "./rules.js";
import { described, picker, titled } from "./sheets.js";

/** @import {Child, Tag} from "./dom.js" */
/** @import {Desk} from "./door.js" */
/** @import {Option} from "./sheets.js" */
/** @import {Lobby, RulesOnOffer} from "./types.js" */

const DOUBLE_TAP_MS = 500;

/** What has been chosen. The server's own rules and timer hold until then. @type {{rules?: string, timer?: string, seats: string[]}} */
const draft = { seats: ["human", "medium", "human", "medium"] };

/** @type {(desk: Desk, lobby: Lobby) => Child} */
export function newTable(desk, { rules, timer: usualTimer, page }) {
  const { words, visit, show } = desk;
  const set = rules.find(({ id }) => id === draft.rules) ?? rules[0];
  if (!set) return null;
  const players = draft.seats.filter((seat) => seat !== "-").length;
  const timer = draft.timer ?? String(usualTimer);
  const complaint =
    (players < set.fewest_players && words.needs_players.replace("{}", String(set.fewest_players))) ||
    (!draft.seats.includes("human") && words.needs_person);

  /** @type {(offer: RulesOnOffer) => Option} */
  const asOption = ({ id, name, about, lengths, fewest_players }) => ({
    value: id,
    name,
    about,
    note: lengths[Math.max(players, fewest_players)],
  });
  /** @type {(id: string, title: string, options: Option[], chosen: string, choose: (value: string) => void, badge?: Tag) => Tag} */
  const chooser = (id, title, options, chosen, choose, badge) => {
    const option = options.find(({ value }) => value === chosen);
    const onclick = () => show(picker(words, title, options, chosen, choose));
    return h(
      "button",
      { id, class: "option chooser", "aria-haspopup": "dialog", onclick },
      badge,
      option && described(option),
    );
  };
  const seats = COLOURS.slice(0, draft.seats.length).map((colour, nth) => {
    const name = words.colours[nth] ?? colour;
    const badge = picture(`art/badge/${colour}.svg`, { alt: name });
    return chooser(
      `seat-${colour}`,
      name,
      page.sitters,
      draft.seats[nth] ?? "",
      (it) => (draft.seats[nth] = it),
      badge,
    );
  });
  // Teams grow by a pair.
  const addSeat = () => {
    draft.seats = [...draft.seats, "human", ...(set.fewest_players > 2 ? ["human"] : [])].slice(0, COLOURS.length);
    desk.redraw();
  };
  const read = () => {
    visit.send({ type: "rule_book", rules: set.id });
    show(
      titled(words, words.rules, () => (visit.ruleBook?.rules === set.id ? rulesPage(words, visit.ruleBook.page) : [])),
    );
  };
  const make = () => {
    // A table that asks for no timer of its own follows the server's flags, also when those change.
    const ownTimer = Number(timer) === usualTimer ? undefined : Number(timer);
    visit.send({ type: "make", rules: set.id, seats: draft.seats.join(), timer: ownTimer });
    byId("screen").scrollTo(0, 0);
    // A second tap would land on whatever has scrolled under the finger.
    byId("screen").animate({ pointerEvents: ["none", "none"] }, DOUBLE_TAP_MS);
  };
  return h(
    "section",
    { key: "new-table", class: "new-table" },
    h("h2", {}, words.new_table),
    h("h3", {}, words.which_game),
    chooser("rules", words.which_game, rules.map(asOption), set.id, (id) => (draft.rules = id)),
    h("button", { id: "read-rules", class: "button quiet", onclick: read }, words.read_rules),
    h("h3", {}, words.who_plays),
    ...seats,
    draft.seats.length < COLOURS.length &&
      h("button", { key: "add", id: "add-seat", class: "button quiet", onclick: addSeat }, words.add_seat),
    h("h3", {}, words.timer),
    chooser("timer", words.timer, page.timers, timer, (seconds) => (draft.timer = seconds)),
    set.has_cards && page.answer_time && h("p", { key: "answer-time" }, page.answer_time),
    complaint && h("p", { key: "complaint", role: "alert" }, complaint),
    h(
      "button",
      { key: "make", id: "make", class: "button main", disabled: Boolean(complaint), onclick: make },
      words.make,
    ),
  );
}
