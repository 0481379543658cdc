// Passing a link on.

import { h, icon } from "./dom.js";
import { titled } from "./sheets.js";

/** @import {Tag} from "./dom.js" */
/** @import {Desk} from "./door.js" */

const SHARE = "M12 15V3M8 7l4-4 4 4M5 13v7h14v-7";

/** @param {string} invite */
export const linkTo = (invite) => new URL(`#${invite}`, location.href).href;

/** @type {(desk: Desk, invite: string, look: string) => Tag} */
export const shareButton = (desk, invite, look) =>
  h(
    "button",
    { class: `button share ${look}`, "data-link": linkTo(invite), onclick: () => share(desk, linkTo(invite)) },
    icon(SHARE),
    desk.words.share,
  );

/** By the phone's own sheet, or else by the clipboard, or else by hand. @type {(desk: Desk, url: string) => Promise<void>} */
async function share({ words, notify, show }, url) {
  try {
    if (navigator.share) return await navigator.share({ url });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  if (copy(url)) return notify(words.copied);
  /** @param {Event} event */
  const onfocus = (event) => /** @type {HTMLInputElement} */ (event.target).select();
  const field = h("input", { readonly: true, value: url, "aria-label": words.share, onfocus });
  show(titled(words, words.share, () => [h("div", { class: "panel" }, h("p", {}, words.pass_on), field)]));
}

/** A page at plain `http://` has neither `navigator.share` nor `navigator.clipboard`, but may copy a selection.
 * @param {string} text */
function copy(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("input"), { value: text, readOnly: true, className: "unseen" });
  document.body.append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}
