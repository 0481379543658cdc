// Following the player's picks through the sets of choices that the host has sent.

/** @import {HeldCard, Page, PageAction, PageChoice, PageChoiceSet, PagePoint, PageTarget} from "./types.js" */

/**
 * @typedef {object} Picks
 * @property {string[]} spots What has been picked, in order. The first may be a card that is only being read.
 * @property {string | null} remark What was said of the last thing pointed at that cannot be chosen.
 */

/** A set of choices on the way to an action, with the one that is picked or has the focus.
 * @typedef {{set: PageChoiceSet, choice: PageChoice | undefined}} Fork */

/** Something on the board that can be chosen, with the `action` that its focus leads to, and all its `actions`.
 * @typedef {PageTarget & {choice: PageChoice, hasFocus: boolean, action: PageAction | undefined, actions: PageAction[]}} Target */

/** @type {Readonly<Picks>} */
export const NO_PICKS = { spots: [], remark: null };

/** @type {(page: Page, choice: PageChoice | undefined) => PageChoiceSet | undefined} */
const setAfter = (page, choice) => (choice?.next === undefined ? undefined : page.choices[choice.next]);

/** The choices before anything is picked. @type {(page: Page) => PageChoice[]} */
export const firstChoices = (page) => page.choices[0]?.choices ?? [];

/** The way through `spots`, and on from there by what has the focus. @type {(page: Page, spots: string[]) => Fork[]} */
export function way(page, spots) {
  const forks = [];
  let set = page.choices[0];
  while (set) {
    /** @type {string | null} */
    const spot = spots[forks.length] ?? set.focus;
    // An answer is given at once, and is never picked.
    /** @type {PageChoice | undefined} */
    const choice = set.choices.find((choice) => choice.spot === spot && choice.kind !== "answer");
    forks.push({ set, choice });
    set = setAfter(page, choice);
  }
  return forks;
}

/** The card that is held up. @type {(page: Page, picks: Picks) => HeldCard | undefined} */
export const heldCard = (page, { spots }) => page.hand.find(({ spot }) => spot === spots[0]);

/** @type {(page: Page, picks: Picks) => boolean} */
export const isTrading = (page, { spots }) => way(page, spots)[0]?.choice?.kind === "trade";

/** Whether a card or a trade has put the first choices aside. @type {(page: Page, picks: Picks) => boolean} */
export const isUsingCards = (page, picks) => heldCard(page, picks) !== undefined || isTrading(page, picks);

/** The forks whose choices are on show. @type {(page: Page, picks: Picks) => Fork[]} */
export const openForks = (page, picks) => way(page, picks.spots).slice(isUsingCards(page, picks) ? 1 : 0);

/** What the large button would do. @type {(page: Page, picks: Picks) => PageAction | undefined} */
export const pendingAction = (page, picks) => way(page, picks.spots).at(-1)?.choice?.action;

/** What the host asks for next. @type {(page: Page, picks: Picks) => string | null | undefined} */
export function request(page, { spots }) {
  const forks = way(page, spots);
  return (forks[spots.length] ?? forks.at(-1))?.set.ask;
}

/** The picks after `choice`, which is in one of the open forks. @type {(page: Page, picks: Picks, choice: PageChoice) => Picks} */
export function withChoice(page, picks, choice) {
  const forks = way(page, picks.spots);
  const depth = forks.findIndex(({ set }) => set.choices.includes(choice));
  const before = forks.slice(0, depth).flatMap((fork) => fork.choice?.spot ?? []);
  return { spots: [...before, choice.spot], remark: null };
}

/** What `choice` would do, if all after it were left to the focus.
 * @type {(page: Page, picks: Picks, choice: PageChoice) => PageAction | undefined} */
const actionAfter = (page, picks, choice) => pendingAction(page, withChoice(page, picks, choice));

/** The picks for each action that the open forks lead to, by pointing. @type {(page: Page, picks: Picks) => Picks[]} */
export function everyAim(page, picks) {
  /** @type {(set: PageChoiceSet | undefined, spots: string[]) => Picks[]} */
  const from = (set, spots) =>
    (set?.choices ?? [])
      .filter(({ kind }) => kind === "point" || kind === "variant")
      .flatMap((choice) => {
        const further = [...spots, choice.spot];
        return choice.action ? [{ spots: further, remark: null }] : from(setAfter(page, choice), further);
      });
  return from(openForks(page, picks)[0]?.set, picks.spots.slice(0, isUsingCards(page, picks) ? 1 : 0));
}

/** Every action that `choice` may lead to. @type {(page: Page, choice: PageChoice) => PageAction[]} */
const actionsBehind = (page, choice) =>
  choice.action
    ? [choice.action]
    : (setAfter(page, choice)?.choices ?? []).flatMap((next) => actionsBehind(page, next));

/** Those of the first open fork come first. @type {(view: {page: Page, picks: Picks}) => Target[]} */
export const targets = ({ page, picks }) =>
  openForks(page, picks).flatMap((fork) =>
    fork.set.choices.flatMap((choice) => {
      if (!choice.target) return [];
      const action = actionAfter(page, picks, choice);
      return {
        ...choice.target,
        choice,
        hasFocus: choice === fork.choice,
        action,
        actions: actionsBehind(page, choice),
      };
    }),
  );

/** @type {(action: PageAction | undefined) => PagePoint[]} */
export const landings = (action) => action?.marks.flatMap((mark) => (mark.kind === "landing" ? [mark.at] : [])) ?? [];

/** Whether a tap on `card` leads to a choice. @type {(page: Page, picks: Picks, card: HeldCard) => boolean} */
export function isUsable(page, picks, card) {
  const isItsChoice = (/** @type {PageChoice} */ { spot }) => spot === card.spot;
  if (!isTrading(page, picks)) return firstChoices(page).some(isItsChoice);
  return picks.spots.includes(card.spot) || (way(page, picks.spots).at(-1)?.set.choices.some(isItsChoice) ?? false);
}

/** The picks after a tap on `card`. A second tap puts it back. @type {(page: Page, picks: Picks, card: HeldCard) => Picks} */
export function withCard(page, picks, card) {
  const isPicked = picks.spots.includes(card.spot);
  if (!isTrading(page, picks)) return isPicked ? NO_PICKS : { spots: [card.spot], remark: null };
  if (isPicked) return { spots: picks.spots.filter((spot) => spot !== card.spot), remark: null };
  if (isUsable(page, picks, card)) return { spots: [...picks.spots, card.spot], remark: null };
  return { ...picks, remark: card.why_not_traded };
}
