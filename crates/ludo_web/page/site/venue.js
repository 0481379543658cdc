// Where the table is: at a server. The static site has ../browser/venue.js in this file's place.

import { calling, ended, fetchFarewell, finding, joining, waiting } from "./door.js";
import { lobby } from "./lobby.js";
import { recall } from "./memory.js";
import { Visit } from "./visit.js";

/** @import {Child} from "./dom.js" */
/** @import {Desk} from "./door.js" */
/** @import {Shell, Venue} from "./shell.js" */
/** @import {PageKit, PageWords, StandInOffer, State} from "./types.js" */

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

export const words = await fetchWords();

/** @type {(shell: Shell) => Venue} */
export function enter(shell) {
  const invite = location.hash.slice(1) || recall("last table") || "";
  const visit = new Visit(invite, { changed: shell.redraw, stated, refused: shell.notify });
  /** @type {Desk} */
  const desk = { ...shell, words, visit };
  let isWatching = false;
  /** The seats are on offer again, to somebody who has one. */
  let isChangingSeat = false;
  /** Held, so that the browser keeps them. @type {HTMLImageElement[]} */
  let farewell = [];

  /** @param {State} state */
  function stated(state) {
    if (!location.hash) {
      // The bare address has led to the last table. If that is finished, another is more likely meant.
      history.replaceState(null, "", `#${visit.invite}`);
      if (state.over) return visit.end({ code: "finished" });
    }
    if (farewell.length === 0) farewell = fetchFarewell();
    shell.follow(state);
  }

  function offerSeats() {
    isWatching = false;
    isChangingSeat = Boolean(visit.state?.page.me);
    shell.redraw();
  }

  /** @type {(state: State, kit: PageKit) => Child[]} */
  function chooseSeat(state, kit) {
    const watch = () => {
      if (state.page.me) visit.send({ type: "stand" });
      isWatching = true;
      isChangingSeat = false;
      shell.redraw();
    };
    /** @type {Visit["sit"]} */
    const sit = (colour, name) => {
      isChangingSeat = false;
      visit.sit(colour, name);
    };
    return joining(desk, state, kit, sit, watch);
  }

  /** @param {StandInOffer} offer */
  function beginWithout({ label, colour }) {
    const agreed = () => visit.send({ type: "stand_in", seat: colour });
    shell.ask({ title: label, about: words.call_stand_in_about, agreed });
  }

  function screen() {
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
    return state.begun ? null : waiting(desk, state, kit, offerSeats, beginWithout);
  }

  // A picture whose request has failed is asked for again.
  addEventListener(
    "error",
    ({ target }) =>
      target instanceof HTMLImageElement && setTimeout(() => target.isConnected && (target.src += ""), RETRY_MS),
    true,
  );
  addEventListener("hashchange", () => location.reload());
  return {
    feed: visit,
    begin: () => (invite ? visit.call() : shell.redraw()),
    screen,
    isOffline: () => !visit.isConnected && !visit.ending && Boolean(visit.state ?? visit.lobby),
    offerSeats,
  };
}
