// The static site, on the plainest of hosts, and a phone that plays there.

import { once } from "node:events";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { Phone } from "./phone.js";

/** @import {AddressInfo} from "node:net" */
/** @import {TestContext} from "node:test" */
/** @import {BrowserContextOptions} from "playwright-core" */

export const SITE = process.env.LUDO_SITE ?? "LUDO_SITE must name the built site";
/** The name of the folder that has nearly all its files. */
export const version = () => readdirSync(SITE).find((name) => name.startsWith("v-")) ?? "";
const PATH = "/some/where/";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves the site under a sub-path, with no compression, until the test ends.
 * @param {Pick<TestContext, "after">} t */
export async function staticHost(t) {
  const host = {
    link: "",
    /** The paths of the files that have been sent. @type {string[]} */
    sent: [],
    bytes: 0,
    isDown: false,
    /** The same files go by another version's name once this is changed, and the old name leads nowhere. */
    version: version(),
  };
  const server = createServer((request, response) => {
    if (host.isDown) return void request.destroy();
    const path = new URL(request.url ?? "", host.link).pathname;
    const file = join(SITE, path.slice(PATH.length).replace(host.version, version()) || "index.html");
    const isOld = host.version !== version() && path.includes(version());
    if (!path.startsWith(PATH) || isOld || !existsSync(file)) return void response.writeHead(404).end();
    const type = TYPES[extname(file)];
    const stored = readFileSync(file);
    const body = type ? Buffer.from(String(stored).replaceAll(version(), host.version)) : stored;
    // GitHub Pages lets a browser keep every file for ten minutes.
    const headers = { "content-type": type ?? "application/octet-stream", "cache-control": "max-age=600" };
    response.writeHead(200, headers).end(body);
    host.sent.push(path);
  });
  server.on("connection", (socket) => {
    const write = socket.write.bind(socket);
    socket.write = (/** @type {Buffer} */ bytes, /** @type {never[]} */ ...rest) => {
      host.bytes += bytes.length;
      return write(bytes, ...rest);
    };
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => void server.close().closeAllConnections());
  host.link = `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}${PATH}`;
  return host;
}

/** A phone at the front page. @type {(t: TestContext, link: string, options?: BrowserContextOptions) => Promise<Phone>} */
export async function newcomer(t, link, options) {
  const phone = await Phone.open(t, link, { reducedMotion: "reduce", ...options });
  await phone.sees("#front");
  return phone;
}

/** Taps these items, one after another. @type {(phone: Phone, ...items: string[]) => Promise<void>} */
export async function press(phone, ...items) {
  for (const item of items) await phone.tap(`[data-item="${item}"]`);
}

/** Hands a file to the front page. @type {(phone: Phone, name: string, contents: string | Buffer) => Promise<void>} */
export async function openFile(phone, name, contents) {
  const [chooser] = await Promise.all([phone.page.waitForEvent("filechooser"), press(phone, "open")]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
}

/** The text of the save of the game on the table. @param {Phone} phone */
export async function exported(phone) {
  await phone.tap("#menu");
  const [download] = await Promise.all([phone.page.waitForEvent("download"), press(phone, "export")]);
  await phone.tap("#close");
  return readFileSync(await download.path(), "utf8");
}

/** At the table, turns every animation off. @param {Phone} phone */
export async function hurry(phone) {
  await phone.tap("#menu");
  for (const speed of ["Fast", "Instant"]) {
    await press(phone, "speed");
    await phone.sees("[data-item=speed]", speed);
  }
  await phone.tap("#close");
}

/** Waits until the site is stored on the device, with so many of its networks. @param {Phone} phone */
export async function installed(phone, networks = 0) {
  const countNetworks = async () => {
    await navigator.serviceWorker.ready;
    const [name = ""] = await caches.keys();
    return (await (await caches.open(name)).keys()).filter(({ url }) => url.includes(".net")).length;
  };
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  while ((await phone.page.evaluate(countNetworks)) < networks) await phone.page.waitForTimeout(100);
}
