// What the page and the place where its table is know of each other.

import type { Child } from "./dom.js";
import type { Feed } from "./feed.js";
import type { Question, Sheet } from "./sheets.js";
import type { State } from "./types.js";

/** What the page does for a venue. */
export type Shell = {
  redraw: () => void;
  show: (sheet: Sheet) => void;
  ask: (question: Question) => void;
  notify: (text: string) => void;
  /** Takes in a new state. */
  follow: (state: State) => void;
  /** Closes every sheet, and lets go of what has been picked. */
  reset: () => void;
};

/** A server, or this browser. */
export type Venue = {
  feed: Feed;
  begin: () => void;
  /** What is up in the table's place. */
  screen: () => Child[] | null;
  isOffline?: () => boolean;
  offerSeats?: () => void;
  /** What it adds to the table. */
  ownTable?: () => OwnTable | null;
  /** It is told after each drawing whether a sheet is up. */
  drawn?: (isCovered: boolean) => void;
  /** What the phone's Back button does when no sheet is up, unless that leaves the page. */
  wayBack?: () => (() => void) | null;
};

/** The parts of a table that this browser runs. */
export type OwnTable = {
  header: Child[];
  slip: Child;
  hint: string | null;
  dock: Child[];
  /** What is shown of the log beside the board. */
  aside: Child;
  menuName: string;
  menu: Child[];
};
