// What is under the thumb: one sentence, and the buttons.

import { classes, h, icon, picture } from "./dom.js";
import { NO_PICKS, candidates, focused, tradesWith } from "./picking.js";
import { standInButtons } from "./seats.js";

/** @import {Child, Props, Tag} from "./dom.js" */
/** @import {Seat} from "./table.js" */
/** @import {Choice} from "./types.js" */

export const CROSS = "M6 6l12 12M18 6 6 18";
const NEXT = "M9 5l7 7-7 7";

/** What to do, or what the thing that is pointed at would do. @type {(seat: Seat) => string[]} */
function sentences({ state, page, kit, picks, words, isStoodIn }) {
  const held = picks.card === null ? undefined : page.hand[picks.card];
  const outcome = focused(page, picks)?.outcome ?? "";
  if (picks.remark) return [picks.remark];
  if (isStoodIn) return [words.stand_in];
  if (picks.trade) return [page.trade_asks[picks.trade.length] ?? ""];
  if (!held && page.choices.length === 0 && state.volatile.page?.absence) return [state.volatile.page.absence];
  if (!held) return [page.ask, outcome || page.notes];
  return outcome ? ["", outcome] : [held.why ?? kit.cards[held.card]?.line ?? ""];
}

/** @type {(seat: Seat) => Tag} */
export function prompt(seat) {
  const { die } = seat.page;
  const [first = "", second = ""] = sentences(seat);
  const props = {
    id: "ask",
    class: classes((first + second).length > 72 && "long"),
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

/** @type {(seat: Seat) => Tag} */
export function dock(seat) {
  const buttons = dockButtons(seat);
  const hasBar = seat.isCounting && !seat.page.spotlight?.has_ring;
  return h(
    "section",
    { key: "dock", class: "dock" },
    hasBar && h("span", { class: "bar" }, h("i", { class: "clock" })),
    buttons,
  );
}

/** @type {(seat: Seat) => Child[]} */
function dockButtons(seat) {
  const { page, words, picks, pick, wait, sit, request } = seat;
  if (!page.me)
    return [
      sit
        ? h("button", { id: "sit", class: "button main", onclick: sit }, words.take_seat)
        : h("p", {}, words.watching),
    ];
  if (seat.isStoodIn)
    return [h("button", { key: "back", id: "back", class: "button main", onclick: () => request("back") }, words.back)];
  // One at a time, since there is room for one such label. The next follows in its place.
  const [standIn] = standInButtons(seat.state, "main long", seat.callStandIn);
  if (standIn && page.choices.length === 0) return [standIn];
  const cancel = small(CROSS, { key: "cancel", "aria-label": words.cancel, onclick: () => pick(NO_PICKS) });
  if (picks.trade) {
    const given = picks.trade.length;
    const trade = tradesWith(page, picks.trade).find((choice) => choice.cards.length === given);
    return [
      cancel,
      trade
        ? taker(seat, trade, "main")
        : h("button", { key: "go", class: "button main", disabled: true }, words.trade),
    ];
  }
  /** @type {(kind: Choice["kind"]) => Tag[]} */
  const takers = (kind) =>
    page.choices.filter((choice) => choice.kind === kind).map((choice) => taker(seat, choice, kind));
  const [all, focus] = [candidates(page, picks), focused(page, picks)];
  const onNext = () =>
    pick({
      ...picks,
      action: all[(all.findIndex((it) => it === focus) + 1) % all.length]?.action ?? null,
      remark: null,
    });
  const aimed = [
    focus && taker(seat, focus, "main"),
    all.length > 1 && small(NEXT, { key: "next", id: "next", "aria-label": words.next, onclick: onNext }),
  ];
  if (focus && picks.card !== null) return [cancel, ...aimed];
  const trade = { key: "trade", id: "trade", class: "button plain", onclick: () => pick({ ...NO_PICKS, trade: [] }) };
  return [
    page.may_wait && h("button", { key: "wait", id: "wait", class: "button main", onclick: wait }, words.wait),
    ...aimed,
    ...takers("main"),
    ...takers("answer"),
    ...takers("plain"),
    tradesWith(page, []).length > 0 && h("button", trade, words.trade),
  ];
}

/** @type {(outline: string, props: Props) => Tag} */
const small = (outline, props) => h("button", { class: "button plain small", ...props }, icon(outline));

/** The button that takes `choice`. @type {(seat: Seat, choice: Choice, look: string) => Tag} */
const taker = ({ act, isSent }, choice, look) =>
  h(
    "button",
    {
      key: look === "main" ? "go" : choice.action,
      class: classes("button", look, choice.label.length > 12 && "long"),
      "data-action": choice.action,
      "aria-label": choice.spot && [choice.name, choice.variant, choice.outcome].filter(Boolean).join(". "),
      "aria-disabled": isSent && "true",
      onclick: () => act(choice.action),
    },
    choice.is_throw && picture("art/die/ready.svg"),
    choice.label,
  );
