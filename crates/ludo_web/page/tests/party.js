// Phones at the real window's table. `tests/tests/phones.rs` opens the window, and passes on its link.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { NAME } from "./hosts.js";
import { Phone, closeBrowser } from "./phone.js";
import { assertSameEnd, playToTheEnd } from "./player.js";

const [link = "", home = "", trouble = "", ...colours] = process.argv.slice(2);
/** Tells the test that runs the window how far the phones have come. @param {string} name */
const signal = (name) => writeFileSync(join(home, name), "");
const TAPS_BEFORE_GOING = 45;
const GUESTS = [
  { name: "Ada", locale: "en-GB", viewport: { width: 390, height: 720 } },
  { name: "Bjørn", locale: "nb-NO", viewport: { width: 320, height: 568 } },
  { name: "Çağla", locale: "tr-TR", viewport: { width: 667, height: 340 } },
];

test("phones play to the end, and are reloaded and frozen on the way", async (t) => {
  /** @type {Phone[]} */
  const phones = [];
  for (const [nth, { name, ...options }] of GUESTS.slice(0, colours.length).entries()) {
    phones.push(await Phone.seated(t, link.replace("127.0.0.1", NAME), colours[nth] ?? "", name, options));
  }
  signal("all have sat");
  let [reloads, freezes] = [0, 0];
  /** @type {(phone: Phone, nth: number, taps: number) => Promise<void>} */
  const meddle = async (phone, nth, taps) => {
    if (taps % 15 === 0) await phone.photograph(`party-${nth}-${taps}`);
    if (taps % 70 === 10 + nth) {
      await phone.page.reload();
      reloads++;
    } else if (taps % 150 === 30 + 20 * nth && (!leaver || taps < TAPS_BEFORE_GOING)) {
      const [wake, other] = [await phone.freeze(), phones[(nth + 1) % phones.length]];
      await other?.until((state) => state.volatile.asleep.some((colour) => colour === colours[nth]));
      await wake();
      freezes++;
    }
  };
  const leaver = trouble === "one goes" ? phones.at(-1) : undefined;
  /** @type {(phone: Phone, nth: number) => Promise<void>} */
  const play = async (phone, nth) => {
    await playToTheEnd(
      phone,
      nth + 1,
      async (taps) => {
        if (phone.state?.seats.some((seat) => seat.stand_in)) signal("a computer stands in");
        await meddle(phone, nth, taps);
      },
      phone === leaver ? TAPS_BEFORE_GOING : undefined,
    );
    if (phone === leaver) await phone.page.goto("about:blank");
  };
  await Promise.all(phones.map(play));
  await assertSameEnd(phones.filter((phone) => phone !== leaver));
  t.diagnostic(`${phones.flatMap((phone) => phone.acts()).length} actions, ${reloads} reloads, ${freezes} freezes`);
});

closeBrowser();
