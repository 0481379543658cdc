// What lies under the pawns and floats over them: what can be chosen, and what a choice would do.

import { classes, h } from "./dom.js";

/** @import {Target} from "./board.js" */
/** @import {Child, Props, Tag} from "./dom.js" */
/** @import {TableView} from "./table.js" */
/** @import {Page, PageMark, PagePoint, PageSign} from "./types.js" */

/** @type {(corners: [PagePoint, PagePoint]) => Props} */
const box = ([[x, y], [right, bottom]]) => ({ x, y, width: right - x, height: bottom - y });

/** @type {(view: TableView, targets: Target[], preview: PageMark[]) => Tag} */
export function markLayer({ page, kit }, targets, preview) {
  const marks = [...page.marks, ...preview];
  const isUnderPawn = (/** @type {PageMark} */ mark) => mark.kind === "victim" || mark.kind === "chosen";
  return h(
    "svg",
    { key: "marks", class: "marks", viewBox: `0 0 ${kit.side} ${kit.side}`, "aria-hidden": "true" },
    targets.map(faintLanding),
    marks.filter((mark) => !isUnderPawn(mark)).flatMap((mark) => shapes(page, mark)),
    targets.flatMap((target) => highlight(page, target)),
    marks.filter(isUnderPawn).flatMap((mark) => shapes(page, mark)),
  );
}

/** @type {(view: TableView, signs: PageSign[]) => Tag} */
export const signLayer = ({ kit }, signs) =>
  h(
    "svg",
    { key: "signs", class: "marks signs", viewBox: `0 0 ${kit.side} ${kit.side}`, "aria-hidden": "true" },
    signs.map(({ picture, corners }) => h("image", { href: picture, ...box(corners) })),
  );

/** Where a piece that does not have the focus would land. @type {(target: Target) => Child} */
function faintLanding({ hasFocus, corners, action }) {
  const landing = action?.marks.find((mark) => mark.kind === "landing");
  if (!landing || hasFocus || corners) return null;
  return h("circle", { class: "faint", cx: landing.at[0], cy: landing.at[1], r: 0.3 });
}

/** @type {(page: Page, target: Target) => Child[]} */
function highlight(page, { corners, pawns, hasFocus }) {
  const focus = hasFocus && "focus";
  if (corners) return [h("rect", { class: classes("square", focus), ...box(corners), rx: 0.3 })];
  return pawns.map((pawn) => disc(page, pawn, classes("offered", focus), 0.95));
}

/** A disc behind a pawn. @type {(page: Page, pawn: number, look: string, radius: number) => Child} */
function disc(page, pawn, look, radius) {
  const { at, size = 1 } = page.pieces.find(({ id }) => id === pawn) ?? {};
  return at && h("circle", { class: look, cx: at[0], cy: at[1] - 0.45 * size, r: radius * size });
}

/** @type {(page: Page, mark: PageMark) => Child[]} */
function shapes(page, mark) {
  switch (mark.kind) {
    case "path": {
      const d = `M${mark.points.join(" ")}`;
      return [h("path", { class: "trail-edge", d }), h("path", { class: "trail", "data-colour": mark.colour, d })];
    }
    case "landing":
      return [h("circle", { class: "landing", "data-colour": mark.colour, cx: mark.at[0], cy: mark.at[1], r: 0.42 })];
    case "victim":
      return [disc(page, mark.pawn, "victim", 0.82)];
    case "chosen":
      return [disc(page, mark.pawn, "chosen", 0.95)];
    case "blast":
      return [h("rect", { class: "area", ...box(mark.corners), rx: 0.3 })];
    case "block":
      return [h("rect", { class: "block", ...box(mark.corners), rx: 0.15 })];
    case "lock":
      return [h("image", { href: "art/board/lock.svg", ...box(mark.corners) })];
  }
}
