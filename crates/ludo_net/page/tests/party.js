// Phones at the real window's table. `tests/tests/phones.rs` opens the window, and passes on its link.

import { writeFileSync } from "node:fs";
import { test } from "node:test";

import { NAME } from "./hosts.js";
import { Phone, closeBrowser } from "./phone.js";
import { assertSameEnd, playToTheEnd } from "./player.js";

const [link = "", allHaveSat = "", ...colours] = process.argv.slice(2);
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
  writeFileSync(allHaveSat, "");
  let [reloads, freezes] = [0, 0];
  /** @type {(phone: Phone, nth: number, taps: number) => Promise<void>} */
  const meddle = async (phone, nth, taps) => {
    if (taps % 15 === 0) await phone.photograph(`party-${nth}-${taps}`);
    if (taps % 70 === 10 + nth) {
      await phone.page.reload();
      reloads++;
    } else if (taps % 150 === 30 + 20 * nth) {
      const [wake, other] = [await phone.freeze(), phones[(nth + 1) % phones.length]];
      await other?.until((state) => state.volatile.asleep.some((colour) => colour === colours[nth]));
      await wake();
      freezes++;
    }
  };
  await Promise.all(phones.map((phone, nth) => playToTheEnd(phone, nth + 1, (taps) => meddle(phone, nth, taps))));
  await assertSameEnd(phones);
  t.diagnostic(`${phones.flatMap((phone) => phone.acts()).length} actions, ${reloads} reloads, ${freezes} freezes`);
});

closeBrowser();
