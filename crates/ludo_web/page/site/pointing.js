// What a finger on the board means.

import { recall, remember } from "./memory.js";
import { everyAim, heldCard, isUsingCards, landings, pendingAction, targets, way, withChoice } from "./picking.js";

/** @import {Picks, Target} from "./picking.js" */
/** @import {TableView} from "./table.js" */
/** @import {PageAction, PagePoint} from "./types.js" */

/** A square is far smaller than a finger, so a tap that hits nothing takes the nearest target within so many pixels. */
const REACH = 36;

/** @type {(a: PagePoint, b: PagePoint) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** A tap makes the move that it can only mean. Any other tap does what holding does. @type {(view: TableView, tap: MouseEvent) => void} */
export function tapBoard(view, tap) {
  const { picks, action } = meaning(view, tap);
  view.pick(picks);
  if (!action?.is_one_tap) return;
  remember("has moved by tap", "yes");
  view.act(action.notation);
}

/** Until then, the page tells how. */
export const hasMovedByTap = () => recall("has moved by tap") !== null;

/** Shows an outcome, or says what is there. @type {(view: TableView, press: MouseEvent) => void} */
export const holdBoard = (view, press) => view.pick(meaning(view, press).picks);

/** The picks after a touch, and their action if it can mean no other.
 * @type {(view: TableView, touch: MouseEvent) => {picks: Picks, action?: PageAction}} */
function meaning(view, { clientX, clientY }) {
  const { page, kit, picks, pieces } = view;
  const field = pieces.layer.getBoundingClientRect();
  const cell = field.width / kit.side;
  /** @type {PagePoint} */
  const at = [(clientX - field.left) / cell, (clientY - field.top) / cell];
  const pawn = pieces.at(clientX, clientY);
  const hit = thingAt(view, at, pawn, REACH / cell);
  const [action, another] = isUsingCards(page, picks)
    ? []
    : actionsAt(view, at, pawn, typeof hit === "object" ? REACH / cell : 0);
  const aim = action && !another && everyAim(page, picks).find((aim) => pendingAction(page, aim) === action);
  if (aim) return { picks: aim, action };
  return { picks: typeof hit === "object" ? withChoice(page, picks, hit.choice) : { ...picks, remark: hit ?? null } };
}

/** The actions of a `pawn` and those that land under the finger, or else all within `reach`.
 * @type {(view: TableView, at: PagePoint, pawn: number | undefined, reach: number) => Set<PageAction>} */
function actionsAt(view, at, pawn, reach) {
  const all = targets(view);
  /** @type {(point: PagePoint | undefined, within: number) => PageAction[]} */
  const landingNear = (point, within) =>
    all
      .flatMap(({ actions }) => actions)
      .filter((action) => point && landings(action).some((end) => distance(end, point) < within));
  const touched = [
    ...all.flatMap(({ pawns, actions }) => (pawn !== undefined && pawns.includes(pawn) ? actions : [])),
    ...landingNear(view.page.pieces.find(({ id }) => id === pawn)?.at, 0.5),
    ...landingNear(at, 0.5),
  ];
  if (touched.length > 0 || pawn !== undefined) return new Set(touched);
  const near = all.flatMap((target) => (distance(target.at, at) < reach ? target.actions : []));
  return new Set([...near, ...landingNear(at, reach)]);
}

/** The target at a point, or else the remark of what is there. The browser has found the `pawn` whose outline it is in.
 * @type {(view: TableView, at: PagePoint, pawn: number | undefined, reach: number) => Target | string | undefined} */
function thingAt(view, [x, y], pawn, reach) {
  const { page, kit, picks } = view;
  const all = targets(view);
  // Once a piece is picked, a pawn on a square that it can go to stands for that square.
  const next = way(page, picks.spots)[picks.spots.length]?.set.choices ?? [];
  const itsTargets = all.filter(({ pawns }) => pawn !== undefined && pawns.includes(pawn));
  if (itsTargets.length > 0) return itsTargets.find(({ choice }) => next.includes(choice)) ?? itsTargets[0];

  /** A piece is also picked by the place where it would land. @type {(point: PagePoint) => Target | undefined} */
  const landingAt = (point) => all.find((target) => landings(target.action).some((at) => distance(at, point) < 0.5));
  const touched = page.pieces.find(({ id }) => id === pawn);
  const whyNot = all.length > 0 && !touched?.looks.includes("stuck") && heldCard(page, picks)?.why_no_target;
  if (touched) return landingAt(touched.at) ?? (whyNot || touched.about);

  /** @type {(thing: {corners?: [PagePoint, PagePoint]}) => boolean} */
  const isHit = ({ corners }) =>
    corners !== undefined && corners[0][0] <= x && x <= corners[1][0] && corners[0][1] <= y && y <= corners[1][1];
  /** @type {(target: Target) => number} */
  const gap = (target) =>
    Math.min(distance(target.at, [x, y]), ...landings(target.action).map((at) => distance(at, [x, y]) + 0.1));
  const nearestFirst = [...all].sort((a, b) => gap(a) - gap(b));
  // A trap covers its square.
  const noted = [...page.marks.filter((mark) => mark.kind === "lock" || mark.kind === "trap"), ...kit.squares];
  return (
    nearestFirst.find(isHit) ??
    landingAt([x, y]) ??
    noted.find(isHit)?.about ??
    nearestFirst.find((target) => gap(target) <= reach)
  );
}
