// How many taps a turn takes, and which moves need more.

import assert from "node:assert/strict";
import { test } from "node:test";

import { UNHURRIED, serve } from "./hosts.js";
import { Phone, closeBrowser } from "./phone.js";

/** @import {TestContext} from "node:test" */

const ROLL = "[data-action=roll]";
const MOVE = ".dock .main[data-action^=move]";
/** Longer than any wait before an only move. */
const AFTER_THE_WAIT_MS = 2500;

/** Red, about to throw a 5, against a computer. @type {(t: TestContext, rules: string, position: string) => Promise<Phone>} */
async function sitDown(t, rules, position) {
  const game = ["--rules", rules, "--seats", "human,-,easy,-", "--position", `${position} / turn red`];
  const { link } = await serve(t, [...game, "--seed", "2", "--speed", "instant", ...UNHURRIED]);
  const red = await Phone.seated(t, link, "red", "Ada");
  await red.ready(ROLL);
  await red.page.evaluate(() => {
    const { dataset } = document.body;
    addEventListener("pointerdown", () => (dataset.taps = String(Number(dataset.taps ?? 0) + 1)), true);
  });
  return red;
}

/** How often a finger has come down, when the piece has come to `place` and the turn is over. @type {(red: Phone, place: string) => Promise<number>} */
async function tapsUntil(red, place) {
  await red.sees(`.piece[data-colour=red][data-place=${place}]`);
  await red.until(({ turn, actions }) => turn !== "red" || actions.includes("roll"));
  return Number(await red.page.getAttribute("body", "data-taps"));
}

/** @param {Phone} red */
async function assertWaits(red) {
  await red.page.waitForTimeout(AFTER_THE_WAIT_MS);
  assert.deepEqual(red.acts(), ["roll"]);
}

const YELLOW = { classic: "yellow yard yard yard yard", extreme: "yellow rear front left right" };
const ONE = {
  classic: `red yard yard yard T3 / ${YELLOW.classic}`,
  extreme: `red rear front left T3 hand:six / ${YELLOW.extreme}`,
};
const TWO = {
  classic: `red yard yard T3 T20 / ${YELLOW.classic}`,
  extreme: `red rear front T3 T20 hand:six / ${YELLOW.extreme}`,
};

for (const rules of /** @type {const} */ (["classic", "extreme"])) {
  test(`in ${rules}, a turn takes two taps, and one with an only move`, async (t) => {
    const choosing = await sitDown(t, rules, TWO[rules]);
    await choosing.take("roll");
    await choosing.ready(".faint");
    await choosing.photograph(`taps-${rules}-choice`);
    await choosing.point("red T3");
    const withChoice = await tapsUntil(choosing, "T8");

    const forced = await sitDown(t, rules, ONE[rules]);
    await forced.take("roll");
    const withOnlyMove = await tapsUntil(forced, "T8");
    t.diagnostic(`${withChoice} taps with a choice, ${withOnlyMove} with an only move`);
    assert.deepEqual([withChoice, withOnlyMove], [2, 1]);
  });
}

test("holding and the arrow only show a move, and a tap on its landing makes it", async (t) => {
  const red = await sitDown(t, "classic", TWO.classic);
  await red.take("roll");
  await red.hold(await red.middleOf('[data-spot="red T3"]'), "[data-action='move T3 T8']");
  await red.tap("#next");
  await red.sees("[data-action='move T20 T25']");
  await assertWaits(red);
  const { x, y } = await red.middleOf(".faint");
  await red.page.touchscreen.tap(x, y);
  await red.sees(".piece[data-place=T8]");
});

test("a tap that can mean two moves, or one that hurts, needs the button", async (t) => {
  for (const [rules, position, place] of /** @type {const} */ ([
    ["blocks", `red yard yard T3 T8 / ${YELLOW.classic}`, "T8"],
    ["danish", "red yard yard T1 T20 / yellow yard yard T6 T6", "T1"],
  ])) {
    const red = await sitDown(t, rules, position);
    await red.take("roll");
    await red.point(`red ${place}`);
    await red.sees(`.dock [data-action^="move ${place} "]`);
    await red.page.waitForTimeout(300);
    assert.deepEqual(red.acts(), ["roll"]);
  }
});

test("a card, the button and a hidden page each stop an only move", async (t) => {
  /** @type {((red: Phone) => Promise<unknown>)[]} */
  const stops = [
    (red) => red.page.dispatchEvent("[data-card=six]", "pointerdown"),
    (red) => red.page.dispatchEvent("#wait", "pointerdown"),
    (red) => red.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  ];
  for (const stop of stops) {
    const red = await sitDown(t, "extreme", ONE.extreme);
    // The wait must not run out before a slow machine has stopped it.
    await red.page.clock.install();
    await red.page.clock.pauseAt(Date.now() + 1000);
    await red.page.dispatchEvent(ROLL, "click");
    await red.sees(".fuse");
    await red.photograph("taps-only-move");
    await stop(red);
    await red.seesNo(".fuse");
    await red.page.clock.runFor(AFTER_THE_WAIT_MS);
    await red.sees(MOVE);
    assert.deepEqual(red.acts(), ["roll"]);
  }
});

test("an only move waits after a reload, and for a player who has turned that off", async (t) => {
  const red = await sitDown(t, "classic", ONE.classic);
  await red.tap("#menu");
  await red.tap("#tab-settings");
  await red.tap("#only_move");
  await red.tap("#close");
  await red.take("roll");
  await red.sees(MOVE);
  await assertWaits(red);
  await red.page.evaluate(() => localStorage.removeItem("only_move"));
  await red.page.reload();
  await red.sees(MOVE);
  await assertWaits(red);
});

closeBrowser();
