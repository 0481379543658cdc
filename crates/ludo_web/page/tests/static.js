// The static site: a whole game with no server.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { looker } from "./flaws.js";
import { serve } from "./hosts.js";
import { Phone, closeBrowser } from "./phone.js";
import { playToTheEnd, playUntil } from "./player.js";
import { exported, hurry, installed, newcomer, openFile, press, staticHost, version } from "./site.js";

const ROLL = "[data-action=roll]";
const NETWORKS = 15;

/** Rolls once, and waits until a roll is asked for again. @param {Phone} phone */
async function playATurn(phone) {
  const before = await exported(phone);
  await phone.take("roll");
  await phone.page.waitForFunction(() => !document.querySelector("[aria-disabled]"));
  await playUntil([phone], phone, ROLL);
  const after = await exported(phone);
  assert.notEqual(after, before);
  return after;
}

test("the first roll is two taps and under 2 MB away, and nothing comes from elsewhere", async (t) => {
  const host = await staticHost(t);
  const phone = await Phone.open(t, "about:blank");
  /** @type {string[]} */
  const asked = [];
  phone.page.context().on("request", (request) => asked.push(request.url().replace(/^blob:.*/, host.link)));
  await phone.page.goto(host.link);
  await press(phone, "play");
  await phone.ready(ROLL);
  await installed(phone);
  t.diagnostic(`${host.bytes} bytes`);
  assert(host.bytes < 2_000_000);
  await phone.take("roll");
  await installed(phone, NETWORKS);
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(host.link)),
    [],
  );
  assert.deepEqual(await phone.page.context().cookies(), []);
  const session = await phone.page.context().newCDPSession(phone.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

test("a game against an expert is finished with the network switched off, through reloads", async (t) => {
  const host = await staticHost(t);
  const phone = await newcomer(t, host.link);
  await press(phone, "play");
  await hurry(phone);
  await phone.take("roll");
  await installed(phone, NETWORKS);
  host.isDown = true;
  await phone.page.context().setOffline(true);
  await (await phone.page.context().newCDPSession(phone.page)).send("Network.clearBrowserCache");
  await phone.page.goBack();
  await phone.sees("#front");
  await phone.page.reload();
  await press(phone, "new", "rules", "extreme-party", "pieces", "pieces-2", "seat-green", "owl", "start");
  await playUntil([phone], phone, ROLL);
  await press(phone, "hint");
  await phone.sees("#ask", "Hint:");
  await playToTheEnd(phone, 1, async (taps) => taps % 40 === 10 && phone.page.reload());
  assert.equal(await phone.page.locator(".result li").count(), 4);
  await phone.page.reload();
  await phone.sees(".result");
  await phone.page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth > 0));
});

test("an update waits until the game has been closed, and then has it", async (t) => {
  const host = await staticHost(t);
  const phone = await newcomer(t, host.link);
  await press(phone, "play");
  await hurry(phone);
  await installed(phone);
  host.version = "v-next";
  await phone.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  while (!(await phone.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))) {
    await phone.page.waitForTimeout(100);
  }
  await phone.page.reload();
  const save = await playATurn(phone);
  const versionOf = (/** @type {Phone} */ { page }) => page.getAttribute("script[src$='main.js']", "src");
  assert.equal(await versionOf(phone), `${version()}/site/main.js`);

  host.isDown = true;
  do {
    await phone.page.goto("about:blank");
    await phone.page.waitForTimeout(300);
    await phone.page.goto(host.link);
  } while ((await versionOf(phone)) !== "v-next/site/main.js");
  assert.equal(await exported(phone), save);
  assert.equal((await phone.page.evaluate(() => caches.keys())).length, 1);
});

test("a second tab takes the game over, and the first can take it back", async (t) => {
  const first = await newcomer(t, (await staticHost(t)).link);
  await press(first, "play");
  await hurry(first);
  const save = await playATurn(first);
  const second = await first.newTab();
  await first.sees("#replaced");
  assert.equal(await exported(second), save);
  const later = await playATurn(second);
  await first.tap("#again");
  await second.sees("#replaced");
  assert.equal(await exported(first), later);
});

/** Has the worker run `code` before all else. @type {(phone: Phone, code: string) => Promise<unknown>} */
const withWorkerThat = (phone, code) =>
  phone.page.context().route("**/storage.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${code};\n${await response.text()}` });
  });

test("a tab that was not told of another overwrites nothing, and shows nothing that it could not store", async (t) => {
  const first = await Phone.open(t, "about:blank", { serviceWorkers: "block" });
  await withWorkerThat(first, "BroadcastChannel.prototype.postMessage = () => {}");
  await first.page.goto((await staticHost(t)).link);
  await press(first, "play");
  await hurry(first);
  await first.ready(ROLL);
  const second = await first.newTab();
  const save = await playATurn(second);
  await first.take("roll");
  await first.sees("#replaced");
  await second.page.reload();
  assert.equal(await exported(second), save);
});

test("refused storage gives one warning, and the game goes on and can be exported", async (t) => {
  const phone = await Phone.open(t, "about:blank", { serviceWorkers: "block" });
  await withWorkerThat(phone, 'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }');
  await phone.page.goto((await staticHost(t)).link);
  await press(phone, "play");
  await phone.sees("#notice", "cannot save");
  await hurry(phone);
  await phone.sees("#notice:empty");
  await playATurn(phone);
  assert.equal(await phone.page.textContent("#notice"), "");
});

test("full storage gives a warning, and all is stored once there is room", async (t) => {
  const { link } = await staticHost(t);
  const phone = await Phone.open(t, "about:blank", { serviceWorkers: "block" });
  const session = await phone.page.context().newCDPSession(phone.page);
  const { origin } = new URL(link);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await phone.page.goto(link);
  await press(phone, "play");
  await phone.sees("#notice", "cannot save");
  await hurry(phone);
  await playATurn(phone);
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  const save = await playATurn(phone);
  await phone.page.reload();
  assert.equal(await exported(phone), save);
});

test("a worker that has failed at a table does not bar the way to the saved games", async (t) => {
  const phone = await newcomer(t, (await staticHost(t)).link);
  await press(phone, "play");
  await phone.sees(".board");
  await phone.page.workers()[0]?.evaluate(() => reportError(new Error("broken")));
  await phone.sees("#failed");
  phone.faults.length = 0;
  await phone.tap("#again");
  await phone.sees("[data-item=continue]");
});

test("with no way to fetch its network, an expert plays on more simply and says so", async (t) => {
  const host = await staticHost(t);
  const phone = await newcomer(t, host.link, { serviceWorkers: "block" });
  host.isDown = true;
  await press(phone, "new", "rules", "extreme-party", "seat-green", "owl", "start");
  await hurry(phone);
  await playUntil([phone], phone, "#notice:not(:empty)");
  await phone.sees("#notice", "could not be fetched");
  await playUntil([phone], phone, ROLL);
});

test("a pack is opened and played, and a faulty rule file says where", async (t) => {
  const phone = await newcomer(t, (await staticHost(t)).link);
  await openFile(phone, "ours.ron", "(\n  tries: <b>3</b>\n)");
  await phone.sees(".report", /ours.ron:2.*<b>3/s);
  await press(phone, "dismiss");
  await openFile(phone, "winter.ludomod", readFileSync("../../../mods/winter.ludomod"));
  await press(phone, "start");
  await phone.sees('.pawn[src^="data:image/png"]');
});

test("a proposal is accepted or turned down, with a victim or without", async (t) => {
  const { link } = await staticHost(t);
  const first = await newcomer(t, link);
  await openFile(first, "shove.ron", "(events: {Roll: [May, Boost(Me, 2), May, Slow(Me, 1), May, Back(Theirs, 3)]})");
  await press(first, "start");
  await first.sees(".dock");
  const others = "green yard yard yard yard / yellow yard yard yard T36 / blue yard yard yard yard";
  const turns = `turns: [(position: "red yard yard T1 T9 / ${others} / turn red", actions: "roll; die 2")])`;
  const phone = await newcomer(t, link);
  await openFile(phone, "shoving.ron", (await exported(first)).replace(/turns: \[.*/s, turns));
  await phone.take("accept");
  await phone.sees("#ask", /−1/);
  await phone.take("go");
  await phone.point("yellow T36");
  await phone.take("accept yellow T36");
  await phone.sees("#ask", /which moves 4/);
});

test("two people at one phone can each let the same card go", async (t) => {
  const { link } = await staticHost(t);
  const first = await newcomer(t, link);
  await press(first, "new", "rules", "extreme", "seat-green", "human", "seat-yellow", "human", "start");
  await playUntil([first], first, ROLL);
  const hands = { red: "roll_again", green: "nope", yellow: "nope", blue: "bomb" };
  const players = Object.entries(hands).map(([colour, card]) => `${colour} rear front left right hand:${card}`);
  const turns = `turns: [(position: "${players.join(" / ")} / turn red", actions: "play roll_again")])`;
  const phone = await newcomer(t, link);
  await openFile(phone, "answers.ron", (await exported(first)).replace(/turns: \[.*/s, turns));
  await press(phone, "agree");
  for (const name of ["Green", "Yellow"]) {
    await phone.sees("h1", name);
    await phone.take("pass");
  }
  await phone.ready(ROLL);
});

test("the screen is kept awake at a table, where the browser allows it", async (t) => {
  const phone = await Phone.open(t, "about:blank");
  await phone.page.addInitScript(() => {
    const release = async () => void delete document.body.dataset.awake;
    const request = async () => {
      document.body.dataset.awake = "yes";
      return { release };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  await phone.page.goto((await staticHost(t)).link);
  await press(phone, "play");
  await phone.sees("[data-awake] .board");
  await phone.page.goBack();
  await phone.sees("body:not([data-awake]) #front");
  await phone.page.goto((await serve(t, ["--seats", "human,easy,-,-"])).link);
  await phone.sit("red", "");
  await phone.sees("[data-awake] .board");
});

for (const locale of ["en-GB", "de-DE", "es-ES", "hi-IN", "nb-NO", "tr-TR"]) {
  test(`every screen of the site fits, in ${locale}`, async (t) => {
    /** @type {string[]} */
    const found = [];
    const look = looker(`site-${locale}`, found, locale === "en-GB" ? [{ width: 1280, height: 680 }] : []);
    const phone = await newcomer(t, (await staticHost(t)).link, { locale });
    await look(phone, "front", "#front");
    await press(phone, "rivals");
    await look(phone, "rivals", "#ladder");
    await press(phone, "challenge");
    await phone.page.fill("#name", "Maximiliana Ødegård-Wolfeschlegelstein");
    await look(phone, "person", "#person");
    await press(phone, "done");
    await look(phone, "duel", ROLL);
    await phone.tap("#menu");
    await look(phone, "menu", "[data-item=leave]");
    await press(phone, "leave", "games");
    await look(phone, "games", "#games");
    await phone.tap("#go-back");
    await press(phone, "new", "rules", "extreme", "add-seat", "add-seat", "seat-green", "human");
    await look(phone, "setup", "#setup");
    await press(phone, "start");
    await playUntil([phone], phone, ROLL);
    await look(phone, "six", ROLL);
    await phone.page.goBack();
    await press(phone, "learn");
    await look(phone, "lessons", "#lessons");
    await press(phone, "bomb");
    await look(phone, "lesson", ".held.usable");
    await playToTheEnd(phone, 1, undefined, undefined, "[data-item=lessons]");
    await look(phone, "learned", "[data-item=lessons]");
    assert.deepEqual(found, []);
  });
}

closeBrowser();
