// The page: which screen is up, and what it keeps between two states.

import { BackButton } from "./back_button.js";
import { byId, classes, patch } from "./dom.js";
import { calling, ended, fetchFarewell, finding, joining, waiting } from "./door.js";
import { shrinkToFit } from "./fitting.js";
import { lobby } from "./lobby.js";
import { recall } from "./memory.js";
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
import { Visit } from "./visit.js";

/** @import {Child} from "./dom.js" */
/** @import {Picks} from "./picking.js" */
/** @import {Desk} from "./door.js" */
/** @import {Tab} from "./menu.js" */
/** @import {Question, Sheet} from "./sheets.js" */
/** @import {TableView} from "./table.js" */
/** @import {ClockReading, PageKit, StandInOffer, State, PageWords} from "./types.js" */

const NOTICE_MS = 3500;
const RETRY_MS = 1000;

/** Asks until the host answers. @returns {Promise<PageWords>} */
async function fetchWords() {
  for (;;) {
    try {
      const address = `words.json?${navigator.languages.slice(0, 8).join()}`;
      return await (await fetch(address, { signal: AbortSignal.timeout(10 * RETRY_MS) })).json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

const words = await fetchWords();
const screen = byId("screen");
const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const pieces = new Pieces();
const guard = new PressGuard();
const speaker = new Speaker();
const reactions = new Reactions(draw);
const backButton = new BackButton(uncover);
const onlyMove = new OnlyMoveTimer(send, draw);
const invite = location.hash.slice(1) || recall("last table") || "";
const visit = new Visit(invite, { changed: draw, stated: follow, refused: notify });

/** @type {Picks} */
let picks = NO_PICKS;
/** The menu's, while that is open. @type {Tab | null} */
let openTab = null;
/** Any other sheet. @type {Sheet | null} */
let sheet = null;
let isTrayOpen = false;
/** The seats are on offer again, to somebody who has one. */
let isChangingSeat = false;
/** @type {State | null} */
let last = null;
/** When that came, by `performance.now`. */
let statedAt = 0;
let isWatching = false;
let isRecapRead = false;
let hasAskedForTime = false;
let hasActed = false;
/** Held, so that the browser keeps them. @type {HTMLImageElement[]} */
let farewell = [];
let notice = "";
let noticeTimer = 0;

/** @param {string} text */
function notify(text) {
  notice = text;
  clearTimeout(noticeTimer);
  if (text) noticeTimer = window.setTimeout(() => notify(""), NOTICE_MS);
  draw();
}

/** Lets go of whatever a new state makes stale. @param {State} state */
function follow(state) {
  const { page, ticket } = state;
  if (!location.hash) {
    // The bare address has led to the last table. If that is finished, another is more likely meant.
    history.replaceState(null, "", `#${visit.invite}`);
    if (state.over) return visit.end({ code: "finished" });
  }
  const isCalled = page.is_mine && !last?.page.is_mine;
  // A card that is being read stays up while the others play.
  const keepsCard = String(state.hand) === String(last?.hand) && (hasAskedForTime || !page.is_mine);
  const held = keepsCard ? heldCard(page, picks) : undefined;
  if (ticket !== last?.ticket || isCalled) picks = { ...NO_PICKS, spots: held ? [held.spot] : [] };
  if (ticket !== last?.ticket) hasAskedForTime = false;
  if (page.recap_title !== last?.page.recap_title || page.recap.length === 0) isRecapRead = false;
  if (state.begun && !last?.begun && page.me) sheet = null;
  if (isCalled && page.choices.length > 0) openTab = null;
  if (isCalled && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  if (farewell.length === 0) farewell = fetchFarewell();
  last = state;
  statedAt = performance.now();
  if (visit.kit) pieces.follow(page, visit.kit);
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
  visit.act(action);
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

/** @type {Desk} */
const desk = { words, visit, redraw: draw, show, ask, notify };

/** @param {StandInOffer} offer */
const callStandIn = ({ colour }) => visit.send({ type: "stand_in", seat: colour });

/** @type {(state: State, kit: PageKit) => TableView} */
const seatAt = (state, kit) => ({
  state,
  page: state.page,
  kit,
  words,
  picks,
  pieces,
  isCounting: clockOf(state) !== null,
  isSent: visit.sent !== null,
  isRecapRead: isRecapRead || isUsingCards(state.page, picks),
  isStoodIn: state.seats.some((view) => view.colour === state.page.me && view.stand_in),
  get isMovingByItself() {
    return onlyMove.isRunning;
  },
  reactions: reactions.shown,
  isTrayOpen,
  openTray: drawing((isOpen) => (isTrayOpen = isOpen)),
  react(reaction) {
    visit.send({ type: "react", reaction });
    uncover();
  },
  callStandIn,
  giveUp() {
    openTab = null;
    ask({ title: words.give_up, about: words.give_up_about, agreed: () => visit.send({ type: "leave" }) });
  },
  act,
  pick: drawing((next) => (picks = next)),
  open: drawing((next) => (openTab = next)),
  readRecap: drawing(() => (isRecapRead = true)),
  request: (type) => visit.send({ type }),
  sit: state.free.length > 0 ? drawing(() => (isWatching = false)) : null,
  bedAll: () => visit.send({ type: "bed_all", ticket: state.ticket }),
  wait() {
    hasAskedForTime = true;
    visit.send({ type: "wait", ticket: state.ticket });
  },
});

/** The screen that is up, unless it is the table. @returns {Child[] | TableView} */
function currentScreen() {
  const { state, kit, ending } = visit;
  if (!invite) return finding(words);
  // A table that is no more is nothing to complain of, to one who has only typed the bare address.
  if (ending?.code === "unknown_invite" && !location.hash) return finding(words);
  if (ending) return ended(words, ending, () => visit.call());
  if (visit.lobby) return lobby(desk, visit.lobby);
  if (!state || !kit) return calling(words);
  const { me, result } = state.page;
  const isChoosing = me ? isChangingSeat && !state.begun : !isWatching && !result && state.free.length > 0;
  if (isChoosing) return chooseSeat(state, kit);
  if (state.begun) return seatAt(state, kit);
  const changeSeat = drawing(() => {
    isWatching = false;
    isChangingSeat = me !== null;
  });
  /** @param {StandInOffer} offer */
  const beginWithout = (offer) =>
    ask({ title: offer.label, about: words.call_stand_in_about, agreed: () => callStandIn(offer) });
  return waiting(desk, state, kit, changeSeat, beginWithout);
}

/** @type {(state: State, kit: PageKit) => Child[]} */
function chooseSeat(state, kit) {
  const watch = drawing(() => {
    if (state.page.me) visit.send({ type: "stand" });
    isWatching = true;
    isChangingSeat = false;
  });
  return joining(
    desk,
    state,
    kit,
    (colour, name) => {
      isChangingSeat = false;
      visit.sit(colour, name);
    },
    watch,
  );
}

function throwOnOffer() {
  const page = visit.state?.page;
  if (!page || isUsingCards(page, picks)) return undefined;
  return firstChoices(page).find(({ kind }) => kind === "throw")?.action;
}

function draw() {
  const shown = currentScreen();
  const view = Array.isArray(shown) ? null : shown;
  const state = visit.ending ? null : visit.state;
  const isOffline = !visit.isConnected && !visit.ending && Boolean(state ?? visit.lobby);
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
  visit.readLog(view !== null && openTab === "log");
  if (sheet) patch(dialog, sheet(uncover));
  else patch(dialog, view && openTab ? menu(view, openTab) : []);
  if (!dialog.hasChildNodes()) dialog.close();
  else if (!dialog.open) dialog.showModal();
  backButton.follow(dialog.open || Boolean(view?.isTrayOpen));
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
// A picture whose request has failed is asked for again.
addEventListener(
  "error",
  ({ target }) =>
    target instanceof HTMLImageElement && setTimeout(() => target.isConnected && (target.src += ""), RETRY_MS),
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
addEventListener("hashchange", () => location.reload());
if (invite) visit.call();
else draw();
