// The page: which screen is up, and what it keeps between two states.

import { BackButton } from "./back_button.js";
import { byId, classes, patch } from "./dom.js";
import { shrinkToFit } from "./fitting.js";
import { menu } from "./menu.js";
import { OnlyMoveTimer } from "./only_move.js";
import { NO_PICKS, firstChoices, heldCard, isUsingCards } from "./picking.js";
import { Pieces } from "./pieces.js";
import { holdBoard } from "./pointing.js";
import { Reactions } from "./reactions.js";
import { isOn } from "./settings.js";
import { confirmation } from "./sheets.js";
import { Speaker } from "./sound.js";
import { table } from "./table.js";
import { PressGuard, onHold, onSwipe, setClocks, setTimer } from "./touch.js";
import { enter, words } from "./venue.js";
import { keepAwake } from "./wake_lock.js";

/** @import {Child} from "./dom.js" */
/** @import {Picks} from "./picking.js" */
/** @import {Tab} from "./menu.js" */
/** @import {Question, Sheet} from "./sheets.js" */
/** @import {TableView} from "./table.js" */
/** @import {ClockReading, PageKit, State} from "./types.js" */

const NOTICE_MS = 3500;
/** A long notice stays for as long as it takes to read. */
const NOTICE_MS_PER_LETTER = 70;

const screen = byId("screen");
const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const pieces = new Pieces();
const guard = new PressGuard();
const speaker = new Speaker();
const reactions = new Reactions(draw);
const backButton = new BackButton(() => (isCovered() ? uncover() : venue.wayBack?.()?.()));
const onlyMove = new OnlyMoveTimer(send, draw);

/** @type {Picks} */
let picks = NO_PICKS;
/** The menu's, while that is open. @type {Tab | null} */
let openTab = null;
/** Any other sheet. @type {Sheet | null} */
let sheet = null;
let isTrayOpen = false;
/** @type {State | null} */
let last = null;
/** When that came, by `performance.now`. */
let statedAt = 0;
let isRecapRead = false;
let hasAskedForTime = false;
let hasActed = false;
let notice = "";
let noticeTimer = 0;

/** @param {string} text */
function notify(text) {
  notice = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = window.setTimeout(() => notify(""), Math.max(NOTICE_MS, text.length * NOTICE_MS_PER_LETTER));
  draw();
}

/** Lets go of whatever a new state makes stale. @param {State} state */
function follow(state) {
  const { page, ticket } = state;
  const isCalled = page.is_mine && !last?.page.is_mine;
  // A card that is being read stays up while the others play.
  const keepsCard =
    String(state.hand) === String(last?.hand) && page.me === last?.page.me && (hasAskedForTime || !page.is_mine);
  const held = keepsCard ? heldCard(page, picks) : undefined;
  if (ticket !== last?.ticket || isCalled) picks = { ...NO_PICKS, spots: held ? [held.spot] : [] };
  if (ticket !== last?.ticket) hasAskedForTime = false;
  if (page.recap_title !== last?.page.recap_title || page.recap.length === 0) isRecapRead = false;
  if (state.begun && !last?.begun && page.me) sheet = null;
  if (isCalled && page.choices.length > 0) openTab = null;
  if (isCalled && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  last = state;
  statedAt = performance.now();
  if (feed.kit) pieces.follow(page, feed.kit);
  for (const { sound, after_ms } of page.sounds) speaker.play(sound, after_ms);
  for (const reaction of page.reactions) {
    if (!isOn("see_reactions") && reaction.colour !== page.me) continue;
    reactions.add(reaction);
    speaker.play(reaction.sound);
  }
}

/** The countdown for answers, or else the turn timer. @type {(state: State) => ClockReading | null} */
function clockOf({ volatile: { countdown, timer }, page }) {
  return countdown && (page.choices.length > 0 || page.spotlight) ? countdown : timer;
}

/** Does `change`, and shows what came of it. @type {<T extends unknown[]>(change: (...args: T) => void) => (...args: T) => void} */
const drawing =
  (change) =>
  (...args) => {
    change(...args);
    draw();
  };

/** @param {string} action */
function send(action) {
  feed.act(action);
  onlyMove.arm();
  hasActed = true;
  picks = { ...picks, remark: null };
  draw();
}

/** @param {string} action */
function act(action) {
  if (guard.admits()) send(action);
}

/** Closes all that lies over the screen. */
function uncover() {
  openTab = null;
  sheet = null;
  isTrayOpen = false;
  draw();
}

const show = drawing((/** @type {Sheet} */ next) => (sheet = next));
const ask = (/** @type {Question} */ question) => show(confirmation(words, question));

const isCovered = () => dialog.open || isTrayOpen;

function reset() {
  picks = NO_PICKS;
  uncover();
}

const venue = enter({ redraw: draw, show, ask, notify, follow, reset });
const { feed } = venue;

/** @type {(state: State, kit: PageKit) => TableView} */
const seatAt = (state, kit) => ({
  state,
  page: state.page,
  kit,
  words,
  picks,
  pieces,
  own: venue.ownTable?.() ?? null,
  isCounting: clockOf(state) !== null,
  isSent: feed.sent !== null,
  isRecapRead: isRecapRead || isUsingCards(state.page, picks),
  isStoodIn: state.seats.some((view) => view.colour === state.page.me && view.stand_in),
  get isMovingByItself() {
    return onlyMove.isRunning;
  },
  reactions: reactions.shown,
  isTrayOpen,
  openTray: drawing((isOpen) => (isTrayOpen = isOpen)),
  react(reaction) {
    feed.send({ type: "react", reaction });
    uncover();
  },
  callStandIn: ({ colour }) => feed.send({ type: "stand_in", seat: colour }),
  giveUp() {
    openTab = null;
    ask({ title: words.give_up, about: words.give_up_about, agreed: () => feed.send({ type: "leave" }) });
  },
  act,
  pick: drawing((next) => (picks = next)),
  open: drawing((next) => (openTab = next)),
  readRecap: drawing(() => (isRecapRead = true)),
  request: (type) => feed.send({ type }),
  sit: (state.free.length > 0 && venue.offerSeats) || null,
  bedAll: () => feed.send({ type: "bed_all", ticket: state.ticket }),
  wait() {
    hasAskedForTime = true;
    feed.send({ type: "wait", ticket: state.ticket });
  },
});

/** The screen that is up. @returns {Child[] | TableView} */
const currentScreen = () => venue.screen() ?? (feed.state && feed.kit ? seatAt(feed.state, feed.kit) : []);

function throwOnOffer() {
  const page = feed.state?.page;
  if (!page || isUsingCards(page, picks)) return undefined;
  return firstChoices(page).find(({ kind }) => kind === "throw")?.action;
}

function draw() {
  const shown = currentScreen();
  const view = Array.isArray(shown) ? null : shown;
  const state = feed.ending ? null : feed.state;
  const isOffline = venue.isOffline?.() ?? false;
  onlyMove.follow(view && !isOffline ? view.state : null);
  screen.className = view
    ? classes("table", (view.page.is_mine || view.page.result !== null) && "mine", throwOnOffer() && "may-throw")
    : "form";
  screen.dataset.colour = state?.page.me ?? "";
  document.title = view ? `${view.page.title} · Ludo` : "Ludo";
  document.body.classList.toggle("offline", isOffline);
  patch(screen, Array.isArray(shown) ? shown : table(shown));
  patch(byId("notice"), [notice || (isOffline && words.reconnecting)]);
  screen.querySelectorAll("h1, #ask, [data-stand-in]").forEach(shrinkToFit);
  drawSheet(view);
  keepAwake(Boolean(view && !view.page.result && !isOffline));
  if (!state) return;
  guard.offer(
    `${state.ticket} ${state.actions} ${isUsingCards(state.page, picks)}`,
    state.actions.length > 0 ? screen.querySelector(".dock") : null,
  );
  // A button takes the focus with it when it goes. Keys and screen readers get it back on a plain choice.
  if (hasActed && document.activeElement === document.body) {
    /** @type {HTMLElement | null} */ (screen.querySelector(".dock .main[data-action]"))?.focus({
      preventScroll: true,
    });
  }
  const clock = clockOf(state);
  if (clock) setClocks(clock, performance.now() - statedAt);
  setTimer(state.volatile.timer, statedAt, words.takes_over);
}

/** @param {TableView | null} view */
function drawSheet(view) {
  feed.readLog(view !== null && (openTab === "log" || Boolean(view.own?.aside)));
  if (sheet) patch(dialog, sheet(uncover));
  else patch(dialog, view && openTab ? menu(view, openTab) : []);
  if (!dialog.hasChildNodes()) dialog.close();
  else if (!dialog.open) dialog.showModal();
  isTrayOpen &&= view !== null;
  venue.drawn?.(dialog.open);
  backButton.follow(isCovered() || Boolean(venue.wayBack?.()));
}

document.documentElement.lang = words.language;
dialog.ariaLabel = words.menu;
dialog.onclose = () => dialog.open || uncover();
// A tap beside the tray puts it away, and does nothing else to the board.
screen.addEventListener(
  "click",
  (click) => {
    const target = /** @type {Element} */ (click.target);
    if (!isTrayOpen || target.closest("#react, .tray")) return;
    if (target.closest(".stage")) click.stopPropagation();
    uncover();
  },
  true,
);
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
onSwipe(screen, () => {
  const action = throwOnOffer();
  if (action) act(action.notation);
});
onHold(screen, (press) => {
  const shown = currentScreen();
  if (!Array.isArray(shown)) holdBoard(shown, press);
});
addEventListener("resize", draw);
document.fonts.addEventListener("loadingdone", draw);
venue.begin();
