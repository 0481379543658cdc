// node play_out.js SAVE…: lets the site's WebAssembly finish each game, and writes it back to its file.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

import { playOut } from "./program.js";
import { SITE, version } from "./site.js";

/** @param {string} path */
const read = async (path) => gunzipSync(readFileSync(join(SITE, version(), `${path}.gzip`)));
const glue = readFileSync(join(SITE, version(), "workers/ludo_web.js"), "utf8");
const wasm = await import(`data:text/javascript,${encodeURIComponent(glue)}`);
await wasm.default({ module_or_path: await read("workers/ludo_web.wasm") });
for (const file of process.argv.slice(2)) {
  writeFileSync(file, (await playOut(wasm, read, readFileSync(file, "utf8"))).save);
}
