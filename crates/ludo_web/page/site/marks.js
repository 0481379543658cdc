// What lies under the pawns and floats over them: what can be chosen, and what a choice would do.

import { classes, h } from "./dom.js";
import { isUsingCards, landings, pendingAction } from "./picking.js";

/** @import {Target} from "./picking.js" */
/** @import {Child, Props, Tag} from "./dom.js" */
/** @import {TableView} from "./table.js" */
/** @import {Page, PageMark, PagePoint, PageSign} from "./types.js" */

/** @type {(corners: [PagePoint, PagePoint]) => Props} */
const box = ([[x, y], [right, bottom]]) => ({ x, y, width: right - x, height: bottom - y });

/** @type {(view: TableView, targets: Target[], preview: PageMark[]) => Tag} */
export function markLayer(view, targets, preview) {
  const { page, kit } = view;
  const marks = [...page.marks, ...preview];
  /** @param {PageMark["kind"][]} kinds */
  const drawn = (...kinds) => marks.filter(({ kind }) => kinds.includes(kind)).flatMap((mark) => shapes(page, mark));
  return h(
    "svg",
    { key: "marks", class: "marks", viewBox: `0 0 ${kit.side} ${kit.side}`, "aria-hidden": "true" },
    drawn("blast", "block", "lock", "path"),
    targets.flatMap((target) => highlight(page, target)),
    drawn("chosen"),
    // A ring reaches over the next square.
    targets.flatMap((target) => faintLandings(view, target)),
    drawn("landing"),
    drawn("victim"),
  );
}

/** @type {(view: TableView, preview: PageMark[], signs: PageSign[]) => Tag} */
export const signLayer = ({ page, kit }, preview, signs) =>
  h(
    "svg",
    { key: "signs", class: "marks signs", viewBox: `0 0 ${kit.side} ${kit.side}`, "aria-hidden": "true" },
    signs.map(({ picture, corners }) => h("image", { href: picture, ...box(corners) })),
    preview.map((mark) => hiddenLanding(page, mark)),
  );

/** A pawn's head covers the square above it, so a landing there is drawn again over it. @type {(page: Page, mark: PageMark) => Child} */
function hiddenLanding(page, mark) {
  if (mark.kind !== "landing") return null;
  const [cx, cy] = mark.at;
  const isHidden = page.pieces.some(({ at: [x, y] }) => Math.abs(x - cx) < 0.5 && y - cy > 0.5 && y - cy < 1.5);
  return isHidden && h("circle", { class: "landing-over", cx, cy, r: 0.42 });
}

/** Where the moves that do not have the focus would land. A card has too many to show more than one for each piece.
 * @type {(view: TableView, target: Target) => Child[]} */
function faintLandings({ page, picks }, { corners, action, actions }) {
  if (corners) return [];
  const others = (isUsingCards(page, picks) ? [action] : actions).filter((it) => it !== pendingAction(page, picks));
  return others
    .flatMap((it) => landings(it).slice(0, 1))
    .map(([cx, cy]) => h("circle", { class: "faint", cx, cy, r: 0.34 }));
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
    case "block":
      return mark.shapes.map((corners) =>
        h("polygon", { class: mark.kind === "blast" ? "area" : "block", points: corners.join(" ") }),
      );
    case "lock":
      return [h("image", { href: "art/board/lock.svg", ...box(mark.corners) })];
    case "trap":
      return [];
  }
}
