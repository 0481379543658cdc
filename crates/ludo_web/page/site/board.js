// The board, with all that is on it.

import { closeUp, spotlight } from "./cards.js";
import { classes, h, picture } from "./dom.js";
import { markLayer, signLayer } from "./marks.js";
import { openForks, pendingAction, targets, withChoice } from "./picking.js";
import { tapBoard } from "./pointing.js";
import { bubble } from "./reactions.js";

/** @import {Tag} from "./dom.js" */
/** @import {TableView} from "./table.js" */
/** @import {Target} from "./picking.js" */

/** @type {(view: TableView) => Tag} */
export function board(view) {
  const { page, kit, picks, words } = view;
  const all = targets(view);
  const action = pendingAction(page, picks);
  const preview = action?.marks ?? [];
  const overlays = [openForks(page, picks).at(-1)?.set.overlay, action?.overlay].flatMap((overlay) => overlay ?? []);
  view.pieces.vary(
    page,
    kit,
    overlays.flatMap(({ pawns }) => pawns),
  );
  const isBoardNeeded = all.length > 0 || preview.length > 0 || page.spotlight !== null;
  return h(
    "div",
    {
      key: "board",
      class: "board",
      role: "group",
      "aria-label": words.board,
      "--side": kit.side,
      "--whole": kit.picture_side,
      "--empty-top": kit.empty_bands[0],
      "--empty-bottom": kit.empty_bands[1],
    },
    picture(kit.board, { class: "print" }),
    kit.overlay && picture(kit.overlay, { class: "overlay" }),
    h(
      "div",
      { key: "field", class: "field", onclick: (event) => tapBoard(view, /** @type {MouseEvent} */ (event)) },
      markLayer(view, all, preview),
      view.pieces.layer,
      signLayer(view, preview, overlays.at(-1)?.signs ?? page.signs),
      all.map((target) => targetButton(view, target)),
      page.spotlight && spotlight(view, page.spotlight),
      !page.result && [...view.reactions.values()].map(bubble),
    ),
    !isBoardNeeded && closeUp(view),
  );
}

/** Fingers go through it, but for a player's portrait. It is for keys and screen readers.
 * @type {(view: TableView, target: Target) => Tag} */
const targetButton = ({ page, picks, pick, act }, { choice, name, at, picture: portrait, hasFocus, action }) =>
  h(
    "button",
    {
      key: choice.spot,
      class: classes("spot", portrait && "player"),
      "data-spot": choice.spot,
      "aria-label": [name, choice.label, action?.outcome].filter(Boolean).join(". "),
      "aria-pressed": String(hasFocus),
      "--x": at[0],
      "--y": at[1],
      onclick(event) {
        event.stopPropagation();
        pick(withChoice(page, picks, choice));
        if (choice.action?.is_one_tap) act(choice.action.notation);
      },
      // Keys too get to see the outcome first.
      onfocus: () => choice.action?.is_one_tap && pick(withChoice(page, picks, choice)),
    },
    portrait && picture(portrait),
  );
