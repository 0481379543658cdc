// Times the static site in Chromium. It asserts nothing: LUDO_SITE=… LUDO_CLI=RELEASE_BUILD node tests/measure.js

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { closeBrowser } from "./phone.js";
import { exported, installed, newcomer, press, staticHost, version } from "./site.js";

/** @import {Phone} from "./phone.js" */

const SLOWED = 4;
const SECONDS_A_GAME = 30;

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1] ?? NaN;

/** @type {(phone: Phone, rate: number) => Promise<unknown>} */
const slow = async ({ page }, rate) =>
  (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });

/** Runs in the page, since Chromium slows no worker. It gives the site's WebAssembly, and the way to its files.
 * @param {string} folder */
async function load(folder) {
  /** @param {string} path */
  const read = async (path) => {
    const { body } = await fetch(`${folder}/${path}.gzip`);
    return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  };
  const wasm = await import(new URL(`${folder}/workers/ludo_web.js`, location.href).href);
  await wasm.default({ module_or_path: await read("workers/ludo_web.wasm") });
  return { wasm, read };
}

test("opening the installed site at a game", async (t) => {
  const host = await staticHost(t);
  const phone = await newcomer(t, host.link);
  await press(phone, "new", "rules", "extreme", "start");
  await phone.ready("[data-action=roll]");
  await installed(phone);
  const times = [];
  for (let run = 0; run < 7; run++) {
    await phone.page.close();
    const tab = await phone.newTab(host.link);
    phone.page = tab.page;
    const isPlayable = () =>
      document.querySelector("[data-action=roll]") &&
      [...document.images].every((it) => it.naturalWidth) &&
      performance.now();
    times.push(Number(await (await tab.page.waitForFunction(isPlayable, null, { polling: 10 })).jsonValue()));
  }
  // Chromium slows neither a worker nor its compiler, so the whole time is multiplied.
  t.diagnostic(
    `${Math.round(median(times))} ms at full speed, and so at most ${Math.round(median(times) * SLOWED)} ms`,
  );
});

test("an expert's decisions", async (t) => {
  const player = readFileSync("tests/program.js", "utf8").replace("export ", "");
  for (const [rules, ...more] of [
    ["classic"],
    ["extreme"],
    ["parchis"],
    ["american"],
    ["extreme", "add-seat", "add-seat"],
  ]) {
    const phone = await newcomer(t, (await staticHost(t)).link);
    await press(phone, "new", "rules", String(rules), ...more, "start");
    const save = (await exported(phone)).replace(/player: .*/g, "player: Computer(Expert),");
    await slow(phone, SLOWED);
    /** @type {number[]} */
    const thoughts = await phone.page.evaluate(`(async () => { ${player}
      const { wasm, read } = await (${load})("${version()}");
      return (await playOut(wasm, read, ${JSON.stringify(save)}, ${SECONDS_A_GAME})).thoughts; })()`);
    const real = thoughts.filter((time) => time > 1);
    t.diagnostic(
      `${[rules, ...more]}: median ${median(real).toFixed()} ms, longest ${Math.max(...real).toFixed()} ms, of ${real.length}`,
    );
  }
});

test("the engine, not slowed", async (t) => {
  const phone = await newcomer(t, (await staticHost(t)).link);
  for (const rules of ["classic", "extreme"]) {
    const shares = [];
    for (let run = 0; run < 5; run++) {
      const flags = ["bench", "--rules", rules, "--seconds", "1", "--json"];
      const native = JSON.parse(execFileSync(String(process.env.LUDO_CLI), flags, { encoding: "utf8" }));
      const seconds = await phone.page.evaluate(`(async () => {
        const { wasm } = await (${load})("${version()}");
        const start = performance.now();
        if (wasm.bench("${rules}", ${native.games}) !== ${native.rolls}) throw new Error("the games differ");
        return (performance.now() - start) / 1000; })()`);
      shares.push(native.seconds / Number(seconds));
    }
    t.diagnostic(`${rules}: ${Math.round(median(shares) * 100)}% of the native speed`);
  }
});

closeBrowser();
