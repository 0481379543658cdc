// The door and the lobby, as somebody meets them who has never played.

import assert from "node:assert/strict";
import { test } from "node:test";

import { duel, serve } from "./hosts.js";
import { Phone, closeBrowser } from "./phone.js";

const TABLE = duel("red rear front T3 T20 hand:bomb / yellow rear front left T30 hand:hop,nope / turn red");

/** @param {Phone} phone */
const goBack = (phone) => phone.page.evaluate(() => history.back());

test("the rules can be read at the door, and Back closes every sheet and keeps the table", async (t) => {
  const { link } = await serve(t, TABLE);
  const red = await Phone.open(t, link);
  await red.page.fill("#name", "Ada");
  await red.tap("#read-rules");
  await red.sees("dialog .card-rule", "Bomb");
  await goBack(red);
  await red.seesNo("dialog[open]");
  assert.equal(await red.page.inputValue("#name"), "Ada");
  await red.sit("red", "Ada");
  await Phone.seated(t, link, "yellow");

  for (const taps of [["#menu"], ["#menu", "#tab-seats", "#give-up"], ["#react"], ["#menu", "#close", "#menu"]]) {
    for (const selector of taps) await red.tap(selector);
    await red.page.waitForFunction(() => history.state === "sheet");
    await goBack(red);
    await red.seesNo("dialog[open], .tray");
    await red.sees("[data-action=roll]");
  }
  // A sheet that a button or a reload has closed leaves nothing to go back through.
  await red.tap("#menu");
  await red.page.reload();
  await red.tap("#menu");
  await red.tap("#close");
  await red.page.waitForFunction(() => history.state === null);
  await goBack(red);
  await red.page.waitForURL("about:blank");
});

test("a name may be as long as in the window", async (t) => {
  const { link } = await serve(t, TABLE);
  const red = await Phone.open(t, link);
  await red.tap("#name");
  await red.page.keyboard.insertText("å".repeat(300));
  await red.tap(".seat[data-colour=red]");
  await red.until(({ seats }) => seats[0]?.name === "å".repeat(200));
});

test("the lobby begins with the server's rules and timer, and either can be changed", async (t) => {
  const { link } = await serve(t, ["--rules", "mischief", "--turn-timer", "600", "--ring", "7"]);
  const maker = await Phone.open(t, link);
  await maker.sees("#rules", /Mischief.*Our second deck.*About \d+ min for 4 players/);
  await maker.sees("#timer", "600 s");
  await maker.sees("#lobby", "7 s to answer a card");
  await maker.tap("#read-rules");
  await maker.sees("dialog .card-rule", "Tiptoe");
  await maker.tap("#close");
  await maker.tap("#make");
  await maker.sees(".made", "Mischief");

  await maker.choose("#rules", "teams");
  await maker.choose("#seat-blue", "-");
  await maker.sees("[role=alert]", "needs 4 players");
  await maker.sees("#make:disabled");
  await maker.choose("#rules", "quick");
  await maker.choose("#timer", "0");
  await maker.tap("#make");
  await maker.sees(".made", "Quick Ludo");
  assert.deepEqual(
    maker.sent.filter(({ type }) => type === "make"),
    [
      { type: "make", rules: "mischief", seats: "human,medium,human,medium" },
      { type: "make", rules: "quick", seats: "human,medium,human,-", timer: 0 },
    ],
  );

  await Phone.seated(t, await maker.sharedLink(".made:has-text('Quick Ludo')"), "red", "Ada");
  await maker.sees(".made", /Quick Ludo.*Waiting for players · .*\d:\d\d.*Ada.*Computer.*Free seat/);
  await maker.photograph("lobby-tables");
});

test("one tap shares a link: by the phone's own sheet, by the clipboard, or by hand", async (t) => {
  const maker = await Phone.open(t, (await serve(t, [])).link);
  await maker.tap("#make");
  const link = await maker.sharedLink(".made");
  assert.equal(await maker.page.evaluate(() => isSecureContext), false);
  await maker.tap(".share");
  await maker.sees("#notice", "copied");
  await maker.page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await maker.page.keyboard.press("Control+V");
  assert.equal(await maker.page.inputValue("textarea"), link);

  await maker.page.evaluate(() => (document.execCommand = () => false));
  await maker.tap(".share");
  assert.equal(await maker.page.inputValue("dialog input"), link);
  await maker.tap("#close");

  await maker.page.evaluate(() => (navigator.share = async (data) => void (document.body.dataset.shared = data?.url)));
  await maker.tap(".share");
  await maker.sees(`body[data-shared="${link}"]`);
});

test("a Norwegian lobby has no line of the English one", async (t) => {
  const { link } = await serve(t, ["--turn-timer", "33", "--ring", "5", "--rules", "extreme"]);
  /** @param {string} locale */
  const lines = async (locale) => {
    const maker = await Phone.open(t, link, { locale });
    await maker.tap("#make");
    await maker.tap(".toggle");
    await maker.sees(".roster");
    const texts = [await maker.page.innerText("main")];
    for (const opener of ["#rules", "#seat-red", "#timer", "#read-rules"]) {
      await maker.tap(opener);
      await maker.sees("dialog :is(.option, .lines)");
      texts.push(await maker.page.innerText("dialog"));
      await maker.tap("#close");
    }
    return texts.flatMap((text) => text.split("\n")).filter((line) => /\p{L}{3}/u.test(line));
  };
  const english = await lines("en-GB");
  const shared = (await lines("nb-NO")).filter((line) => english.includes(line));
  t.diagnostic([...new Set(shared)].join(" | "));
  // Some games and cards have one name in every language.
  assert.deepEqual(
    shared.filter((line) => line.split(" ").length > 2),
    [],
  );
});

closeBrowser();
