// Whole games against `ludo-cli serve`.

import assert from "node:assert/strict";
import { test } from "node:test";

import { UNHURRIED, ruleFile, serve } from "./hosts.js";
import { Phone, closeBrowser } from "./phone.js";
import { assertSameEnd, playToTheEnd } from "./player.js";

const QUICKLY = ["--speed", "instant", "--seed", "3", ...UNHURRIED];
const STILL = { reducedMotion: /** @type {const} */ ("reduce") };

test("two phones play Extreme Ludo from the deal to a rematch, reloading as they go", async (t) => {
  const { link } = await serve(t, ["--rules", "extreme-party", "--seats", "human,-,human,-", ...QUICKLY]);
  const red = await Phone.seated(t, link, "red", "Ada", { ...STILL, viewport: { width: 320, height: 568 } });
  const yellow = await Phone.seated(t, link, "yellow", "Can", {
    ...STILL,
    viewport: { width: 667, height: 340 },
    locale: "tr",
  });
  assert.equal(await red.page.evaluate(() => isSecureContext), false);

  await Promise.all(
    [red, yellow].map((phone, nth) =>
      playToTheEnd(phone, nth + 1, async (taps) => taps % 60 === 0 && phone.page.reload()),
    ),
  );
  await assertSameEnd([red, yellow]);
  const verbs = new Set([...red.acts(), ...yellow.acts()].map((action) => action.split(" ")[0]));
  t.diagnostic(`${red.acts().length + yellow.acts().length} actions: ${[...verbs]}`);
  for (const verb of ["roll", "move", "pass", "play"]) assert(verbs.has(verb), verb);

  await red.tap("#rematch");
  await yellow.sees("#asked", "Ada");
  await yellow.tap("#rematch");
  await red.sees(".dock");
});

test("five finish Extreme Ludo, three of them on phones", async (t) => {
  const rules = ruleFile(t, '(base: "extreme-party", pieces: 2, pieces_to_finish: 1)');
  const { link } = await serve(t, ["--rules", rules, "--seats", "human,medium,human,easy,human", ...QUICKLY]);
  /** @type {Phone[]} */
  const phones = [];
  for (const [colour, locale] of Object.entries({ red: "de", yellow: "es", purple: "hi" })) {
    phones.push(await Phone.seated(t, link, colour, "", { ...STILL, locale, viewport: { width: 320, height: 568 } }));
  }
  await Promise.all(phones.map((phone, nth) => playToTheEnd(phone, nth + 1)));
  await assertSameEnd(phones);
});

for (const rules of ["classic", "blocks", "danish", "indian", "norwegian", "quick"]) {
  test(`a phone plays the end of a game of ${rules}`, async (t) => {
    const position = "red T44 T47 L2 L3 / yellow yard yard T17 T20 / turn red";
    const { link } = await serve(t, [
      "--rules",
      rules,
      "--seats",
      "human,-,easy,-",
      "--position",
      position,
      ...QUICKLY,
    ]);
    const red = await Phone.seated(t, link, "red", "", STILL);
    await playToTheEnd(red, 1);
    await assertSameEnd([red]);
  });
}

const WORLD = {
  german: "red T33 T36 L3 L4 / green yard yard yard T12 / yellow yard yard T17 T22 / blue yard yard yard yard",
  parchis: "red T58 T61 L4 goal / green yard yard yard T20 / yellow yard yard T37 T40 / blue yard yard yard yard",
  american: "red T52 T52 L4 goal / green yard yard yard T20 / yellow yard yard T37 T40 / blue yard yard yard yard",
  "two-dice": "red T34 T41 L2 goal / green yard yard yard T15 / yellow yard yard T27 T30 / blue yard yard yard yard",
  teams: "red T47 goal goal goal / green yard yard yard T15 / yellow T17 T20 goal goal / blue yard yard yard yard",
  mischief:
    "red T36 T40 T47 goal hand:swap,tiptoe,rummage,gamble / green rear front left T38 / yellow rear front left T30 / blue rear front left right",
  "gold-rush":
    "red yard T1 T20 hand:banana,shell,revenge coins:11 / green yard yard T15 coins:12 / yellow yard T18 T30 coins:2 / blue yard yard T40 / round 22 red new / traps T5:banana",
};

for (const [rules, pieces] of Object.entries(WORLD)) {
  test(`a phone plays the end of a game of ${rules}`, async (t) => {
    const game = ["--rules", rules, "--seats", "human,easy,easy,easy", "--position", `${pieces} / turn red`];
    const red = await Phone.seated(t, (await serve(t, [...game, ...QUICKLY])).link, "red", "", STILL);
    await playToTheEnd(red, 1, async (taps) => taps < 6 && red.photograph(`${rules}-${taps}`));
    await assertSameEnd([red]);
  });
}

closeBrowser();
