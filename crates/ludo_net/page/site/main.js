// The page: which screen is up, and what it keeps between two states.

import { byId, classes, patch } from "./dom.js";
import { calling, ended, finding, joining, waiting } from "./door.js";
import { lobby } from "./lobby.js";
import { recall } from "./memory.js";
import { NO_PICKS } from "./picking.js";
import { Pieces } from "./pieces.js";
import { sheet, table } from "./table.js";
import { Guard, onSwipe, setClocks } from "./touch.js";
import { Visit } from "./visit.js";

/** @import {Child} from "./dom.js" */
/** @import {Picks} from "./picking.js" */
/** @import {Seat, Sheet} from "./table.js" */
/** @import {Countdown, Kit, State, Words} from "./types.js" */

const NOTICE_MS = 3500;

/** @type {Words} */
const words = await (await fetch(`words.json?${navigator.languages.slice(0, 8).join()}`)).json();
const [screen, dialog] = [byId("screen"), /** @type {HTMLDialogElement} */ (byId("sheet"))];
const [pieces, guard] = [new Pieces(), new Guard()];
const invite = location.hash.slice(1) || recall("last table") || "";
const visit = new Visit(invite, { changed: draw, stated: follow, refused: notify });

/** @type {Picks} */
let picks = NO_PICKS;
/** @type {Sheet | null} */
let openSheet = null;
/** @type {State | null} */
let last = null;
let [isWatching, isRecapRead, hasAskedForTime, hasActed] = [false, false, false, false];
let [statedAt, notice, noticeTimer] = [0, "", 0];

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
  const isCalled = page.is_mine && !last?.page.is_mine;
  // A card that is being read stays up while the others play.
  const keepsCard = String(state.hand) === String(last?.hand) && (hasAskedForTime || !page.is_mine);
  if (ticket !== last?.ticket || isCalled) picks = { ...NO_PICKS, card: keepsCard ? picks.card : null };
  if (ticket !== last?.ticket) hasAskedForTime = false;
  if (page.recap.length === 0) isRecapRead = false;
  if (isCalled && page.choices.length > 0) openSheet = null;
  if (isCalled && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  [last, statedAt] = [state, performance.now()];
  pieces.follow(page, visit.kit?.pawns ?? {});
}

/** The window's countdown, or else the table's timer on one's own turn. @type {(state: State) => Countdown | null} */
function clockOf({ volatile: { countdown, timer_ms }, page }) {
  if (page.choices.length === 0 && !page.spotlight) return null;
  return countdown ?? (timer_ms === null ? null : { left_ms: timer_ms, whole_ms: timer_ms, running: true });
}

/** Does `change`, and shows what came of it. @type {<T extends unknown[]>(change: (...args: T) => void) => (...args: T) => void} */
const drawing =
  (change) =>
  (...args) => {
    change(...args);
    draw();
  };

const act = drawing((/** @type {string} */ action) => {
  if (!guard.admits()) return;
  visit.act(action);
  hasActed = true;
  picks = { ...picks, remark: null };
});

/** @type {(state: State, kit: Kit) => Seat} */
const seatAt = (state, kit) => ({
  page: state.page,
  kit,
  words,
  picks,
  pieces: pieces.layer,
  away: state.volatile.asleep,
  isCounting: clockOf(state) !== null,
  isSent: visit.sent !== null,
  isRecapRead: isRecapRead || picks.card !== null,
  isStoodIn: state.seats.some((seat) => seat.colour === state.page.me && seat.stand_in),
  rematch: state.rematch,
  act,
  pick: drawing((next) => (picks = next)),
  open: drawing((next) => (openSheet = next)),
  readRecap: drawing(() => (isRecapRead = true)),
  request: (type) => visit.send({ type }),
  sit: state.free.length > 0 ? drawing(() => (isWatching = false)) : null,
  wait() {
    hasAskedForTime = true;
    visit.send({ type: "wait", ticket: state.ticket });
  },
});

/** The screen that is up, unless it is the table. @returns {Child[] | Seat} */
function scene() {
  const { state, kit, ending } = visit;
  if (!invite) return finding(words);
  if (ending) return ended(words, ending, () => visit.call());
  if (visit.lobby) return lobby({ words, visit, redraw: draw }, visit.lobby);
  if (!state || !kit) return calling(words);
  const { me, result } = state.page;
  if (!me && !isWatching && !result && state.free.length > 0) {
    return joining(
      words,
      visit,
      state,
      kit,
      drawing(() => (isWatching = true)),
    );
  }
  if (state.begun) return seatAt(state, kit);
  const changeSeat = drawing(() => {
    isWatching = false;
    if (me) visit.send({ type: "stand" });
  });
  return waiting(words, state, kit, changeSeat);
}

const throwOnOffer = () =>
  picks.card === null && !picks.trade ? visit.state?.page.choices.find((choice) => choice.is_throw) : undefined;

function draw() {
  const shown = scene();
  const seat = Array.isArray(shown) ? null : shown;
  const state = visit.ending ? null : visit.state;
  const isOffline = !visit.isConnected && !visit.ending && Boolean(state ?? visit.lobby);
  screen.className = seat
    ? classes("table", (seat.page.is_mine || seat.page.result !== null) && "mine", throwOnOffer() && "may-throw")
    : "form";
  screen.dataset.colour = state?.page.me ?? "";
  document.title = seat ? `${seat.page.title} · Ludo` : "Ludo";
  document.body.classList.toggle("offline", isOffline);
  patch(screen, Array.isArray(shown) ? shown : table(shown));
  patch(byId("notice"), [notice || (isOffline && words.reconnecting)]);
  drawSheet(seat);
  if (!state) return;
  guard.offer(
    `${state.ticket} ${state.actions} ${picks.card === null} ${picks.trade === null}`,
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
}

/** @param {Seat | null} seat */
function drawSheet(seat) {
  visit.readLog(seat !== null && openSheet === "log");
  patch(dialog, seat && openSheet ? sheet(seat, openSheet) : []);
  if (!seat || !openSheet) dialog.close();
  else if (!dialog.open) dialog.showModal();
}

document.documentElement.lang = words.language;
dialog.ariaLabel = words.menu;
dialog.onclose = drawing(() => (openSheet = dialog.open ? openSheet : null));
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
onSwipe(screen, () => {
  const choice = throwOnOffer();
  if (choice) act(choice.action);
});
addEventListener("hashchange", () => location.reload());
if (invite) visit.call();
else draw();
