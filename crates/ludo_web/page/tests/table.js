// Each way of choosing, at positions that call for it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { duel, relay, serve } from "./hosts.js";
import { Phone, closeBrowser } from "./phone.js";
import { playUntil } from "./player.js";

/** @import {TestContext} from "node:test" */

/** @type {(t: TestContext, position: string, name?: string, rules?: string) => Promise<{red: Phone, yellow: Phone, link: string}>} */
async function sitDown(t, position, name = "Ada", rules = "extreme") {
  const args = duel(`${position} / turn red`).map((word) => (word === "extreme" ? rules : word));
  const { link } = await serve(t, args);
  const red = await Phone.seated(t, link, "red", name);
  const yellow = await Phone.seated(t, link, "yellow", "Bo");
  await red.ready("[data-action=roll]");
  return { red, yellow, link };
}

/** The same with the second deck. @type {(t: TestContext, position: string) => ReturnType<typeof sitDown>} */
const mischief = (t, position) => sitDown(t, position, "Ada", "mischief");

/** Red against a computer. @type {(t: TestContext, rules: string, position: string, seed: string) => Promise<Phone>} */
async function alone(t, rules, position, seed) {
  const game = ["--rules", rules, "--seats", "human,-,easy,-", "--position", `${position} / turn red`];
  const { link } = await serve(t, [...game, "--seed", seed, "--speed", "instant"]);
  return Phone.seated(t, link, "red", "Ada");
}

const BOMB = "red rear front T3 T20 hand:bomb,six / yellow rear front left T21 hand:hop,nope";

test("a bomb shows its victims before it is played, and one tap says Nope to it", async (t) => {
  const { red, yellow } = await sitDown(t, BOMB);
  await red.tap("[data-card=bomb]");
  await red.point("red T3", 18);
  await red.sees("[data-action='play bomb T3']");
  assert.equal(await red.page.locator(".victim").count(), 1);
  await red.point("red T20");
  await red.sees("#ask strong", "Sends Bo home.");
  assert.equal(await red.page.locator(".victim").count(), 2);
  assert.deepEqual(red.acts(), []);

  await red.take("play bomb T20");
  await yellow.sees(".ring");
  await yellow.sees(".area");
  const spent = () =>
    yellow.page.locator(".ring .clock").evaluate((clock) => parseFloat(getComputedStyle(clock).strokeDashoffset));
  const before = await spent();
  await yellow.page.waitForTimeout(200);
  assert((await spent()) > before, "the ring runs down");
  await yellow.take("play nope");
  await red.sees(".stamp", "Nope!");
  await red.take("pass");
  await red.sees("[data-action=roll]");
  assert.deepEqual(await red.places("yellow"), ["T21", "front", "left", "rear"]);
});

test("whoever lets a bomb go finds it in the recap", async (t) => {
  const { red, yellow } = await sitDown(t, "red rear front left T20 hand:bomb / yellow rear front left T21 hand:hop");
  await red.tap("[data-card=bomb]");
  await red.take("play bomb T20");
  await yellow.take("pass");
  await playUntil([red, yellow], yellow, ".recap");
  await yellow.sees(".recap", "Ada");
  await yellow.photograph("recap");
  await yellow.tap(".recap button");
  await yellow.seesNo(".recap");
});

test("the sentence after a bomb names all its victims", async (t) => {
  const { red, yellow } = await sitDown(t, BOMB);
  await red.tap("[data-card=bomb]");
  await red.sees("#ask", "Uses up your roll.");
  await red.photograph("bomb");
  await red.take("play bomb T20");
  await yellow.take("pass");
  await yellow.sees("#ask", "The bomb hit Ada and you.");
  await yellow.photograph("bombed");
  await red.sees(".square");
  await red.photograph("bedrooms");
});

test("a swipe throws, and a second tap does not answer the next question", async (t) => {
  const { red } = await sitDown(t, BOMB);
  const session = await red.page.context().newCDPSession(red.page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0.001 });
  for (const [type, y] of /** @type {const} */ ([
    ["touchStart", 420],
    ["touchMove", 350],
    ["touchMove", 280],
    ["touchEnd", 0],
  ])) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 200, y }] : [] });
  }
  await red.sees("#ask", "You rolled");
  await red.page.touchscreen.tap(100, 680);
  await red.page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await session.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await red.tap("#menu");
  await red.sees("dialog");
  assert.deepEqual(red.acts(), ["roll"]);
});

test("a card on a roll that moves nothing stops the clock", async (t) => {
  const { red, yellow } = await sitDown(t, "red rear front left right hand:six / yellow rear front left T21 hand:hop");
  await red.take("roll");
  await red.sees("#wait");
  await red.sees(".bar");
  await red.tap("[data-card=six]");
  await red.seesNo(".bar");
  await red.take("play six");
  await yellow.take("pass");
  await red.sees("[role=img][aria-label='Ada rolled 6']");
});

test("a trade is put together card by card, and what cannot be chosen says why", async (t) => {
  const { red, yellow } = await sitDown(
    t,
    "red rear front left T20 hand:six,hop,hop,queen / yellow rear front left T30",
  );
  await red.tap("[data-card=six]");
  await red.sees("#ask", "Not now.");
  await red.tap("#trade");
  await red.tap("[data-card=queen]");
  await red.sees("#ask", "A queen cannot be traded.");
  await red.tap("[data-card=hop] >> nth=1");
  await red.sees(".dock .main:disabled");
  await red.tap("[data-card=six]");
  await red.take("trade six hop");
  await yellow.sees(".spotlight");
  assert.deepEqual(red.acts(), ["trade six hop"]);
});

test("a tower moves whole or in part, and a thief points at a player", async (t) => {
  const { red, yellow } = await sitDown(
    t,
    "red rear front T5 T5 hand:thief,rocket / yellow rear front left T30 hand:hop",
  );
  await red.tap("[data-card=rocket]");
  await red.tap(".variants >> text=All");
  await red.sees("[data-action='play rocket T5 all']");
  await red.tap("[data-card=thief]");
  await red.point("yellow");
  await red.take("play thief yellow");
  await yellow.take("pass");
  await red.sees("[data-card=hop]");
  await yellow.sees(".hand", "You have no cards.");
});

test("a finger on a pawn's eyes picks that pawn, and not the one behind it", async (t) => {
  const red = await alone(t, "parchis", "red T4 T8 T22 T22 / yellow yard yard yard yard", "2");
  await red.take("roll");
  await red.ready(".dock .main[data-action^=move]");
  for (const place of ["T8", "T4"]) {
    const pawn = await red.page.locator(`.piece[data-place=${place}] .pawn`).boundingBox();
    assert(pawn);
    const eyes = { x: pawn.x + pawn.width / 2, y: pawn.y + pawn.height * 0.34 };
    await red.hold(eyes, `.dock [data-action^="move ${place} "]`);
    await red.photograph(`eyes-${place}`);
  }
});

for (const [rules, places] of Object.entries({
  classic: ["T3", "T4", "T5", "T70"],
  german: ["T3", "T4", "T5", "T55"],
  parchis: ["T2", "T3", "T4", "T5"],
  extreme: ["T3", "T4", "T5", "T70"],
})) {
  test(`on six arms of ${rules}, the narrowest phone picks each of a crowd of pieces`, async (t) => {
    const home = rules === "extreme" ? "rear front left right" : "yard yard yard yard";
    const position = `red ${places.join(" ")} / orange ${home} / turn red`;
    const game = ["--rules", rules, "--seats", "human,-,-,-,-,easy", "--position", position, "--seed", "2"];
    const { link } = await serve(t, [...game, "--speed", "instant"]);
    const red = await Phone.seated(t, link, "red", "Ada", { viewport: { width: 320, height: 568 } });
    await red.take("roll");
    await red.ready(".dock .main[data-action^=move]");
    for (const place of places) {
      const pawn = await red.page.locator(`.piece[data-colour=red][data-place=${place}] .pawn`).boundingBox();
      assert(pawn);
      const eyes = { x: pawn.x + pawn.width / 2, y: pawn.y + pawn.height * 0.34 };
      await red.hold(eyes, `.dock [data-action^="move ${place} "]`);
    }
    await red.photograph(`six-${rules}`);
  });
}

test("the dice to choose between lie off the board, and every piece stays in reach", async (t) => {
  const red = await alone(t, "two-dice", "red T6 T7 T20 T38 / yellow yard yard yard yard", "2");
  await red.take("roll");
  for (const place of ["T20", "T38", "T6", "T7"]) {
    await red.point(`red ${place}`);
    await red.tap(".dock .variants [aria-pressed=false]");
    await red.sees(`.dock [data-action^="move ${place} "]`);
    await red.photograph(`two-dice-${place}`);
  }
  assert.deepEqual(red.acts(), ["roll"]);
});

test("a piece is picked by its landing, also on a special square or under its victim, who is marked", async (t) => {
  const red = await alone(t, "parchis", "red T2 T20 T40 T40 / yellow yard yard yard T25", "2");
  await red.take("roll");
  await red.hold(await red.middleOf('[data-spot="red T2"]'), '.dock [data-action="move T2 T7"]');
  const safeSquare = await red.middleOf(".marks .landing");
  const victim = await red.page.locator(".piece[data-place=T25] .pawn").boundingBox();
  assert(victim);
  const eyes = { x: victim.x + victim.width / 2, y: victim.y + victim.height * 0.34 };
  await red.hold(eyes, '.dock [data-action="move T20 T25"]');
  await red.sees(".signs [href$='blast.svg']");
  await red.sees(".piece[data-place=T25] [src$='Panic.svg']");
  await red.photograph("victim");
  await red.page.touchscreen.tap(safeSquare.x, safeSquare.y);
  await red.sees(".piece[data-place=T7]");
  assert.deepEqual(red.acts(), ["roll", "move T2 T7"]);
});

test("both pieces of a swap are pointed at, and it says that it uses up the roll", async (t) => {
  const position = "red rear front T8 T20 hand:swap,tiptoe / yellow rear front T10 T22 hand:nope";
  const { red } = await mischief(t, position);
  await red.tap("[data-card=tiptoe]");
  await red.tap(".dock .variants >> text=3");
  await red.sees("[data-action='play tiptoe T20 3']");
  await red.photograph("tiptoe");
  await red.tap("[data-card=swap]");
  await red.point("red T8");
  await red.point("yellow T10");
  await red.sees("[data-action='play swap T8 yellow T10']");
  await red.sees("#ask", "Uses up your roll.");
  await red.photograph("swap");
});

test("a landing one step away shows over the piece's ring, and over its head", async (t) => {
  const { red } = await mischief(t, "red rear T2 T7 T20 hand:tiptoe / yellow rear front left T40");
  await red.tap("[data-card=tiptoe]");
  let overHeads = 0;
  for (const place of ["T2", "T7", "T20"]) {
    await red.point(`red ${place}`);
    await red.tap(".dock .variants >> text=1");
    await red.sees(`[data-action='play tiptoe ${place} 1']`);
    await red.photograph(`tiptoe-${place}`);
    assert.equal(await red.page.locator(".landing ~ :is(.offered, .chosen)").count(), 0);
    overHeads += await red.page.locator(".landing-over").count();
  }
  assert(overHeads > 0);
});

test("a picked card tells its line, and a piece that is none of its targets says so", async (t) => {
  const { red } = await mischief(t, "red rear front left T20 hand:push / yellow rear front T22 T40");
  await red.tap("[data-card=push]");
  await red.sees("#ask", "An opponent within 3 goes 4 back.");
  const far = red.state?.page.pieces.find(({ place }) => place === "T40");
  assert(far);
  await red.tapCell(far.at[0], far.at[1] - 0.2);
  await red.sees("#ask", "Not a target for Push.");
});

test("an earthquake shows the victims after its first capture too, and a tap on the Nope card answers it", async (t) => {
  const { red, yellow } = await mischief(t, "red rear front T17 T40 hand:quake / yellow rear front T20 T37 hand:nope");
  await red.tap("[data-card=quake]");
  await red.sees(".victim");
  await red.take("play quake");
  await yellow.sees(".victim");
  assert.equal(await yellow.page.locator(".victim").count(), 2);
  await yellow.photograph("quake");
  await yellow.tap("[data-card=nope]");
  await yellow.sees(".hand", "You have no cards.");
  assert.deepEqual(yellow.acts(), ["play nope"]);
});

test("a rival sees which piece gambles, and a menu hides neither the countdown nor the answer", async (t) => {
  const { red, yellow } = await mischief(t, "red rear front T3 T20 hand:gamble / yellow rear front left T30 hand:nope");
  await red.tap("[data-card=gamble]");
  await red.take("play gamble T20");
  await yellow.sees(".chosen");
  await yellow.photograph("gamble");
  await yellow.tap("#menu");
  await yellow.sees("dialog .clock");
  await yellow.photograph("menu");
  await yellow.tap("dialog [data-action='play nope']");
  await yellow.seesNo("[data-card=nope]");
  assert.deepEqual(yellow.acts(), ["play nope"]);
});

test("a card that is being read hides neither a countdown nor what it is for", async (t) => {
  const { red, yellow } = await mischief(t, "red rear front left T20 / yellow rear front left T30 hand:nap");
  await yellow.tap("[data-card=nap]");
  await yellow.sees("#ask", "Wait for your turn.");
  await playUntil([red, yellow], yellow, ".close-up .clock");
  await yellow.sees("#ask", "Ada moves");
  await yellow.photograph("reading");
});

test("a chip chooses its player, a lost turn leaves a mark, and a special square says what it does", async (t) => {
  const { red, yellow } = await mischief(
    t,
    "red rear front left T20 hand:nap / yellow rear front left T30 hand:shield",
  );
  await red.tap("[data-card=nap]");
  await red.tap(".chip.offered");
  await red.sees(".chip[aria-pressed=true]");
  await red.photograph("chip");
  await red.take("play nap yellow");
  await yellow.take("pass");
  await red.sees(".chip .skips");
  await yellow.sees("header .skips");
  const [x, y] = red.kit?.squares[0]?.corners[0] ?? [0, 0];
  await red.tapCell(x + 0.5, y + 0.5);
  await red.sees("#ask", "For whoever lands here by a roll: Draw a card.");
  await red.photograph("skip-and-square");
});

test("rummage promises a full hand one card, and any card can then be discarded", async (t) => {
  const hand = "hand:rummage,nap,nap,shield,alarm";
  const { red, yellow } = await mischief(t, `red rear front left T20 ${hand} / yellow rear front left T30`);
  await red.tap("[data-card=rummage]");
  await red.sees("#ask", "Draw a card. Discard a card.");
  await red.photograph("rummage");
  await red.take("play rummage");
  // Until the host answers, the old hand has a fifth card that can be used too.
  await red.seesNo("[data-action='play rummage']");
  await playUntil([yellow, red], red, ".asked .usable:nth-child(5)");
  await red.tap("[data-card=shield]");
  await red.sees("[data-action='discard shield']");
  assert.doesNotMatch(await red.page.innerText("#ask"), /Not now/);
  await red.photograph("discard");
});

test("names and roles alone, with no pointing, are enough to play", async (t) => {
  const { red } = await sitDown(t, BOMB);
  /** As a screen reader does it: a click that follows no press. @param {RegExp} name */
  const activate = async (name) => {
    await red.ready(".dock");
    await red.page.getByRole("button", { name }).first().dispatchEvent("click");
  };
  await activate(/^Bomb/);
  await activate(/^Play Bomb, 53 from the goal/);
  await red.sees("[aria-live]", "Sends your piece home.");
  await activate(/^Cancel$/);
  await activate(/^Menu$/);
  await activate(/^Pieces$/);
  await red.sees("dialog li", "Ada: 36 from the goal");
  await red.page.keyboard.press("Escape");
  await activate(/^Roll$/);
  await red.sees("[aria-live]", "You rolled");
});

test("a name is text, and a watcher sees no card", async (t) => {
  const name = "<img src=x>&amp;";
  const { link, yellow } = await sitDown(t, BOMB, name);
  assert.equal(await yellow.page.innerText(".chip b"), name);
  const watcher = await Phone.open(t, link);
  await watcher.sees("h1", name);
  assert.equal(await watcher.page.locator(".card, img[src=x]").count(), 0);
  assert.doesNotMatch(JSON.stringify(watcher.state), /bomb|nope/i);
});

test("pieces travel square by square, unless motion is to be reduced", async (t) => {
  const args = duel(`${BOMB} / turn red`).map((word) => (word === "instant" ? "fast" : word));
  const { link } = await serve(t, args);
  const red = await Phone.seated(t, link, "red");
  const yellow = await Phone.seated(t, link, "yellow", "", { reducedMotion: "reduce" });
  for (const { page } of [red, yellow]) {
    await page.evaluate(() => {
      const animate = Element.prototype.animate;
      /** @param {Keyframe[]} frames @param {number} options */
      Element.prototype.animate = function (frames, options) {
        if (this.matches(".piece")) document.body.dataset.stops = String(frames.length - 1);
        return animate.call(this, frames, options);
      };
    });
  }
  await red.take("roll");
  await red.ready('[data-spot="red T3"]');
  const to = red.state?.actions.find((action) => action.startsWith("move T3 "))?.split(" ")[2];
  await red.point("red T3");
  await red.sees(`body[data-stops="${Number(to?.slice(1)) - 3}"]`);
  await yellow.page.waitForSelector(`.piece[data-colour=red][data-place=${to}]`);
  assert.equal(await yellow.page.getAttribute("body", "data-stops"), null);
});

test("the first load is under 450 kB on the wire, and all from the host", async (t) => {
  const { link } = await serve(t, duel(`${BOMB} / turn red`));
  const way = await relay(t, link);
  await Phone.seated(t, link, "yellow");
  const red = await Phone.seated(t, way.link, "red");
  await red.tap("#menu");
  await red.tap("#tab-rules");
  await red.loadsEveryPicture();
  const origins = await red.page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => new URL(name).origin),
  );
  assert.deepEqual([...new Set(origins)], [new URL(way.link).origin]);
  t.diagnostic(`${way.bytes()} bytes`);
  assert(way.bytes() < 450_000);
});

closeBrowser();
