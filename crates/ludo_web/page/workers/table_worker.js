// The worker that stands where a server would: it gives the host its time and its files, and stores before it tells.

import init, { WasmHost, language_file, picture } from "./ludo_web.js";
import { Storage } from "./storage.js";

/** @import {FromWorker, ToWorker, WorkerReply} from "./messages.js" */

const FETCH_MS = 15_000;
/** Files with such names are the site's, and all others are stored. */
const SITE_FILES = "assets/";

/** The site's large files are packed by us, so that they are small on a host that compresses nothing.
 * @type {(path: string, signal?: AbortSignal) => Promise<Response>} */
async function fetchPacked(path, signal) {
  const { ok, body } = await fetch(new URL(`../${path}.gzip`, import.meta.url), { signal });
  if (!ok || !body) throw new Error(`${path} could not be loaded`);
  return new Response(body.pipeThrough(new DecompressionStream("gzip")));
}

async function loadProgram() {
  const program = await fetchPacked("workers/ludo_web.wasm");
  program.headers.set("content-type", "application/wasm");
  await init({ module_or_path: program });
}

const loaded = loadProgram();
const storage = new Storage(() => enqueue(endIfReplaced));
/** @type {WasmHost} */
let host;
/** Each step waits for the one before it. @type {Promise<unknown>} */
let queue = Promise.all([loaded, storage.claim()]);
/** The host's clock, by `performance.now`. */
let clock = 0;
let timer = 0;
let fetching = 0;
let hasWarned = false;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @param {WorkerReply} reply */
function end(reply) {
  tell({ replies: [JSON.stringify(reply)] });
  close();
}

async function endIfReplaced() {
  if (await storage.isReplaced()) end({ type: "ended", code: "replaced" });
}

/** Fetches a network while the table goes on answering, and then does the `work` that wanted it.
 * @param {string} name @param {() => string | undefined} work */
async function fetchFor(name, work) {
  fetching++;
  const arrival = fetchPacked(name, AbortSignal.timeout(FETCH_MS)).then((response) => response.arrayBuffer());
  const bytes = await arrival.catch(() => undefined);
  enqueue(() => {
    fetching--;
    host.supply(name, bytes && new Uint8Array(bytes));
    return step(work);
  });
}

function passTime() {
  const elapsed = Math.floor(performance.now() - clock);
  clock += elapsed;
  host.pass_time(elapsed, Date.now());
}

/** Does `work` with the files that it wants, and tells what has come of it once that is stored.
 * @param {() => string | undefined} work */
async function step(work) {
  passTime();
  let wanted = work();
  for (; wanted !== undefined && !wanted.startsWith(SITE_FILES); wanted = work()) {
    host.supply(wanted, await storage.read(wanted));
  }
  if (wanted !== undefined) fetchFor(wanted, work);
  // What a computer has chosen is then shown for its whole time, however long the choosing took.
  passTime();
  const replies = host.take_replies();
  for (let change = host.take_change(); change; change = host.take_change()) {
    storage.change(change.name, change.contents);
    change.free();
  }
  const outcome = await storage.commit();
  if (outcome === "replaced") return end({ type: "ended", code: "replaced" });
  if (outcome === "failed" && !hasWarned) {
    hasWarned = true;
    replies.push(JSON.stringify({ type: "not_stored" }));
  }
  if (replies.length > 0) tell({ replies });
  clearTimeout(timer);
  const wake = host.next_wake();
  if (wake !== undefined && fetching === 0) timer = setTimeout(() => enqueue(() => step(() => host.think())), wake);
}

/** @param {() => Promise<void>} task */
function enqueue(task) {
  queue = queue.then(task);
  // The page hears of it as an error of the worker.
  queue.catch(reportError);
}

/** @param {{languages: string[], hasCrashed: boolean}} opening */
async function begin({ languages, hasCrashed }) {
  const words = await (await fetchPacked(language_file(languages))).text();
  const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  host = new WasmHost(languages, words, seed);
  return step(() => host.load(Date.now(), hasCrashed));
}

onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if ("address" in data) loaded.then(() => tell({ address: data.address, svg: picture(data.address) ?? "" }));
  else if ("languages" in data) enqueue(() => begin(data));
  else enqueue(() => step(() => host.hear(data.request, data.file)));
};
