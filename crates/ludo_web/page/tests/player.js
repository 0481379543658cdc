// Plays a whole game with a finger, by what is on the screen alone.

import assert from "node:assert/strict";

/** @import {Phone} from "./phone.js" */

/** Runs in the page. It gives the middle of something to tap, unless there is nothing yet.
 * @param {{luck: number, end: string}} options `luck` is from 0 to 1. */
function nextTap({ luck, end }) {
  /** @param {string} selector */
  const any = (selector) => {
    const all = document.querySelectorAll(selector);
    return all[Math.floor(luck * 997) % all.length];
  };
  if (any(end)) return "over";
  if (any(".offline, [aria-disabled]") || any(".dock")?.getAnimations().length) return null;
  const isTrading = any(".dock .main:disabled");
  const isHolding = any(".held.usable[aria-pressed=true]");
  const target =
    (isTrading && any(".held.usable[aria-pressed=false]")) ||
    (luck < 0.6 && any(".dock .answer")) ||
    (luck < 0.3 && any(".spot[aria-pressed=false], .variants [aria-pressed=false]")) ||
    (luck < 0.5 && !isHolding && !any(".dock .answer") && any(".held.usable")) ||
    (luck > 0.97 && any("#trade, [data-action='roll back']")) ||
    (luck > 0.6 && any("[data-action=draw]")) ||
    any(".dock .main[data-action], [data-stand-in], [data-item=go-on]") ||
    any(".dock [data-action=pass]") ||
    any(".held.usable[aria-pressed=false]") ||
    any("#bed-all");
  if (!target) return null;
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Plays until the result or another `end` is up, or for `lastTap` taps.
 * @type {(phone: Phone, seed: number, between?: (taps: number) => Promise<unknown>, lastTap?: number, end?: string) => Promise<void>} */
export async function playToTheEnd(phone, seed, between, lastTap, end = ".result") {
  const session = await phone.page.context().newCDPSession(phone.page);
  let random = seed;
  for (let taps = 1; taps < 5000; taps++) {
    // A game has too many decisions to wait for each one's buttons to fade in.
    await session.send("Animation.setPlaybackRate", { playbackRate: 50 });
    random = (random * 48271 + 11) % 0x7fffffff;
    const found = await phone.page.waitForFunction(
      nextTap,
      { luck: (random % 1000) / 1000, end },
      { polling: 15, timeout: 180_000 },
    );
    const tap = await found.jsonValue();
    if (tap === "over" || tap === null) return;
    await phone.page.touchscreen.tap(tap.x, tap.y);
    await between?.(taps);
    if (taps === lastTap) return;
  }
  assert.fail("the game does not end");
}

/** Every phone shows the host's ranking, and the pieces where the host has them. @param {Phone[]} phones */
export async function assertSameEnd(phones) {
  for (const phone of phones) {
    await phone.sees(".result");
    const { over, position } = /** @type {{over: string[], position: string}} */ (/** @type {unknown} */ (phone.state));
    const ranked = await phone.page.locator(".result li").evaluateAll((all) => all.map((row) => row.dataset.colour));
    assert.deepEqual(ranked.slice(0, over.length), over);
    for (const [colour = "", ...rest] of position.split(" / ").map((part) => part.split(" "))) {
      const places = rest.filter((word) => !/:|^captured$/.test(word)).map((piece) => piece.split("*")[0]);
      if (ranked.includes(colour)) assert.deepEqual(await phone.places(colour), places.sort());
    }
  }
}

/** All take their plainest choices until `watcher` shows `selector`. @type {(phones: Phone[], watcher: Phone, selector: string) => Promise<void>} */
export async function playUntil(phones, watcher, selector) {
  for (let round = 0; round < 600; round++) {
    for (const { page } of phones) {
      const isThere = await page.evaluate(
        (goal) => {
          const button = document.querySelector(
            ".dock .main[data-action], .dock [data-action=pass], #bed-all, [data-item=go-on]",
          );
          if (goal && document.querySelector(goal)) return true;
          if (button instanceof HTMLElement) button.click();
        },
        page === watcher.page && selector,
      );
      if (isThere) return;
    }
    await watcher.page.waitForTimeout(100);
  }
  assert.fail(`${selector} never came`);
}
