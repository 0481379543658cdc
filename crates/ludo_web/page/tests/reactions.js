// Sounds and reactions.

import assert from "node:assert/strict";
import { test } from "node:test";

import { duel, serve } from "./hosts.js";
import { Phone, closeBrowser } from "./phone.js";

/** @import {TestContext} from "node:test" */

/** @param {TestContext} t */
async function sitDown(t) {
  const position = "red rear front T3 T20 hand:bomb / yellow rear front left T30 hand:nope / turn red";
  const { link } = await serve(t, duel(position));
  const red = await Phone.seated(t, link, "red", "Ada");
  const yellow = await Phone.seated(t, link, "yellow", "Bo");
  await red.ready("[data-action=roll]");
  return { red, yellow, link };
}

/** From now on the page counts the notes that it begins. @param {Phone} phone */
const listen = ({ page }) =>
  page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    /** @param {number} [when] */
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.notes = String(Number(document.body.dataset.notes ?? 0) + 1);
      start.call(this, when);
    };
  });

/** @type {(phone: Phone, setting: string) => Promise<void>} */
async function turnOff(phone, setting) {
  for (const selector of ["#menu", "#tab-settings", `#${setting}`]) await phone.tap(selector);
  await phone.page.reload();
  await phone.tap("#menu");
  await phone.tap("#tab-settings");
  await phone.sees(`#${setting}[aria-checked=false]`);
  await phone.tap("#close");
}

/** @type {(phone: Phone, reaction: string) => Promise<void>} */
async function react(phone, reaction) {
  await phone.tap("#react");
  await phone.tap(`[data-reaction=${reaction}]`);
}

test("the die sounds, but not on a phone that has been muted", async (t) => {
  const { red, yellow } = await sitDown(t);
  await turnOff(yellow, "sound");
  await Promise.all([red, yellow].map(listen));
  await red.take("roll");
  await red.sees("body[data-notes]");
  await yellow.sees("[role=img][aria-label^='Ada rolled']");
  assert.equal(await yellow.page.getAttribute("body", "data-notes"), null);
});

test("a reaction appears at its sender's seat on every phone that has not muted them", async (t) => {
  const { red, yellow, link } = await sitDown(t);
  const watcher = await Phone.open(t, link);
  await watcher.sees(".board");
  assert.equal(await watcher.page.locator("#react").count(), 0);
  for (const reaction of ["laugh", "groan", "applause"]) {
    const selector = `.board .reaction[data-colour=yellow] [src$='${reaction}.svg'][alt^=Bo]`;
    await Promise.all([...[red, yellow, watcher].map((phone) => phone.sees(selector)), react(yellow, reaction)]);
  }
  await red.photograph("reaction");
  await red.seesNo(".reaction");

  await turnOff(yellow, "see_reactions");
  await Promise.all([yellow.until(({ page }) => page.reactions.length > 0), react(red, "laugh")]);
  assert.equal(await yellow.page.locator(".reaction").count(), 0);
});

closeBrowser();
