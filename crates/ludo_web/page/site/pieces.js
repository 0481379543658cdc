// The pawns, and what flies about them. The host says where each stands, and by which way it has come there.

import { classes, h, patch, picture } from "./dom.js";

/** @import {Page, PageBeat, PageKit, PagePawn, PagePoint, PawnAppearance} from "./types.js" */
/** @typedef {Extract<PageBeat, {kind: "travel"}>} Travel */
/** @typedef {Extract<PageBeat, {kind: "throw"}>} Throw */
/** @typedef {Extract<PageBeat, {kind: "burst"}>} Burst */

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Each thing on the board is one cell wide, so its own width is the unit. @type {(at: PagePoint) => string} */
const translation = ([x, y]) => `${x * 100}% ${y * 100}%`;

export class Pieces {
  /** Each pawn's element and where it stands, by its id. @type {Map<number, {element: HTMLElement, at: PagePoint}>} */
  #shown = new Map();
  layer = Object.assign(document.createElement("div"), { className: "pieces", ariaHidden: "true" });

  /** @type {(page: Page, kit: PageKit) => void} */
  follow(page, kit) {
    const before = this.#shown;
    this.#shown = new Map();
    page.pieces.forEach((pawn, depth) => {
      const element = before.get(pawn.id)?.element ?? this.#add("piece");
      this.#shown.set(pawn.id, { element, at: pawn.at });
      drawPawn(element, pawn, depth, kit);
    });
    for (const [id, { element }] of before) if (!this.#shown.has(id)) element.remove();
    if (stillness.matches || document.hidden) return;
    for (const beat of page.beats) {
      if (beat.kind === "throw") this.#flash("thrown", beat, tumble(beat), beat.seconds + 0.55);
      if (beat.kind === "burst") this.#flash("burst", beat, burst(beat), Math.max(beat.seconds, 0.6));
      if (beat.kind !== "travel") continue;
      for (const id of beat.pawns) {
        const start = before.get(id);
        const end = this.#shown.get(id);
        if (start && end) travel(end.element, [start.at, ...beat.stops, end.at], beat);
      }
    }
  }

  /** Draws the pawns with these `changes`, of which the later hold. @type {(page: Page, kit: PageKit, changes: PawnAppearance[]) => void} */
  vary(page, kit, changes) {
    const latest = new Map(changes.map((change) => [change.id, change]));
    page.pieces.forEach((pawn, depth) => {
      const element = this.#shown.get(pawn.id)?.element;
      if (element) drawPawn(element, { ...pawn, ...latest.get(pawn.id) }, depth, kit);
    });
  }

  /** The nearest pawn whose outline a point of the screen is in. @type {(x: number, y: number) => number | undefined} */
  at(x, y) {
    const touched = document.elementFromPoint(x, y)?.closest(".piece");
    return [...this.#shown].find(([, { element }]) => element === touched)?.[0];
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

/** @type {(element: HTMLElement, pawn: PagePawn, depth: number, kit: PageKit) => void} */
function drawPawn(element, { colour, place, at, size, picture: usual, looks }, depth, kit) {
  const outline = kit.outlines[colour]?.[looks.includes("tucked") ? "tucked" : "standing"];
  element.className = classes("piece", looks.includes("toppled") && "toppled");
  element.toggleAttribute("data-faint", looks.includes("faint"));
  Object.assign(element.dataset, { colour, place });
  Object.assign(element.style, { translate: translation(at), scale: size, zIndex: depth });
  patch(element, [
    picture(kit.pawns[colour] ?? usual, { class: "pawn" }),
    looks.includes("shielded") && picture("art/effects/bubble.svg", { key: "bubble", class: "bubble" }),
    looks.includes("stuck") && picture("art/effects/cup.svg", { key: "cup", class: "cup" }),
    looks.includes("crowned") && picture("art/effects/crown.svg", { key: "crown", class: "crowned" }),
    h("i", { class: "outline", "--outline": outline }),
  ]);
}

/** @type {(element: HTMLElement, stops: PagePoint[], beat: Travel) => void} */
function travel(element, stops, { seconds, is_flight }) {
  const duration = seconds * 1000;
  const hops = stops.length - 1;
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
    { duration: duration / hops, iterations: hops },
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
