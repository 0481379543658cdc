// Text in a box of a fixed size. A name can make any sentence too long for it.

const SMALLEST_PIXELS = 10;
/** A font's own ascent and descent reach so far out of a tight line. */
const SLACK_PIXELS = 4;

/** What each element was last fitted for. Measuring makes the browser lay the page out. @type {WeakMap<Element, string>} */
const fitted = new WeakMap();

/** Sets the text of `element` smaller, until it fits. @param {Element} element */
export function shrinkToFit(element) {
  const circumstances = `${innerWidth} ${innerHeight} ${document.fonts.status} ${element.textContent}`;
  if (!(element instanceof HTMLElement) || fitted.get(element) === circumstances) return;
  fitted.set(element, circumstances);
  element.style.fontSize = "";
  let size = parseFloat(getComputedStyle(element).fontSize);
  while (element.scrollHeight > element.clientHeight + SLACK_PIXELS && --size >= SMALLEST_PIXELS) {
    element.style.fontSize = `${size}px`;
  }
}
