// Finding what a player could not read, hit or hear on a screen.

/** @import {Phone} from "./phone.js" */

export const SIZES = [
  { width: 320, height: 500 },
  { width: 568, height: 320 },
  { width: 390, height: 720 },
];

/** Runs in the page, and tells what a player could not read, hit or hear. */
function flaws() {
  const isForm = document.querySelector("main.form");
  const root = document.querySelector("dialog[open]") ?? document.body;
  return [
    ...root.querySelectorAll(
      "button, input, select, a, h1, .panel, .chip em, .seat-line, .prompt p, .card .name, .close-up, .recap p, main",
    ),
  ].flatMap((element) => {
    if (!element.checkVisibility()) return [];
    const box = element.getBoundingClientRect();
    const isTarget = element.matches("button, input, select, a");
    const mayScroll = element.closest(".hand, .scroll, .spot");
    const name =
      element.ariaLabel ?? element.getAttribute("aria-labelledby") ?? (element.closest("label") ?? element).textContent;
    const isCut =
      element.scrollWidth > element.clientWidth + 1 ||
      (element.scrollHeight > element.clientHeight + 4 && !(isForm && element.matches("main")));
    const syllables = element.matches(".card .name") ? [...(element.textContent ?? "").matchAll(/[^\s\u00ad]+/g)] : [];
    const isBroken = syllables.some(({ index, 0: letters }) => {
      // The hyphen at a break is counted with the letter after it.
      const range = new Range();
      range.setStart(element.firstChild ?? element, index + 1);
      range.setEnd(element.firstChild ?? element, index + letters.length);
      return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
    });
    const hasColumns = element.matches(".panel") && getComputedStyle(element).gridTemplateColumns.includes(" ");
    return [
      hasColumns && innerWidth < innerHeight && "is in columns",
      isBroken && "breaks in a syllable",
      isTarget && Math.min(box.width, box.height) < 43.9 && "is small",
      isTarget && !name && "has no name",
      !mayScroll &&
        (box.left < 0 || box.right > innerWidth + 1 || (!isForm && box.bottom > innerHeight + 1)) &&
        "is off the screen",
      !element.matches("input, .spot, .panel") && isCut && "is cut",
    ].flatMap((flaw) => (flaw ? `${element.tagName} “${name?.slice(0, 40)}” ${flaw}` : []));
  });
}

/** Looks at screens in every size, and adds their flaws to `found`.
 * @type {(prefix: string, found: string[], moreSizes?: typeof SIZES) => (phone: Phone, screen: string, selector: string) => Promise<void>} */
export const looker =
  (prefix, found, moreSizes = []) =>
  async (phone, screen, selector) => {
    await phone.ready(selector);
    await phone.loadsEveryPicture();
    for (const size of [...moreSizes, ...SIZES]) {
      await phone.page.setViewportSize(size);
      await phone.page.evaluate(() => new Promise(requestAnimationFrame));
      found.push(...(await phone.page.evaluate(flaws)).map((flaw) => `${screen} at ${size.width}: ${flaw}`));
      await phone.photograph(`${prefix}-${size.width}-${screen}`);
    }
  };
