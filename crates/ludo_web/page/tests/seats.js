// Players who leave, stay away, come back, or move to another phone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { duel, serve } from "./hosts.js";
import { Phone, closeBrowser } from "./phone.js";
import { playUntil } from "./player.js";

const TABLE = duel("red rear front T3 T20 hand:bomb / yellow rear front left T30 hand:hop,nope / turn red");
const SHORTEST = { viewport: { width: 320, height: 500 } };

test("the page offers a computer for somebody who stays away, who is told what it did", async (t) => {
  const { link } = await serve(t, TABLE);
  const red = await Phone.seated(t, link, "red", "Ada", SHORTEST);
  const yellow = await Phone.seated(t, link, "yellow", "Bo", SHORTEST);
  await yellow.sees(".seat-line", "Ada");
  await red.page.goto("about:blank");
  await yellow.sees("#ask", "Ada is away.");
  await yellow.sees(".seat-line", "Away");
  await yellow.ready("[data-stand-in=red]");
  await yellow.photograph("seats-offer");
  await yellow.tap("[data-stand-in=red]");
  await yellow.sees(".seat-line", "Stand-in");
  await playUntil([yellow], yellow, "[data-action=roll]");

  await red.page.goto(link);
  await red.sees(".recap", /While you were away.*A computer made/);
  await red.photograph("seats-report");
  await yellow.tap("#menu");
  for (const line of ["Ada went away", "A computer stands in for Ada", "Ada took the seat back"]) {
    await yellow.sees(".lines li", line);
  }
});

test("giving up a seat asks first, and the game goes on", async (t) => {
  const { link } = await serve(t, TABLE);
  const red = await Phone.seated(t, link, "red", "Ada");
  const yellow = await Phone.seated(t, link, "yellow");
  for (const answer of ["#cancel", "#agree"]) {
    await red.tap("#menu");
    await red.tap("#tab-seats");
    await red.tap("#give-up");
    assert(!red.sent.some(({ type }) => type === "leave"));
    await red.tap(answer);
  }
  await red.sees(".dock", "You are watching.");
  await yellow.sees(".chip", "Computer");
  await playUntil([yellow], yellow, "[data-action=roll]");
  await red.page.reload();
  await red.sees(".dock", "You are watching.");
});

test("a name is changed at a closed table, and the seat is kept through a reload on the way", async (t) => {
  const { link, nextLine } = await serve(t, TABLE);
  const red = await Phone.seated(t, link, "red", "Ad");
  const owner = await Phone.open(t, await nextLine().then(nextLine));
  await owner.tap("#door");
  await owner.sees("#door", "Open to newcomers");
  await red.tap("#change");
  await red.page.reload();
  await red.tap("#change");
  await red.sit("red", "Ada");
  await owner.sees(".roster li", "Ada");
});

test("the lobby hands a seat to a browser that shares no storage with the first, and to no watcher", async (t) => {
  const { link } = await serve(t, ["--speed", "instant"]);
  const owner = await Phone.open(t, link);
  await owner.choose("#rules", "extreme");
  await owner.choose("#seat-green", "-");
  await owner.choose("#seat-blue", "-");
  await owner.tap("#make");
  const table = await owner.sharedLink(".made");
  const camera = await Phone.seated(t, table, "red", "Ada");
  await Phone.seated(t, table, "yellow");
  await camera.sees(".hand .held");
  await camera.page.goto("about:blank");

  const watcher = await Phone.open(t, table);
  await owner.page.reload();
  await owner.tap(".toggle");
  await owner.sees(".roster li", "Ada");
  await owner.tap("[aria-label='Free the seat: Red']");
  await owner.sees(".question", "Ada loses the seat");
  await owner.tap("#agree");
  await watcher.sees(".chip", "Free seat");
  await watcher.sees(".dock", "ask the table’s owner for its link");
  await watcher.photograph("seats-watcher");
  await camera.page.goto(table);
  await camera.sees("#removed");

  const seatLink = await owner.sharedLink(".roster");
  await owner.photograph("seats-link");
  const browser = await Phone.seated(t, seatLink, "red", "Ada");
  await browser.page.reload();
  await browser.sees(".hand .held");
  await (await Phone.open(t, seatLink)).sees("#finding", "No table has that link or code.");
});

test("a watcher is told of a freed seat, also while a stand-in plays it", async (t) => {
  const { link, nextLine } = await serve(t, [...TABLE, "--turn-timer", "1"]);
  const owner = await Phone.open(t, await nextLine().then(nextLine));
  await Phone.seated(t, link, "red", "Ada");
  await Phone.seated(t, link, "yellow");
  const watcher = await Phone.open(t, link);
  await watcher.sees(".chip.stand_in", "Ada");
  await watcher.sees(".dock", /watching\.$/);
  await owner.tap("[aria-label='Free the seat: Red']");
  await owner.tap("#agree");
  await watcher.sees(".dock", "ask the table’s owner for its link");
  assert.equal(watcher.state?.volatile.seats.red, "stand_in");
});

test("everybody sees the turn timer, whose bar does not fill up again when somebody comes", async (t) => {
  const { link } = await serve(t, [...TABLE, "--turn-timer", "600"]);
  const red = await Phone.seated(t, link, "red", "Ada", SHORTEST);
  const yellow = await Phone.seated(t, link, "yellow");
  await red.sees("#time-left", /A computer takes over in 59[0-7] s/);
  await red.photograph("seats-timer");
  await yellow.page.reload();
  for (const phone of [red, yellow]) {
    await phone.sees("#time-left", /A computer takes over in 5\d\d s/);
    const gone = await phone.page.locator(".bar .clock").evaluate((bar) => bar.getAnimations()[0]?.currentTime);
    assert(Number(gone) >= 2000, `${gone}`);
  }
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
