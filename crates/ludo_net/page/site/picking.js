// What the player has pointed at, on the way to one of the choices that the host offers.

/** @import {Choice, Page} from "./types.js" */

/**
 * @typedef {object} Picks
 * @property {number | null} card The place in the hand of the card that is held up.
 * @property {string | null} action The choice that was pointed at.
 * @property {number[] | null} trade The places in the hand of the cards to give up, while a trade is put together.
 * @property {string | null} remark What was said of the last thing pointed at that cannot be chosen.
 */

/** @type {Readonly<Picks>} */
export const NO_PICKS = { card: null, action: null, trade: null, remark: null };

/** The choices among which the player now points. @type {(page: Page, picks: Picks) => Choice[]} */
export function candidates(page, picks) {
  if (picks.trade) return [];
  const held = picks.card === null ? undefined : page.hand[picks.card];
  return page.choices.filter((choice) =>
    held ? choice.kind === "card" && choice.cards[0] === held.card : choice.kind === "point",
  );
}

/** The one whose outcome is on show. @type {(page: Page, picks: Picks) => Choice | undefined} */
export function focused(page, picks) {
  const all = candidates(page, picks);
  return all.find((choice) => choice.action === picks.action) ?? all[0];
}

/** The trades that give up the cards at these places, and perhaps more. @type {(page: Page, places: number[]) => Choice[]} */
export function tradesWith(page, places) {
  const given = places.map((place) => page.hand[place]?.card);
  /** @type {(cards: unknown[], card: unknown) => number} */
  const count = (cards, card) => cards.filter((other) => other === card).length;
  return page.choices.filter(
    ({ kind, cards }) => kind === "trade" && given.every((card) => count(cards, card) >= count(given, card)),
  );
}

/** Whether the card at `place` in the hand leads to a choice. @type {(page: Page, picks: Picks, place: number) => boolean} */
export function isUsable(page, picks, place) {
  if (picks.trade) return picks.trade.includes(place) || tradesWith(page, [...picks.trade, place]).length > 0;
  return page.choices.some(({ kind, cards }) => kind !== "trade" && cards[0] === page.hand[place]?.card);
}

/** The picks after a tap on the card at `place`. @type {(page: Page, picks: Picks, place: number) => Picks} */
export function withCard(page, picks, place) {
  if (!picks.trade) return { ...NO_PICKS, card: picks.card === place ? null : place };
  if (picks.trade.includes(place)) return { ...NO_PICKS, trade: picks.trade.filter((other) => other !== place) };
  if (isUsable(page, picks, place)) return { ...NO_PICKS, trade: [...picks.trade, place] };
  return { ...picks, remark: page.hand[place]?.why_not_traded ?? null };
}
