// What a phone talks to: a server, and a relay that can fail. All of it is on loopback.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** @import {AddressInfo, Socket} from "node:net" */
/** @import {TestContext} from "node:test" */

/** Browsers call `localhost` and 127.0.0.1 secure, which would hide what a real phone lacks. */
export const NAME = "phone.test";

/** Windows for answers that no slow machine misses. They close when every phone has let go. */
export const UNHURRIED = ["--ring", "120", "--move-window", "120"];

/** @typedef {{link: string, nextLine: () => Promise<string>, home: string, kill: () => Promise<void>}} Host */

/** Runs `ludo-cli serve` until the test ends, anew or where another left off. @type {(t: TestContext, args: string[], again?: Host) => Promise<Host>} */
export async function serve(t, args, again) {
  const program = process.env.LUDO_CLI;
  if (!program) throw new Error("LUDO_CLI must name the program. `scripts/test --test phones` sees to it.");
  const home = again?.home ?? mkdtempSync(join(tmpdir(), "ludo-"));
  const listen = `127.0.0.1:${again ? new URL(again.link).port : 0}`;
  const child = spawn(program, ["serve", "--listen", listen, "--name", NAME, ...args], {
    env: { ...process.env, LUDO_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(child, "exit");
  const kill = async () => {
    child.kill("SIGKILL");
    await ended;
  };
  t.after(() => kill().then(() => rmSync(home, { recursive: true, force: true })));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  /** What the next line says, after its label. */
  const nextLine = async () => {
    const { value } = await lines.next();
    if (typeof value !== "string") throw new Error(`${program} has ended, and printed no more`);
    return value.replace(/^\w+: /, "").replace("127.0.0.1", NAME);
  };
  return { link: await nextLine(), nextLine, home, kill };
}

/** The path of a rule file with this text, which lasts until the test ends. @param {TestContext} t @param {string} text */
export function ruleFile(t, text) {
  const folder = mkdtempSync(join(tmpdir(), "ludo-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, "house.ron"), text);
  return join(folder, "house.ron");
}

/** Red and yellow at a position of Extreme Ludo. @type {(position: string, ...more: string[]) => string[]} */
export const duel = (position, ...more) => [
  ...["--rules", "extreme", "--seats", "human,-,human,-", "--position", position, "--seed", "1", "--speed", "instant"],
  ...UNHURRIED,
  ...more,
];

/** A way to the host, whose connections can go dead while they look open. @param {TestContext} t @param {string} direct */
export async function relay(t, direct) {
  /** @type {Socket[]} */
  const sockets = [];
  /** @type {Socket[]} */
  const upgraded = [];
  let isDown = false;
  const link = new URL(direct);
  const port = Number(link.port);
  const server = createServer((phone) => {
    if (isDown) return void phone.destroy();
    const table = connect(port, "127.0.0.1");
    phone.pipe(table).pipe(phone);
    phone.on("data", (bytes) => bytes.includes("GET /ws") && upgraded.push(phone, table));
    sockets.push(...[phone, table].map((socket) => socket.on("error", () => socket.destroy())));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    sockets.forEach((socket) => socket.destroy());
    server.close();
  });
  link.port = String(/** @type {AddressInfo} */ (server.address()).port);
  return {
    link: link.href,
    /** All that the host has sent. */
    bytes: () => sockets.filter((_, nth) => nth % 2 === 1).reduce((sum, { bytesRead }) => sum + bytesRead, 0),
    /** Nothing gets through the open WebSockets ever again, and neither end is told. */
    deaden: () => upgraded.forEach((socket) => socket.unpipe().pause()),
    /** Whether new connections are turned away. @param {boolean} down */
    setDown: (down) => (isDown = down),
  };
}
