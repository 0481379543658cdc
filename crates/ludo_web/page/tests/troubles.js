// Phones sleep, reload, wander off and open a second tab. Hosts die.

import assert from "node:assert/strict";
import { test } from "node:test";

import { duel, relay, serve } from "./hosts.js";
import { Phone, closeBrowser } from "./phone.js";
import { playUntil } from "./player.js";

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
    if (token) await phone.tap("#removed .main");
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

test("a tab that was left at the door costs another tab no seat", async (t) => {
  const { link, nextLine } = await serve(t, TABLE);
  const door = await Phone.open(t, link);
  await door.sees("#joining");
  const tab = await door.newTab(new URL(`/${await nextLine()}/`, link).href);
  await tab.sit("red", "Ada");
  await door.sees(".seat[data-colour=red]:disabled");
  await tab.page.reload();
  await tab.sees("main[data-colour=red] #waiting");
  await door.tap(".seat[data-colour=yellow]");
  await door.sees("#replaced");
  await door.tap("#again");
  await door.sees("main[data-colour=red] #waiting");
});

test("whichever request fails once, the page comes up whole", async (t) => {
  const { link } = await serve(t, TABLE);
  for (const file of ["main.js", "dom.js", "words.json*", "table.css", "art/icon.svg"]) {
    const phone = await Phone.open(t, "about:blank");
    await phone.page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    await phone.page.goto(link);
    await phone.page.waitForFunction(() => {
      /** @param {HTMLLinkElement} link */
      const isLoaded = ({ rel, sheet }) => {
        try {
          return rel === "icon" || sheet?.cssRules.length;
        } catch {
          // The rules of a sheet that has failed cannot be read.
          return false;
        }
      };
      return (
        document.querySelector("#joining") &&
        [...document.images].every((image) => image.naturalWidth > 0) &&
        [...document.querySelectorAll("link")].every(isLoaded)
      );
    });
  }
});

test("while the host is down, no WebSocket is tried", async (t) => {
  const { host, red } = await sitDown(t);
  let [sockets, probes] = [0, 0];
  red.page.on("websocket", () => sockets++);
  red.page.on("requestfailed", () => probes++);
  await host.kill();
  await red.until(() => probes >= 3);
  assert.equal(sockets, 0);
  await serve(t, TABLE, host);
  await red.seesNo(".offline");
});

test("a mistyped code leads to the form, and the bare address to the last table only while it is in play", async (t) => {
  const { link } = await serve(t, duel("red goal goal goal L5 / yellow rear front left T30 / turn red"));
  const red = await Phone.open(t, new URL("/KXQPF0", link).href);
  await red.sees("#finding", "No table has that link or code.");
  await red.page.goto(link);
  await red.sit("red", "Ada");
  await red.page.goto(new URL("/", link).href);
  await red.sees("main[data-colour=red] #waiting");
  const yellow = await Phone.seated(t, link, "yellow");
  await playUntil([red, yellow], red, ".result");
  await red.page.goto(new URL("/", link).href);
  await red.sees("#finding");
});

closeBrowser();
