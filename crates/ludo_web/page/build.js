// Puts the static site together: node build.js BOUND SITE. BOUND has what wasm-bindgen has made, and SITE is empty.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const [bound = "", site = ""] = process.argv.slice(2);
const page = dirname(fileURLToPath(import.meta.url));
const root = resolve(page, "../../..");

/** The page may load nothing from elsewhere, whoever hosts it. */
const POLICY = "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'";
const ICONS = [192, 512];
/** The files that a first game can do without. */
const LATER = /assets|Devanagari|icon-\d|OFL/;

/** The version's files, by their paths in its folder. @type {Map<string, Buffer | string>} */
const files = new Map();

/** The name and the contents of each `wanted` file in `folder`. @type {(folder: string, wanted: RegExp) => [string, Buffer][]} */
const read = (folder, wanted) =>
  readdirSync(folder)
    .filter((name) => wanted.test(name))
    .sort()
    .map((name) => [name, readFileSync(join(folder, name))]);

/** @type {(from: string, to: string, wanted: RegExp) => void} */
const copy = (from, to, wanted) => read(from, wanted).forEach(([name, bytes]) => files.set(`${to}/${name}`, bytes));

/** Hosts would unpack a `.gz` on the way, or not. @type {(path: string, contents: Buffer | string) => void} */
const pack = (path, contents) => void files.set(`${path}.gzip`, gzipSync(contents, { level: 9 }));

/** `text` with `part` replaced, which must be there. @type {(text: string, part: string | RegExp, by: string) => string} */
function replaced(text, part, by) {
  const changed = text.replace(part, () => by);
  if (changed === text) throw new Error(`${part} is missing`);
  return changed;
}

async function gather() {
  // The three that are left out call a server.
  copy(join(page, "site"), "site", /^(?!(visit|line|tokens)\.).*\.(js|css)$/);
  copy(join(page, "site/fonts"), "site/fonts", /\.woff2$/);
  copy(join(root, "assets/fonts"), "site/fonts", /^OFL\.txt$/);
  copy(join(page, "browser"), "browser", /\.(js|css|png)$/);
  copy(join(page, "workers"), "workers", /^(?!service_worker).*\.js$/);
  copy(bound, "workers", /\.js$/);
  for (const [name, network] of read(join(root, "assets/nets"), /\.net$/)) pack(`assets/nets/${name}`, network);
  for (const language of readdirSync(join(root, "assets/locales")).sort()) {
    const parts = read(join(root, "assets/locales", language), /\.ftl$/);
    pack(`assets/locales/${language}.ftl`, parts.map(([, text]) => text).join("\n"));
  }
  files.set("site/venue.js", 'export * from "../browser/venue.js";\n');

  const program = join(bound, "ludo_web_bg.wasm");
  // It is most of the first download, and Zopfli writes the same format a twentieth smaller.
  files.set("workers/ludo_web.wasm.gzip", execFileSync("zopfli", ["--i1", "-c", program], { maxBuffer: Infinity }));
  /** @type {typeof import("./workers/ludo_web.js")} */
  const wasm = await import(`data:text/javascript,${encodeURIComponent(String(files.get("workers/ludo_web.js")))}`);
  await wasm.default({ module_or_path: readFileSync(program) });
  files.set("site/palette.css", wasm.palette_sheet());
  files.set("site/art/icon.svg", wasm.picture("art/icon.svg") ?? "");
}

/** The server's page, with its files in the folder `version`. @param {string} version */
function indexPage(version) {
  const source = readFileSync(join(page, "site/index.html"), "utf8");
  const [, reloading = ""] = source.match(/<script>(.*?)<\/script>/s) ?? [];
  const digest = createHash("sha256").update(reloading).digest("base64");
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}; script-src 'self' 'wasm-unsafe-eval' 'sha256-${digest}'" />`,
    `<script>${reloading}</script>`,
    `<script type="module" async src="${version}/browser/worker.js"></script>`,
    '<link rel="manifest" href="manifest.webmanifest" />',
    `<link rel="apple-touch-icon" href="${version}/browser/icon-192.png" />`,
  ];
  const html = source.replace(/(href|src)="/g, `$&${version}/site/`);
  const styles = [...files.keys()].filter((path) => /^browser.*css$/.test(path));
  const modules = [...files.keys()].filter((path) => /^(site|browser).*js$/.test(path));
  const links = [
    ...styles.map((path) => `<link rel="stylesheet" href="${version}/${path}" />`),
    ...modules.map((path) => `<link rel="modulepreload" href="${version}/${path}" />`),
  ];
  return replaced(replaced(html, /<script>.*?<\/script>/s, head.join("\n")), "</head>", `${links.join("\n")}\n</head>`);
}

/** @param {string} version */
const manifest = (version) =>
  JSON.stringify({
    name: "Ludo",
    start_url: "./",
    display: "standalone",
    background_color: "#2b1b12",
    theme_color: "#2b1b12",
    icons: ICONS.map((side) => ({ src: `${version}/browser/icon-${side}.png`, sizes: `${side}x${side}` })),
  });

/** @param {string} path @param {Buffer | string} contents */
function write(path, contents) {
  mkdirSync(dirname(join(site, path)), { recursive: true });
  writeFileSync(join(site, path), contents);
}

await gather();
const serviceWorker = readFileSync(join(page, "workers/service_worker.js"), "utf8");
const hash = createHash("sha256").update(serviceWorker).update(indexPage(""));
files.forEach((contents, path) => hash.update(path).update(contents));
const version = `v-${hash.digest("hex").slice(0, 12)}`;
// The service worker takes this copy, since the one at the top may by then be a later version's.
files.set("index.html", indexPage(version));

files.forEach((contents, path) => write(`${version}/${path}`, contents));
write("index.html", indexPage(version));
write("manifest.webmanifest", manifest(version));
const paths = [...files.keys()].map((path) => `${version}/${path}`);
const later = paths.filter((path) => LATER.test(path));
const build = { version, later, files: paths.filter((path) => !later.includes(path)) };
write("service_worker.js", replaced(serviceWorker, 'JSON.parse("{}")', JSON.stringify(build)));
