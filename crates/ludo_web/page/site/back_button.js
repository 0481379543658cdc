// The phone's Back button closes what lies over the screen, since that has an entry of its own in the history.

export class BackButton {
  #isCovered = false;
  /** The page itself is going back, because a button has closed the sheet. */
  #isReturning = false;

  /** @param {() => void} close */
  constructor(close) {
    addEventListener("popstate", () => {
      const isPressed = !this.#isReturning && !hasEntry();
      this.#isReturning = false;
      if (isPressed) close();
      else this.follow(this.#isCovered);
    });
  }

  /** @param {boolean} isCovered */
  follow(isCovered) {
    this.#isCovered = isCovered;
    if (this.#isReturning || isCovered === hasEntry()) return;
    this.#isReturning = !isCovered;
    if (isCovered) history.pushState("sheet", "");
    else history.back();
  }
}

const hasEntry = () => history.state === "sheet";
