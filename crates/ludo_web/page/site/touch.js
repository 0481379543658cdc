// Fingers and clocks: what counts as a press, what as a throw or a hold, and how a countdown runs.

/** @import {ClockReading} from "./types.js" */

const FADE_IN_MS = 280;
const SWIPE_PIXELS = 48;
const HOLD_MS = 350;

/**
 * New buttons fade in, and a press that began before they were there does not count.
 * So neither a second tap nor a held key answers the next question.
 */
export class PressGuard {
  #question = "";
  /** @type {Animation | undefined} */
  #fade;
  /** What was asked when the press began. A screen reader's click follows no press. @type {string | null} */
  #pressedFor = null;

  constructor() {
    /** @param {boolean} isHeld */
    const press = (isHeld) => (this.#pressedFor = isHeld || this.#isFading() ? "" : this.#question);
    addEventListener("pointerdown", () => press(false), true);
    addEventListener("keydown", ({ repeat }) => press(repeat), true);
    addEventListener("click", () => (this.#pressedFor = null));
  }

  /** @param {string} question @param {Element | null} buttons */
  offer(question, buttons) {
    if (question === this.#question) return;
    this.#question = question;
    this.#fade?.cancel();
    this.#fade = buttons?.animate({ opacity: [0.45, 1] }, FADE_IN_MS);
  }

  admits() {
    return !this.#isFading() && (this.#pressedFor ?? this.#question) === this.#question;
  }

  #isFading() {
    return this.#fade?.playState === "running";
  }
}

/** @type {(area: HTMLElement, swiped: () => void) => void} */
export function onSwipe(area, swiped) {
  /** @type {PointerEvent | null} */
  let start = null;
  area.addEventListener("pointerdown", (event) => {
    start = event.isPrimary && /** @type {Element} */ (event.target).closest(".stage, .prompt, .dock") ? event : null;
  });
  area.addEventListener("pointerup", (event) => {
    if (start && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SWIPE_PIXELS) swiped();
    start = null;
  });
}

/** A finger that rests on the board is no tap, so no click follows it. @type {(area: HTMLElement, held: (press: PointerEvent) => void) => void} */
export function onHold(area, held) {
  let timer = 0;
  let isHeld = false;
  const isOnBoard = (/** @type {Event} */ { target }) =>
    /** @type {Element} */ (target).closest(".field") && !(/** @type {Element} */ (target).closest(".spot"));
  area.addEventListener("pointerdown", (press) => {
    clearTimeout(timer);
    isHeld = false;
    if (!isOnBoard(press)) return;
    timer = window.setTimeout(() => {
      isHeld = true;
      held(press);
    }, HOLD_MS);
  });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => clearTimeout(timer));
  area.addEventListener("click", (click) => isHeld && isOnBoard(click) && click.stopPropagation(), true);
  area.addEventListener("contextmenu", (event) => isOnBoard(event) && event.preventDefault());
}

/** Sets every ring and bar by a countdown that was read `age` milliseconds ago. @type {(countdown: ClockReading, age: number) => void} */
export function setClocks({ left_ms, whole_ms, running }, age) {
  for (const clock of document.querySelectorAll(".clock")) {
    clock.getAnimations().forEach((animation) => animation.cancel());
    const frames = clock instanceof SVGElement ? { strokeDashoffset: [0, 1] } : { scale: ["1 1", "0 1"] };
    const animation = clock.animate(frames, { duration: whole_ms, fill: "both" });
    animation.currentTime = whole_ms - left_ms + (running ? age : 0);
    if (!running) animation.pause();
  }
}

let nextSecond = 0;

/** Counts the seconds of a turn timer that was read at `readAt`, in the place of `{}` in `sentence`.
 * @type {(timer: ClockReading | null, readAt: number, sentence: string) => void} */
export function setTimer(timer, readAt, sentence) {
  clearTimeout(nextSecond);
  const label = document.getElementById("time-left");
  if (!timer || !label) return;
  const left = Math.max(0, timer.left_ms - (timer.running ? performance.now() - readAt : 0));
  label.textContent = sentence.replace("{}", String(Math.ceil(left / 1000)));
  if (timer.running && left > 0)
    nextSecond = window.setTimeout(() => setTimer(timer, readAt, sentence), (left % 1000) + 1);
}
