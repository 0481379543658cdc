// The board, what a choice would do on it, and pointing at it.

import { closeUp, spotlight } from "./cards.js";
import { classes, h, picture } from "./dom.js";
import { candidates, focused } from "./picking.js";
import { distance } from "./pieces.js";

/** @import {Child, Tag} from "./dom.js" */
/** @import {Seat} from "./table.js" */
/** @import {Choice, Marks, Point} from "./types.js" */

/** A square is far smaller than a finger, so a tap takes the nearest thing within so many pixels. */
const REACH = 36;

/** @type {(seat: Seat) => Tag} */
export function board(seat) {
  const { page, kit, picks, words } = seat;
  const all = candidates(page, picks).filter((choice) => choice.spot);
  const focus = focused(page, picks);
  const marks = focus?.marks ?? page.pending;
  const spots = all.filter((choice, nth) => all.findIndex((other) => other.spot?.id === choice.spot?.id) === nth);
  const variants = all.filter((choice) => choice.spot?.id === focus?.spot?.id);
  const frame = { viewBox: `0 0 ${kit.side} ${kit.side}`, "aria-hidden": "true" };
  return h(
    "div",
    {
      key: "board",
      class: "board",
      role: "group",
      "aria-label": words.board,
      "--side": kit.side,
      "--whole": kit.picture_side,
    },
    picture(kit.board, { class: "print" }),
    kit.overlay && picture(kit.overlay, { class: "overlay" }),
    h(
      "div",
      { key: "field", class: "field", onclick: (event) => pointAt(seat, /** @type {MouseEvent} */ (event)) },
      h(
        "svg",
        { key: "marks", class: "marks", ...frame },
        all.map((choice) => choice !== focus && faint(choice)),
        under(marks),
      ),
      spots.map((choice) => spot(seat, choice.spot?.id === focus?.spot?.id ? (focus ?? choice) : choice, focus)),
      seat.pieces,
    ),
    variants.length > 1 && variantBar(seat, variants, focus),
    page.spotlight ? spotlight(seat, page.spotlight) : spots.length === 0 && closeUp(seat),
  );
}

/** @type {(choice: Choice) => Point | undefined} */
const destination = (choice) => choice.marks.paths[0]?.points.at(-1);

/** Where a choice that is not in focus would end. @type {(choice: Choice) => Child} */
function faint(choice) {
  const [cx, cy] = destination(choice) ?? [];
  return cx !== undefined && h("circle", { class: "faint", cx, cy, r: 0.3 });
}

/** @type {(marks: Marks) => Tag[]} */
function under({ paths, victims, area }) {
  const reach = (area ? [area] : []).map(([[x, y], [right, bottom]]) =>
    h("rect", { class: "area", x, y, width: right - x, height: bottom - y, rx: 0.3 }),
  );
  const trails = paths.flatMap(({ colour, points }) => {
    const [d, [cx, cy] = []] = [`M${points.join(" ")}`, points.at(-1)];
    return [
      h("path", { class: "trail-edge", d }),
      h("path", { class: "trail", "data-colour": colour, d }),
      h("circle", { class: "landing", "data-colour": colour, cx, cy, r: 0.42 }),
    ];
  });
  return [
    ...reach,
    ...trails,
    ...victims.map(([cx, cy]) => h("circle", { class: "victim", cx, cy: cy - 0.25, r: 0.82 })),
  ];
}

/** @type {(seat: Seat, choice: Choice, focus: Choice | undefined) => Child} */
function spot({ picks, pick }, choice, focus) {
  const { spot: place, name, variant, outcome, action } = choice;
  return (
    place &&
    h(
      "button",
      {
        key: place.id,
        class: classes("spot", place.picture && "player"),
        "data-spot": place.id,
        "aria-label": [name, variant, outcome].filter(Boolean).join(". "),
        "aria-pressed": String(choice === focus),
        "--x": place.at[0],
        "--y": place.at[1],
        // Fingers go through to the field. This is for keys and screen readers.
        onclick(event) {
          event.stopPropagation();
          pick({ ...picks, action, remark: null });
        },
      },
      place.picture && picture(place.picture),
    )
  );
}

/** One piece or the whole tower, this way or that. It keeps to the half of the board that the spot is not in.
 * @type {(seat: Seat, variants: Choice[], focus: Choice | undefined) => Tag} */
const variantBar = ({ kit, picks, pick }, variants, focus) =>
  h(
    "div",
    { key: "variants", class: classes("variants", (focus?.spot?.at[1] ?? 0) > kit.side / 2 && "above") },
    variants.map((choice) =>
      h(
        "button",
        {
          key: choice.action,
          "aria-pressed": String(choice === focus),
          onclick: () => pick({ ...picks, action: choice.action, remark: null }),
        },
        choice.variant,
      ),
    ),
  );

/** A tap shows an outcome, or says what it hit. Only the button below takes the choice. @type {(seat: Seat, tap: MouseEvent) => void} */
function pointAt({ page, kit, picks, pick }, tap) {
  const field = /** @type {Element} */ (tap.currentTarget).getBoundingClientRect();
  const cell = field.width / kit.side;
  /** @type {Point} */
  const at = [(tap.clientX - field.left) / cell, (tap.clientY - field.top) / cell];
  const all = candidates(page, picks);
  // A choice is a little nearer than it is: it wins against its own piece, and its start against another's end.
  const near = [
    ...all.map((choice) => ({ choice, remark: null, point: choice.spot?.at, bonus: 0.6 })),
    ...all.map((choice) => ({ choice, remark: null, point: destination(choice), bonus: 0.5 })),
    ...page.pieces.map((piece) => ({
      choice: all.find((choice) => choice.spot?.id === `${piece.colour} ${piece.place}`),
      remark: piece.about,
      point: piece.at,
      bonus: 0,
    })),
  ].flatMap(({ point, bonus, ...thing }) =>
    point && distance(point, at) * cell <= REACH ? { ...thing, gap: distance(point, at) - bonus } : [],
  );
  const [hit] = near.sort((a, b) => a.gap - b.gap);
  pick(hit?.choice ? { ...picks, action: hit.choice.action, remark: null } : { ...picks, remark: hit?.remark ?? null });
}
