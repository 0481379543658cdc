// The pieces and what flies about them. The host's beats move them, and its snapshots set them right.

import { h, patch, picture } from "./dom.js";

/** @import {Beat, Burst, Kit, Page, Piece, Point, Throw, Travel} from "./types.js" */
/** @typedef {Piece & {element: HTMLElement}} Token */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Each thing on the board is one cell wide, so its own width is the unit. @type {(at: Point) => string} */
const translation = ([x, y]) => `${x * 100}% ${y * 100}%`;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export class Pieces {
  /** @type {Token[]} */
  #tokens = [];
  layer = Object.assign(document.createElement("div"), { className: "pieces", ariaHidden: "true" });

  /** @type {(page: Page, pawns: Kit["pawns"]) => void} */
  follow(page, pawns) {
    const isFirst = this.#tokens.length === 0;
    const journeys = isFirst ? [] : page.beats.flatMap((beat) => (beat.kind === "travel" ? this.#send(beat) : []));
    if (isFirst || page.is_settled) this.#settle(page.pieces);
    this.#tokens.forEach((token) => dress({ ...token, picture: pawns[token.colour] ?? token.picture }));
    if (stillness.matches || document.hidden) return;
    for (const { token, start, beat } of journeys) travel(token, start, beat);
    for (const beat of page.beats.filter((beat) => beat.seconds > 0)) {
      if (beat.kind === "throw") this.#flash("thrown", beat, tumble(beat), beat.seconds + 0.55);
      if (beat.kind === "burst") this.#flash("burst", beat, burst(beat), Math.max(beat.seconds, 0.6));
    }
  }

  /** @param {Travel & Beat} beat */
  #send(beat) {
    const there = this.#tokens.filter(({ colour, place }) => colour === beat.colour && place === beat.from);
    there.reverse().sort((a, b) => Number(b.is_struck) - Number(a.is_struck) || a.stuck - b.stuck);
    return there.slice(0, beat.count).map((token) => {
      const start = token.at;
      Object.assign(token, { place: beat.to, at: beat.points.at(-1), is_struck: false });
      return { token, start, beat };
    });
  }

  /** Pieces have no identity, so each takes the nearest token on its place, or else one that is left over. @param {Piece[]} pieces */
  #settle(pieces) {
    const spare = new Set(this.#tokens);
    /** @type {(piece: Piece, anywhere: boolean) => Token | undefined} */
    const take = (piece, anywhere) => {
      const fit = [...spare].filter(
        ({ colour, place }) => colour === piece.colour && (anywhere || place === piece.place),
      );
      const [token] = fit.sort((a, b) => distance(a.at, piece.at) - distance(b.at, piece.at));
      if (token) spare.delete(token);
      return token;
    };
    const inPlace = pieces.map((piece) => take(piece, false));
    this.#tokens = pieces.map((piece, index) => {
      const token = inPlace[index] ?? take(piece, true) ?? { element: this.#add("piece") };
      return Object.assign(token, piece);
    });
    spare.forEach((token) => token.element.remove());
  }

  /** @param {string} className */
  #add(className) {
    return this.layer.appendChild(Object.assign(document.createElement("div"), { className }));
  }

  /** @type {(className: string, beat: Throw | Burst, frames: Keyframe[], seconds: number) => void} */
  #flash(className, beat, frames, seconds) {
    const element = this.#add(className);
    patch(element, [picture(beat.picture)]);
    const animation = element.animate(frames, seconds * 1000);
    animation.onfinish = animation.oncancel = () => element.remove();
  }
}

/** @param {Token} token */
function dress({ element, colour, place, at, size, picture: source, stuck, is_struck, is_shielded }) {
  Object.assign(element.dataset, { colour, place });
  Object.assign(element.style, { translate: translation(at), scale: size, zIndex: Math.round(at[1] * 10) });
  element.classList.toggle("struck", is_struck);
  patch(element, [
    picture(source, { class: "pawn" }),
    is_shielded && picture("art/effects/bubble.svg", { class: "bubble" }),
    stuck > 0 && h("span", { class: "cup" }, picture("art/effects/cup.svg")),
  ]);
}

/** @type {(token: Token, start: Point, beat: Travel & Beat) => void} */
function travel({ element, at }, start, { points, seconds, is_flight }) {
  if (seconds === 0) return;
  const stops = [start, ...points.slice(0, -1), at];
  const duration = seconds * 1000;
  // A transition would outrank the animation.
  element.getAnimations().forEach((animation) => animation.cancel());
  element.animate(
    stops.map((stop) => ({ translate: translation(stop), zIndex: 300, easing: "ease-in-out" })),
    duration,
  );
  const top = is_flight ? "translateY(-130%) scale(1.5) rotate(180deg)" : "translateY(-28%) scale(1.06)";
  element.firstElementChild?.animate(
    [
      { transform: "translateY(0) scale(1) rotate(0)", easing: "ease-out" },
      { transform: top, easing: "ease-in" },
      { transform: `translateY(0) scale(1) rotate(${is_flight ? 360 : 0}deg)` },
    ],
    { duration: duration / points.length, iterations: points.length },
  );
}

/** @type {(beat: Throw) => Keyframe[]} */
const tumble = ({ from, to }) => [
  { translate: translation(from), rotate: "-620deg", scale: 1.5, opacity: 0, easing: "cubic-bezier(.1,.6,.4,1)" },
  { translate: translation(to), rotate: "12deg", scale: 0.92, opacity: 1, offset: 0.42 },
  { translate: translation(to), rotate: "0deg", scale: 1, opacity: 1, offset: 0.5 },
  { translate: translation(to), rotate: "0deg", scale: 1, opacity: 1, offset: 0.85 },
  { translate: translation(to), rotate: "0deg", scale: 0.8, opacity: 0 },
];

/** @type {(beat: Burst) => Keyframe[]} */
const burst = ({ at, size }) => [
  { translate: translation(at), scale: size * 0.2, opacity: 1, easing: "ease-out" },
  { translate: translation(at), scale: size, opacity: 1, offset: 0.4 },
  { translate: translation(at), scale: size * 1.15, opacity: 0 },
];
