// Firefox and WebKitGTK each play a stretch at the static site, and at a server's table.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { eventually, firefox, webKit } from "./drivers.js";
import { UNHURRIED, serve } from "./hosts.js";
import { staticHost } from "./site.js";

/** @import {Driver} from "./drivers.js" */

const ROLL = "[data-action=roll]";
const DECISIONS = 20;
const PLAINEST_CHOICE = ".dock .main[data-action], .dock [data-action=pass], #bed-all, [data-item=go-on]";

/** Runs in the page. It gives the middle of what `selector` finds, once that takes a press. @param {string} selector */
function pressable(selector) {
  const target = document.querySelector(selector);
  if (!target || target.ariaDisabled || target.closest(".dock")?.getAnimations().length) return null;
  target.scrollIntoView({ block: "center" });
  const { x, y, width, height } = target.getBoundingClientRect();
  const middle = { x: x + width / 2, y: y + height / 2 };
  return target.contains(document.elementFromPoint(middle.x, middle.y)) ? middle : null;
}

/** @type {(browser: Driver, ...selectors: string[]) => Promise<void>} */
async function click(browser, ...selectors) {
  for (const selector of selectors) {
    await eventually(async () => {
      const middle = await browser.run(`return (${pressable})(arguments[0])`, selector);
      assert(middle, `${selector} cannot be pressed`);
      await browser.click(middle.x, middle.y);
    });
  }
}

/** @type {(browser: Driver, expression: string) => Promise<any>} */
const until = (browser, expression) =>
  eventually(async () => (await browser.run(`return ${expression}`)) || assert.fail(`never ${expression}`));

/** Where every piece stands, once the table asks for something. @param {Driver} browser */
const places = (browser) =>
  until(
    browser,
    `document.querySelector("${PLAINEST_CHOICE}") && !document.querySelector("[aria-disabled]") &&
      [...document.querySelectorAll(".piece")].map(({ dataset }) => dataset.colour + dataset.place).sort().join()`,
  );

/** Plays, and comes back to the same board after a reload. @type {(browser: Driver, picture: string) => Promise<void>} */
async function playAStretch(browser, picture) {
  const start = await places(browser);
  for (let decisions = 0; decisions < DECISIONS; decisions++) await click(browser, PLAINEST_CHOICE);
  // With a roll on offer, nothing goes on by itself.
  await eventually(async () => {
    const other = await browser.run(`return (${pressable})(arguments[0])`, `:is(${PLAINEST_CHOICE}):not(${ROLL})`);
    if (other) await browser.click(other.x, other.y);
    assert(await browser.run(`return (${pressable})(arguments[0])`, ROLL), "no roll comes");
  });
  const reached = await places(browser);
  assert.notEqual(reached, start);
  await until(browser, "[...document.images].every((image) => image.naturalWidth > 0)");
  if (process.env.PICTURES)
    writeFileSync(join(process.env.PICTURES, `${picture}.png`), await browser.screenshot(), "base64");
  const link = await browser.run("return location.href");
  await browser.go("about:blank");
  await browser.go(link);
  assert.equal(await places(browser), reached);
}

for (const [name, open] of Object.entries({ Firefox: firefox, WebKit: webKit })) {
  test(`${name} plays at the static site and at a server's table`, async (t) => {
    const browser = await open(t);
    await browser.go((await staticHost(t)).link);
    const setup = ["new", "rules", "extreme-party", "seat-green", "owl", "start"].map((id) => `[data-item=${id}]`);
    await click(browser, ...setup, "#menu", "[data-item=speed]", "[data-item=speed]", "#close");
    await playAStretch(browser, `${name}-site`);

    const game = ["--rules", "extreme-party", "--seats", "human,easy,medium,-", "--seed", "3", "--speed", "instant"];
    const { link } = await serve(t, [...game, ...UNHURRIED]);
    await browser.go(link.replace(new URL(link).hostname, "127.0.0.1"));
    await click(browser, ".seat[data-colour=red]");
    await playAStretch(browser, `${name}-server`);
  });
}
