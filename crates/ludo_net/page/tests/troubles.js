// Phones sleep, reload, wander off and open a second tab. Hosts die.

import assert from "node:assert/strict";
import { test } from "node:test";

import { duel, relay, serve } from "./hosts.js";
import { Phone, closeBrowser } from "./phone.js";

/** @import {TestContext} from "node:test" */

const TABLE = duel("red rear front T3 T20 hand:bomb / yellow rear front left T30 hand:hop,nope / turn red");
const ROLL = "[data-action=roll]";

/** Red, who is to roll, plays through a relay. @param {TestContext} t */
async function sitDown(t) {
  const host = await serve(t, TABLE);
  const way = await relay(t, host.link);
  const red = await Phone.seated(t, way.link, "red", "Ada");
  const yellow = await Phone.seated(t, host.link, "yellow", "Bo");
  await red.sees(ROLL);
  return { host, way, red, yellow };
}

test("a socket that looks open but is dead is noticed, and a tap that it swallowed counts once", async (t) => {
  const { way, red, yellow } = await sitDown(t);
  await red.ready(ROLL);
  way.setDown(true);
  way.deaden();
  await red.take("roll");
  await red.sees("#notice", "No contact");
  await yellow.sees(".chip.away", "Ada");

  way.setDown(false);
  await red.sees("#ask", "You rolled");
  await yellow.seesNo(".chip.away");
  await yellow.tap("#menu");
  await yellow.sees(".lines li", "Ada rolled");
  assert.equal(await yellow.page.locator(".lines li", { hasText: "Ada rolled" }).count(), 1);
});

test("a reload has its seat back before the host has missed the old socket", async (t) => {
  const { way, red } = await sitDown(t);
  way.deaden();
  await red.page.reload();
  await red.take("roll");
  await red.sees("#ask", "You rolled");
});

test("a phone that slept is shown as away, and no longer when it wakes", async (t) => {
  const { red, yellow } = await sitDown(t);
  const wake = await red.freeze();
  await yellow.sees(".chip.away", "Ada");
  await wake();
  await yellow.seesNo(".chip.away");
  await red.take("roll");
  await red.sees("#ask", "You rolled");
});

test("a second tab takes the seat, the first says so, and can take it back", async (t) => {
  const { red } = await sitDown(t);
  const tab = await red.newTab();
  await tab.sees(ROLL);
  await red.sees("#replaced", "Opened elsewhere");
  await red.tap("#again");
  await tab.sees("#replaced");
  await red.take("roll");
  await red.sees("#ask", "You rolled");
});

test("Back and Forward resume the seat", async (t) => {
  const { red } = await sitDown(t);
  await red.page.goto(new URL("art/icon.svg", red.page.url()).href);
  await red.page.evaluate(() => history.back());
  await red.sees(`body:not(.offline) ${ROLL}`);
  await red.page.evaluate(() => history.forward());
  await red.seesNo("main");
  await red.page.evaluate(() => history.back());
  await red.take("roll");
  await red.sees("#ask", "You rolled");
});

test("after the host is killed and started again, the phones are back at the same decision", async (t) => {
  const { host, red, yellow } = await sitDown(t);
  await red.take("roll");
  await red.sees("#ask", "You rolled");
  const choices = red.state?.actions;
  await host.kill();
  await yellow.sees(".offline");
  await red.sees(".offline");
  await serve(t, TABLE, host);
  await Promise.all([red, yellow].map((phone) => phone.seesNo(".offline")));
  await yellow.sees("[data-card=nope]");
  await red.sees("#ask", "You rolled");
  assert.deepEqual(red.state?.actions, choices);
});

test("a token that is empty or wrong seats nobody", async (t) => {
  const { link } = await serve(t, TABLE);
  const phone = await Phone.open(t, link);
  for (const token of ["", "nonsense", "0".repeat(64)]) {
    await phone.page.evaluate((value) => localStorage.setItem(`seat ${location.hash.slice(1)}`, value), token);
    await phone.page.reload();
    await phone.sees("#joining");
    assert.deepEqual(phone.state?.free, ["red", "yellow"]);
  }
});

test("the short code finds the table, and a seat that was taken by the link", async (t) => {
  const { link } = await serve(t, TABLE);
  const phone = await Phone.open(t, new URL("/", link).href);
  await phone.page.fill("#code", "BBBBBB");
  await phone.tap("#finding .main");
  await phone.sees("#finding", "No table has that link or code.");

  const red = await Phone.seated(t, link, "red");
  const code = await red.page.innerText(".code");
  await phone.page.fill("#code", ` ${code.toLowerCase()}`);
  await phone.tap("#finding .main");
  await phone.sees(".seat[data-colour=red]:disabled");
  await red.page.goto(new URL(`/${code}`, link).href);
  await red.sees("main[data-colour=red] #waiting");
});

test("a browser that stores nothing still plays, and finds its way back", async (t) => {
  const host = await serve(t, TABLE);
  const way = await relay(t, host.link);
  const red = await Phone.open(t, "about:blank");
  await red.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => structuredClone(window) }),
  );
  await red.page.goto(way.link);
  await red.sit("red", "Ada");
  way.deaden();
  await Phone.seated(t, host.link, "yellow");
  await red.sees(ROLL);
});

test("the lobby makes a table, and hands a seat to a browser that shares no storage with the first", async (t) => {
  const { link } = await serve(t, ["--speed", "instant"]);
  const owner = await Phone.open(t, link);
  await owner.page.selectOption("#rules", "extreme");
  await owner.page.selectOption("#seat-green", "-");
  await owner.page.selectOption("#seat-blue", "-");
  await owner.tap("#make");
  const table = await owner.page.inputValue(".made input");
  const camera = await Phone.seated(t, table, "red", "Ada");
  await Phone.seated(t, table, "yellow");
  await camera.sees(".players");

  const browser = await Phone.open(t, table);
  await browser.sees(".dock", "You are watching.");
  await owner.page.reload();
  await owner.tap(".toggle");
  await owner.sees(".roster li", "Ada");
  await owner.tap("[aria-label='Free the seat: Red']");
  await camera.sees("#removed");
  await browser.sees(".seat", "Sit as Ada");
  await browser.sit("red", "");
  await browser.sees(".hand");
});

test("a computer stands in for a player who is slow, until they are back", async (t) => {
  const { link } = await serve(t, [...TABLE, "--turn-timer", "2"]);
  const red = await Phone.seated(t, link, "red");
  await Phone.seated(t, link, "yellow");
  await red.sees("#ask", "A computer plays for you");
  await red.tap("#back");
  await red.seesNo("#back");
});

closeBrowser();
