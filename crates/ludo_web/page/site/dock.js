// What is under the thumb: one sentence, and the buttons.

import { classes, h, icon, picture } from "./dom.js";
import {
  NO_PICKS,
  everyAim,
  firstChoices,
  heldCard,
  isTrading,
  isUsingCards,
  openForks,
  pendingAction,
  request,
  way,
  withChoice,
} from "./picking.js";
import { hasMovedByTap } from "./pointing.js";
import { standInButtons } from "./seats.js";
import { isOn } from "./settings.js";

/** @import {Child, Props, Tag} from "./dom.js" */
/** @import {TableView} from "./table.js" */
/** @import {ChoiceKind, PageAction, State} from "./types.js" */

export const CROSS = "M6 6l12 12M18 6 6 18";
const NEXT = "M9 5l7 7-7 7";

/** More letters than this are set smaller. */
const LONG_TEXT = 72;
/** The smallest phone has room for so many. */
const MOST_LETTERS = 100;

/** What to do, and what the thing that is pointed at would do. @type {(view: TableView) => string[]} */
function sentences({ state, page, kit, picks, words, isStoodIn, isMovingByItself, own }) {
  const held = heldCard(page, picks);
  const action = pendingAction(page, picks);
  if (picks.remark) return [picks.remark];
  if (isStoodIn) return [words.stand_in];
  if (own?.hint && picks.spots.length === 0) return [own.hint];
  if (isUsingCards(page, picks) && (action || isTrading(page, picks))) {
    // A phone's cards are too small for their lines, so a picked card's line stands here until a target is chosen.
    const line =
      picks.spots.length === 1 && openForks(page, picks)[0]?.choice?.target && kit.cards[held?.card ?? ""]?.line;
    const isAimed = action && !isTrading(page, picks) && way(page, picks.spots).length <= picks.spots.length;
    const ask = line || (isAimed && picks.spots.length > 1 ? words.tap_to_play : (request(page, picks) ?? page.ask));
    const outcome = action?.outcome ?? "";
    return [outcome && (ask + outcome).length > MOST_LETTERS ? "" : ask, outcome];
  }
  // A card that is being read never hides what the countdown is for.
  if (held && !state.volatile.countdown) return [held.why ?? kit.cards[held.card]?.line ?? ""];
  if (page.choices.length === 0 && state.volatile.page?.absence) return [state.volatile.page.absence];
  const hint = action?.is_one_tap && !page.only_move && !hasMovedByTap() ? words.tap_or_hold : "";
  const detail = action?.outcome || page.notes || hint;
  if (!isMovingByItself) return [request(page, picks) ?? page.ask, detail];
  const hasCard = firstChoices(page).some(({ kind }) => kind === "card");
  return [words.only_move_coming, hasCard ? words.only_move_or_card : detail];
}

/** @type {(view: TableView) => Tag} */
export function prompt(view) {
  const { die } = view.page;
  const [first = "", second = ""] = sentences(view);
  const props = {
    id: "ask",
    class: classes((first + second).length > LONG_TEXT && "long"),
    "aria-live": "polite",
    "aria-atomic": "true",
  };
  return h(
    "section",
    { key: "prompt", class: "prompt" },
    die &&
      h(
        "span",
        { class: "dice", "data-colour": die.colour, role: "img", "aria-label": die.label },
        die.faces.map((face) =>
          h("span", { class: classes("die", face.is_spent && "spent") }, picture(face.picture, { key: face.picture })),
        ),
        die.steps !== null && h("b", { class: "steps" }, String(die.steps)),
      ),
    h("p", props, first, " ", second && h("strong", {}, second)),
  );
}

/** The time that is left, as a bar that shrinks. */
export const countdownBar = () => h("span", { key: "bar", class: "bar" }, h("i", { class: "clock" }));

/** @type {(view: TableView) => Tag} */
export function dock(view) {
  const hasBar = view.isCounting && !view.page.spotlight?.has_ring;
  return h("section", { key: "dock", class: "dock" }, hasBar && countdownBar(), dockButtons(view));
}

/** The countdown, what it is for, and the answers, for a menu that lies over them. @type {(view: TableView) => Child} */
export const countdownStrip = (view) =>
  view.isCounting &&
  h("aside", { key: "strip", class: "strip" }, countdownBar(), h("p", {}, view.page.ask), buttonsOf(view, "answer"));

/** A seat that a stand-in plays is free too, unless somebody holds it. @param {State} state */
const hasFreeSeat = ({ seats, volatile: { seats: states, awake, asleep } }) =>
  seats.some(
    ({ colour, stand_in }) => states[colour] === "free" || (stand_in && ![...awake, ...asleep].includes(colour)),
  );

/** @type {(view: TableView) => Child[]} */
function dockButtons(view) {
  const { page, words, picks, pick, wait, sit } = view;
  if (!page.me)
    return [
      sit
        ? h("button", { id: "sit", class: "button main", onclick: sit }, words.take_seat)
        : h("p", {}, hasFreeSeat(view.state) ? words.watching_free_seat : words.watching),
    ];
  if (view.isStoodIn) {
    const onclick = () => view.request("back");
    return [h("button", { key: "back", id: "back", class: "button main", onclick }, words.back)];
  }
  // One at a time, since there is room for one such label. The next follows in its place.
  const [standIn] = standInButtons(view.state, "main long", view.callStandIn);
  if (standIn && page.choices.length === 0) return [standIn];

  const action = pendingAction(page, picks);
  const cancel = small(CROSS, { key: "cancel", "aria-label": words.cancel, onclick: () => pick(NO_PICKS) });
  if (action && isUsingCards(page, picks)) return [cancel, ...aimButtons(view, action)];
  if (isTrading(page, picks))
    return [cancel, h("button", { key: "go", class: "button main", disabled: true }, words.trade)];
  const trade = firstChoices(page).find(({ kind }) => kind === "trade");
  return [
    page.may_wait && h("button", { key: "wait", id: "wait", class: "button main", onclick: wait }, words.wait),
    page.bed_all &&
      h("button", { key: "bed-all", id: "bed-all", class: "button plain", onclick: view.bedAll }, page.bed_all),
    ...(action ? aimButtons(view, action) : []),
    page.only_move && isOn("only_move") && stopButton(view),
    ...buttonsOf(view, "throw"),
    ...buttonsOf(view, "main"),
    ...buttonsOf(view, "answer"),
    ...buttonsOf(view, "plain"),
    trade &&
      h(
        "button",
        { key: "trade", id: "trade", class: "button plain", onclick: () => pick({ ...NO_PICKS, spots: [trade.spot] }) },
        trade.label,
      ),
    ...(view.own?.dock ?? []),
  ];
}

/** Any touch stops an only move, so it has nothing to do. It then stays, or that touch would end on the large button.
 * @type {(view: TableView) => Tag} */
const stopButton = ({ words, isMovingByItself }) =>
  h("button", { key: "stop", id: "wait", class: "button plain", disabled: !isMovingByItself }, words.wait);

/** The button that takes what is aimed at, and those that aim at something else.
 * @type {(view: TableView, action: PageAction) => Child[]} */
function aimButtons(view, action) {
  const { page, picks, pick, words } = view;
  const picked = openForks(page, picks).flatMap(({ choice }) => choice ?? []);
  const name = picked.flatMap(({ target }) => target?.name ?? []).at(-1);
  const description = name && [name, ...picked.map(({ label }) => label), action.outcome].filter(Boolean).join(". ");
  const variants = variantButtons(view);
  const aims = everyAim(page, picks);
  const index = aims.findIndex((aim) => pendingAction(page, aim) === action);
  const onclick = () => pick(aims[(index + 1) % aims.length] ?? picks);
  // Beside the variants and the button that cancels there is no room for it.
  const hasNext = aims.length > 1 && !(variants && isUsingCards(page, picks));
  return [
    variants,
    actionButton(view, action, "main", description),
    hasNext && small(NEXT, { key: "next", id: "next", "aria-label": words.next, onclick }),
  ];
}

/** One piece or the whole tower, this die or that. @type {(view: TableView) => Child} */
function variantButtons({ page, picks, pick }) {
  const labelled = openForks(page, picks).filter(({ choice }) => choice?.label !== undefined);
  const fork = labelled.at(-1);
  return (
    fork &&
    h(
      "div",
      { key: "variants", class: "variants" },
      fork.set.choices.map((choice) =>
        h(
          "button",
          {
            key: choice.spot,
            "aria-pressed": String(choice === fork.choice),
            onclick: () => pick(withChoice(page, picks, choice)),
          },
          choice.label,
        ),
      ),
    )
  );
}

/** The first choices of one kind. Two copies of a card share a button. @type {(view: TableView, kind: ChoiceKind) => Tag[]} */
function buttonsOf(view, kind) {
  const actions = firstChoices(view.page).flatMap((choice) => (choice.kind === kind && choice.action) || []);
  const distinct = new Map(actions.map((action) => [action.notation, action]));
  return [...distinct.values()].map((action) => actionButton(view, action, kind));
}

/** @type {(outline: string, props: Props) => Tag} */
const small = (outline, props) => h("button", { class: "button plain small", ...props }, icon(outline));

/** @type {(view: TableView, action: PageAction, kind: ChoiceKind, description?: string) => Tag} */
function actionButton({ state, page, act, isSent, isMovingByItself }, { notation, label }, kind, description) {
  const look = kind === "throw" ? "main" : kind;
  return h(
    "button",
    {
      key: look === "main" ? "go" : notation,
      class: classes("button", look, label.length > 12 && "long"),
      "data-action": notation,
      "aria-label": description,
      "aria-disabled": isSent && "true",
      onclick: () => act(notation),
    },
    kind === "throw" && picture("art/die/ready.svg"),
    label,
    isMovingByItself && h("i", { key: state.ticket, class: "fuse", "--wait": `${page.only_move?.wait_ms}ms` }),
  );
}
