// The site's WebAssembly, with no page around it and a made-up clock. It runs in Node and in a browser alike.

/** @typedef {(path: string) => Promise<Uint8Array>} ReadPacked Gives a file of the site's version, unpacked. */

/** Plays the `save` of a game among computers to its end, or for so many `seconds`. It gives that save, and the time of each round of thinking.
 * @type {(wasm: typeof import("../workers/ludo_web.js"), read: ReadPacked, save: string, seconds?: number) => Promise<{save: string, thoughts: number[]}>} */
export async function playOut(wasm, read, save, seconds = Infinity) {
  const end = performance.now() + seconds * 1000;
  const host = new wasm.WasmHost(["en"], new TextDecoder().decode(await read(wasm.language_file(["en"]))), 1n);
  /** @type {number[]} */
  const thoughts = [];
  /** @param {() => string | undefined} work */
  const step = async (work) => {
    for (let name = work(); name; name = work())
      host.supply(name, name.startsWith("assets/") ? await read(name) : undefined);
    return host.take_replies();
  };
  const think = () => {
    const start = performance.now();
    const wanted = host.think();
    thoughts.push(performance.now() - start);
    return wanted;
  };
  /** @type {(request: object, file?: string) => Promise<string[]>} */
  const send = (request, file) => step(() => host.hear(JSON.stringify(request), new TextEncoder().encode(file)));

  await step(() => host.load(0, false));
  await send({ type: "open", name: "game.ron" }, save);
  // Twice faster is at once.
  for (const item of ["speed", "speed"]) await send({ type: "press", item });
  for (let wake = host.next_wake(); wake !== undefined && performance.now() < end; wake = host.next_wake()) {
    host.pass_time(wake, 0);
    await step(think);
  }
  const [download = "{}"] = await send({ type: "press", item: "export" });
  return { save: JSON.parse(download).text, thoughts };
}
