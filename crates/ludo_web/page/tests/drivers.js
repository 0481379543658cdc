// Firefox and WebKitGTK, each driven by its own protocol. Neither is let out beyond this machine.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

/** @import {AddressInfo} from "node:net" */
/** @import {TestContext} from "node:test" */

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} go
 * @property {(script: string, ...args: unknown[]) => Promise<any>} run The script is a function's body.
 * @property {(x: number, y: number) => Promise<unknown>} click
 * @property {() => Promise<string>} screenshot A PNG file in Base64.
 */

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** Tries for a minute. @type {<T>(attempt: () => Promise<T>) => Promise<T>} */
export async function eventually(attempt) {
  for (const end = Date.now() + 60_000; ; await setTimeout(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** Runs a program with a home of its own, until the test ends. @type {(t: TestContext, command: (home: string) => string[]) => void} */
function launch(t, command) {
  const home = mkdtempSync(join(tmpdir(), "ludo-"));
  const [program = "", ...args] = command(home);
  const env = { PATH: process.env.PATH, HOME: home, LANG: "en_GB.UTF-8", NO_AT_BRIDGE: "1" };
  const child = spawn(program, args, { env, stdio: "ignore", detached: true });
  t.after(async () => {
    process.kill(-Number(child.pid));
    await once(child, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 20 });
  });
}

/** @type {(x: number, y: number) => object} */
const clickAt = (x, y) => ({
  actions: [
    {
      type: "pointer",
      id: "mouse",
      actions: [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ],
    },
  ],
});

/** @type {(t: TestContext) => Promise<Driver>} */
export async function webKit(t) {
  const port = await freePort();
  launch(t, () => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`]);
  /** @type {(path: string, body?: object) => Promise<any>} */
  const call = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await eventually(() => call("/status"));
  const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  return {
    go: (url) => call(`${session}/url`, { url }),
    run: (script, ...args) => call(`${session}/execute/sync`, { script, args }),
    click: (x, y) => call(`${session}/actions`, clickAt(x, y)),
    screenshot: () => call(`${session}/screenshot`),
  };
}

/** It speaks Marionette: JSON, each message after its length in bytes and a colon. @type {(t: TestContext) => Promise<Driver>} */
export async function firefox(t) {
  const port = await freePort();
  launch(t, (home) => {
    const settings = { "marionette.port": port, "network.dns.forceResolve": "127.0.0.1", "network.proxy.type": 0 };
    const lines = Object.entries(settings).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
    writeFileSync(join(home, "user.js"), lines.join(""));
    return ["firefox", "--headless", "--marionette", "--no-remote", "--profile", home];
  });
  const socket = await eventually(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    return socket.on("error", String);
  });
  t.after(() => void socket.destroy());
  const chunks = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  const receive = async () => {
    for (;;) {
      const start = unread.indexOf(":") + 1;
      const end = start + Number(unread.subarray(0, start - 1));
      if (start > 0 && unread.length >= end) {
        const message = JSON.parse(String(unread.subarray(start, end)));
        unread = unread.subarray(end);
        return message;
      }
      unread = Buffer.concat([unread, (await chunks.next()).value]);
    }
  };
  /** @type {(command: string, parameters: object) => Promise<any>} */
  const call = async (command, parameters) => {
    const text = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${command}: ${error.message}`);
    return result.value;
  };
  await receive();
  await call("NewSession", {});
  return {
    go: (url) => call("Navigate", { url }),
    run: (script, ...args) => call("ExecuteScript", { script, args }),
    click: (x, y) => call("PerformActions", clickAt(x, y)),
    screenshot: () => call("TakeScreenshot", { full: false }),
  };
}
