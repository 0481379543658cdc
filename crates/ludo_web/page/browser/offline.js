// Keeping the site on the device. A browser allows it only over https, and the game plays without it.

let hasAskedForEverything = false;

/** Has the service worker keep every file that has `part` in its path. @param {string} part */
const keep = (part) => navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(part));

/** @param {string} language */
export function install(language) {
  navigator.serviceWorker?.register("service_worker.js").catch(String);
  keep(`/${language}.ftl`);
  if (!matchMedia("(display-mode: standalone)").matches) return;
  fetchEverything();
  // In a tab, some browsers would ask the player about this.
  navigator.storage?.persist().catch(String);
}

/** The computers' networks and the other languages are left out until somebody has begun to play. */
export function fetchEverything() {
  if (hasAskedForEverything) return;
  hasAskedForEverything = true;
  keep("");
}
