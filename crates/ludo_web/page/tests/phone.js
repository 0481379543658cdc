// A phone: Chromium with touch and a small screen, used as a player would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { chromium } from "playwright-core";

import { NAME } from "./hosts.js";

/** @import {TestContext} from "node:test" */
/** @import {Browser, BrowserContextOptions, Page} from "playwright-core" */
/** @import {PageKit, State} from "../site/types.js" */

const PATIENCE_MS = 60_000;

/** @type {Promise<Browser> | undefined} */
let browser;

const launch = () =>
  chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      `--host-resolver-rules=MAP ${NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
      "--disable-gpu",
    ],
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });

/** The last line of each file of tests. */
export const closeBrowser = () => test("the browser closes", async () => (await browser)?.close());

export class Phone {
  /** The last that the host has sent. @type {State | undefined} */
  state;
  /** @type {PageKit | undefined} */
  kit;
  /** Every request but the heartbeat's. @type {{type: string, action?: string}[]} */
  sent = [];

  /** @param {Page} page @param {string[]} faults */
  constructor(page, faults) {
    this.page = page;
    this.faults = faults;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    page.on(
      "response",
      (response) => response.status() >= 400 && faults.push(`${response.status()} ${response.url()}`),
    );
    page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => !payload.includes("pong") && this.sent.push(JSON.parse(String(payload))));
      socket.on("framereceived", ({ payload }) => {
        const reply = JSON.parse(String(payload));
        if (reply.type === "state") this.state = reply;
        if (reply.type === "kit") this.kit = reply.page;
      });
    });
  }

  /** A new phone at `link`. The test fails if its page throws, breaks its policy or asks for what is not there.
   * @type {(t: TestContext, link: string, options?: BrowserContextOptions) => Promise<Phone>} */
  static async open(t, link, options) {
    const usual = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true, locale: "en-GB" };
    const context = await (await (browser ??= launch())).newContext({ ...usual, ...options });
    const phone = new Phone(await context.newPage(), []);
    t.after(async () => {
      await context.close();
      assert.deepEqual(phone.faults, []);
    });
    await phone.page.goto(link);
    return phone;
  }

  /** @type {(t: TestContext, link: string, colour: string, name?: string, options?: BrowserContextOptions) => Promise<Phone>} */
  static async seated(t, link, colour, name = "", options = {}) {
    const phone = await Phone.open(t, link, options);
    await phone.sit(colour, name);
    return phone;
  }

  /** @param {string} colour @param {string} name */
  async sit(colour, name) {
    await this.page.fill("#name", name);
    await this.tap(`.seat[data-colour=${colour}]`);
    await this.sees(`main[data-colour=${colour}]`);
  }

  /** Another tab of the same browser. */
  async newTab(link = this.page.url()) {
    const tab = new Phone(await this.page.context().newPage(), this.faults);
    await tab.page.goto(link);
    return tab;
  }

  /** @param {string} selector @param {string | RegExp} [hasText] */
  sees(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor();
  }

  /** @param {string} selector */
  seesNo(selector) {
    return this.page.locator(selector).first().waitFor({ state: "detached" });
  }

  /** Waits until `selector` is there, and the buttons have faded in. @param {string} selector */
  async ready(selector) {
    await this.sees(selector);
    await this.page.evaluate(() =>
      Promise.allSettled(
        document
          .querySelector(".dock")
          ?.getAnimations()
          .map(({ finished }) => finished) ?? [],
      ),
    );
    return this.page.locator(selector).first();
  }

  /** @param {string} selector */
  async tap(selector) {
    await (await this.ready(selector)).tap();
  }

  /** @param {string} action */
  take(action) {
    return this.tap(`[data-action="${action}"]`);
  }

  /** Taps the board, so many pixels to the right of a spot. @param {string} id */
  async point(id, miss = 0) {
    const { x, y } = await this.middleOf(`[data-spot="${id}"]`);
    await this.page.touchscreen.tap(x + miss, y);
  }

  /** @param {string} selector */
  async middleOf(selector) {
    const box = await (await this.ready(selector)).boundingBox();
    assert(box);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Taps the board, so many cells from its top left. @param {number} x @param {number} y */
  async tapCell(x, y) {
    const field = await (await this.ready(".field")).boundingBox();
    assert(field && this.kit);
    const cell = field.width / this.kit.side;
    await this.page.touchscreen.tap(field.x + x * cell, field.y + y * cell);
  }

  /** Rests a finger on a point of the screen until `selector` is there, and lifts it.
   * @type {(point: {x: number, y: number}, selector: string) => Promise<void>} */
  async hold(point, selector) {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    // The page's own timers are in order, so this one ends after the one that tells a hold from a tap.
    await this.page.evaluate(() => new Promise((resolve) => window.setTimeout(resolve, 400)));
    await this.sees(selector);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
  }

  /** Chooses `value` from the list that a button of the lobby opens. @param {string} selector @param {string} value */
  async choose(selector, value) {
    await this.tap(selector);
    await this.tap(`dialog [data-value="${value}"]`);
    await this.seesNo("dialog[open]");
  }

  /** The link that a button would share. @param {string} within */
  async sharedLink(within) {
    return (await this.page.getAttribute(`${within} .share`, "data-link")) ?? "";
  }

  /** Stops the page's scripts and timers, as a lock screen does, and gives the way to start them again. */
  async freeze() {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Debugger.enable");
    await session.send("Debugger.pause");
    return () => session.detach();
  }

  /** Waits until the host's last state `holds`. @param {(state: State) => boolean} holds */
  async until(holds) {
    const end = Date.now() + PATIENCE_MS;
    while (!this.state || !holds(this.state)) {
      assert(Date.now() < end, `never ${holds}`);
      await setTimeout(50);
    }
  }

  /** The actions that it has sent. */
  acts() {
    return this.sent.flatMap(({ action }) => action ?? []);
  }

  /** Where the board shows the pieces of `colour`. @param {string} colour */
  async places(colour) {
    const pieces = this.page.locator(`.piece[data-colour=${colour}]`);
    return (await pieces.evaluateAll((all) => all.map((piece) => piece.dataset.place))).sort();
  }

  /** Waits for the fonts and the pictures, also those that would come only with scrolling. */
  async loadsEveryPicture() {
    await this.page.waitForFunction(() => {
      for (const image of document.images) image.loading = "eager";
      return [...document.images].every((image) => image.complete) && document.fonts.status === "loaded";
    });
  }

  /** Keeps a picture, if PICTURES names a folder. @param {string} name */
  async photograph(name) {
    if (process.env.PICTURES) await this.page.screenshot({ path: join(process.env.PICTURES, `${name}.png`) });
  }
}
