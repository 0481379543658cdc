// Every screen in every language, from the smallest phone up, upright and on its side.

import assert from "node:assert/strict";
import { test } from "node:test";

import { SIZES, looker } from "./flaws.js";
import { UNHURRIED, duel, ruleFile, serve } from "./hosts.js";
import { Phone, closeBrowser } from "./phone.js";
import { playUntil } from "./player.js";

/** As wide as a name can be, with no place to break. */
const LONG_NAME = "W".repeat(200);

for (const locale of ["en-GB", "de-DE", "es-ES", "hi-IN", "nb-NO", "tr-TR"]) {
  test(`every screen fits, in ${locale}`, async (t) => {
    /** @type {string[]} */
    const found = [];
    const options = {
      locale,
      reducedMotion: /** @type {const} */ ("reduce"),
      deviceScaleFactor: process.env.PICTURES ? 1.5 : 1,
    };
    const look = looker(locale, found);
    const position =
      "red rear prison T3 T20 hand:bomb,six,extreme_nope / green rear front T9*2 goal hand:queen,thief / " +
      "yellow front T21 T30 T30 hand:shoulder,queen,nope,extreme_nope,rocket / blue rear left T44 L2 / turn red";
    const rules = ["--rules", "extreme", "--seed", "1", "--speed", "instant", ...UNHURRIED];
    const { link, nextLine } = await serve(t, [...rules, "--seats", "human,easy,human,easy", "--position", position]);

    const red = await Phone.open(t, new URL("/#BBBBBB", link).href, options);
    await look(red, "finding", "#finding");
    assert.equal(await red.page.getAttribute("html", "lang"), locale.slice(0, 2));
    await red.page.goto(link);
    await red.sit("red", "Ada");
    await look(red, "waiting", "#waiting");
    await look(await Phone.open(t, await nextLine().then(nextLine), options), "owner", ".roster");
    const yellow = await Phone.open(t, link, options);
    await look(yellow, "joining", "#joining");
    await yellow.tap("#read-rules");
    await look(yellow, "door-rules", ".lines");
    await yellow.tap("#close");
    await yellow.sit("yellow", "Maximiliana Ødegård");
    await look(red, "turn", "[data-action=roll]");
    await red.tap("#react");
    await look(red, "tray", ".tray");
    await red.tap("#react");
    await red.tap("[data-card=six]");
    await look(red, "reading", ".close-up");
    await red.tap("#trade");
    await red.tap("[data-card=six]");
    await look(red, "trade", ".dock .main:disabled");
    await red.tap(".dock .small");
    await red.tap("[data-card=bomb]");
    await look(red, "aim", ".area");
    await red.take("play bomb T20");
    await look(yellow, "answer", ".ring");
    await yellow.take("play nope");
    await look(red, "noped", ".stamp");
    await red.take("pass");
    await red.take("roll");
    await look(red, "move", ".trail");
    await red.tap("#menu");
    await look(red, "log", ".lines li");
    await red.tap("#tab-seats");
    await look(red, "seats", ".roster");
    await red.tap("#give-up");
    await look(red, "question", ".question");
    await red.tap("#cancel");
    await red.tap("#menu");
    await red.tap("#tab-rules");
    await look(red, "rules", ".card-rule");
    await red.tap("#tab-settings");
    await look(red, "settings", ".switch");
    await red.tap("#close");
    await playUntil([red, yellow], yellow, "[data-action=roll]");
    await yellow.tap("[data-card=rocket]");
    await yellow.point("yellow T30");
    await look(yellow, "tower", ".variants");
    await look(await Phone.open(t, link, options), "watching", ".board");
    await red.newTab();
    await look(red, "replaced", "#replaced");

    const ending =
      "red goal goal goal L5 / green yard yard T20 goal / yellow yard T30 goal goal / blue yard yard yard T3 / turn red";
    const end = await serve(t, [
      "--seed",
      "1",
      "--speed",
      "instant",
      "--seats",
      "human,easy,easy,easy",
      "--position",
      ending,
    ]);
    await red.page.goto(end.link);
    await red.sit("red", "Ada");
    await look(red, "classic", "[data-action=roll]");
    await playUntil([red], red, ".result");
    await look(red, "result", ".result");
    await red.page.goto((await serve(t, [])).link);
    await look(red, "lobby", "#lobby");
    for (const list of ["rules", "seat-green"]) {
      await red.tap(`#${list}`);
      await look(red, `choose-${list}`, "dialog .option");
      await red.tap("#close");
    }
    await red.tap("#make");
    await red.tap(".toggle");
    await look(red, "made", ".roster");
    assert.deepEqual(found, []);
  });
}

test("every screen fits with six at the table", async (t) => {
  /** @type {string[]} */
  const found = [];
  const look = looker("six", found);
  const still = { reducedMotion: /** @type {const} */ ("reduce"), deviceScaleFactor: process.env.PICTURES ? 1.5 : 1 };
  const position =
    "red rear T3 T3 T48 hand:bomb,thief,rocket / green front T5 T19 L2 hand:six,nope / " +
    "yellow left prison T7 T21 hand:hop,queen / blue hall1 T44 T23 goal hand:suction / " +
    "purple rear front T70 prison hand:six / orange rear left hall2 T69 hand:hop,bomb,shoulder / turn red";
  const game = ["--rules", "extreme", "--seed", "1", "--speed", "instant", ...UNHURRIED, "--position", position];
  const { link } = await serve(t, [...game, "--seats", "human,easy,fox,easy,human,human"]);
  const red = await Phone.open(t, link, still);
  await look(red, "joining", "#joining");
  await red.sit("red", "Ada");
  await look(red, "waiting", "#waiting");
  const purple = await Phone.seated(t, link, "purple", "Maximiliana Ødegård", still);
  await Phone.seated(t, link, "orange", "Bo", still);
  await look(red, "turn", "[data-action=roll]");
  await red.tap("[data-card=thief]");
  await look(red, "thief", ".chip.offered");
  await red.tap("[data-card=bomb]");
  await red.point("red T3");
  await look(red, "aim", ".area");
  await red.take("play bomb T3");
  await look(purple, "answer", ".ring");
  await look(await Phone.open(t, link, still), "watching", ".board");

  const ending = "red L5 / green T20 / yellow T30 / blue T3 / purple yard / orange T70 / turn red";
  const onePiece = ["--rules", ruleFile(t, "(pieces: 1)"), "--seed", "1", "--speed", "instant", "--position", ending];
  await red.page.goto((await serve(t, [...onePiece, "--seats", "human,easy,easy,easy,easy,easy"])).link);
  await red.sit("red", "Ada");
  await playUntil([red], red, ".result");
  await look(red, "result", ".result");

  await red.page.goto((await serve(t, [])).link);
  await red.tap("#add-seat");
  await red.tap("#add-seat");
  await look(red, "lobby", "#seat-orange");
  await red.tap("#make");
  await red.tap(".toggle");
  await look(red, "made", ".roster");
  assert.deepEqual(found, []);
});

test("the longest names and a long recap break no screen", async (t) => {
  /** @type {string[]} */
  const found = [];
  const look = looker("long", found);
  const still = { reducedMotion: /** @type {const} */ ("reduce") };
  const position = "red rear front T10 T20 hand:bomb / yellow rear T5 T21 T30 hand:hop,six / turn red";
  const { link, nextLine } = await serve(t, duel(position));
  const red = await Phone.seated(t, link, "red", LONG_NAME, still);
  await look(red, "waiting", "#waiting");
  const owner = await Phone.open(t, await nextLine().then(nextLine), still);
  await look(owner, "owner", ".roster");
  await owner.tap(".roster .button");
  await look(owner, "question", ".question");
  const yellow = await Phone.seated(t, link, "yellow", LONG_NAME, still);
  await look(yellow, "turn", ".board");
  await red.tap("[data-card=bomb]");
  await red.point("red T20");
  await red.take("play bomb T20");
  await look(yellow, "threat", ".ring");
  await playUntil([red, yellow], yellow, ".table:has(.recap) [data-action=roll]");
  await look(yellow, "recap", ".recap");
  for (const size of SIZES) {
    await yellow.page.setViewportSize(size);
    for (const selector of ["#react", "h1", "#ask", ".held", "[data-action=roll]"]) {
      const isCovered = await yellow.page.evaluate(
        ({ x, y }) => document.elementFromPoint(x, y)?.closest(".recap") !== null,
        await yellow.middleOf(selector),
      );
      if (isCovered) found.push(`the recap covers ${selector} at ${size.width}`);
    }
  }
  await yellow.page.goto("about:blank");
  await look(red, "away", "[data-stand-in]");
  await red.tap("[data-stand-in]");
  await playUntil([red], red, "[data-action=roll]");
  await yellow.page.goto(link);
  await look(yellow, "report", ".recap");
  assert.deepEqual(found, []);
});

closeBrowser();
