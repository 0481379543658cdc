// What the host sends. `src/page` makes all that is under `page`, and docs/network.md describes the rest.

/** @typedef {"red" | "green" | "yellow" | "blue"} Colour */
/** @typedef {[x: number, y: number]} Point In cells, from the board's top left. */

/**
 * @typedef {object} Kit What changes only with the rule set.
 * @property {string} name
 * @property {string} board An SVG document.
 * @property {string | null} overlay A mod's picture, to be laid over it.
 * @property {Partial<Record<Colour, string>>} pawns A mod's pictures of the pieces.
 * @property {number} side The board's, in cells.
 * @property {number} picture_side
 * @property {Record<string, CardFace>} cards
 * @property {Record<string, string>} files A mod's pictures of cards, by the names of their files.
 * @property {[heading: string, lines: string[]][]} rules
 */

/** @typedef {{name: string, rank: string, line: string, rule: string, picture: string, file: string | null}} CardFace */

/**
 * @typedef {object} Page
 * @property {Colour | null} me
 * @property {string} title
 * @property {string} ask
 * @property {string} notes What is special about this throw.
 * @property {boolean} is_mine The table waits for this player, or harm is coming to them.
 * @property {boolean} may_wait
 * @property {Player[]} players
 * @property {Piece[]} pieces
 * @property {boolean} is_settled No beat is yet to come before the pieces stand as listed.
 * @property {Beat[]} beats
 * @property {Die | null} die
 * @property {{card: string, why: string | null, why_not_traded: string | null}[]} hand
 * @property {Choice[]} choices
 * @property {string[]} trade_asks What to say, by the number of cards that are chosen.
 * @property {Marks} pending
 * @property {Spotlight | null} spotlight
 * @property {string} recap_title
 * @property {string[]} recap
 * @property {Line[]} log The latest first, and only while it is asked for.
 * @property {Standing[] | null} result
 */

/**
 * @typedef {object} Player
 * @property {Colour} colour
 * @property {string} name
 * @property {string} about
 * @property {string} portrait
 * @property {boolean} is_turn
 * @property {number} cards
 * @property {string[]} shown Those of the cards that are face up.
 * @property {number} in_goal
 * @property {Colour | null} partner
 * @property {string} role
 * @property {string} sit
 * @property {string} taken
 */

/**
 * @typedef {object} Piece
 * @property {Colour} colour
 * @property {string} place
 * @property {Point} at
 * @property {number} size
 * @property {string} picture
 * @property {number} stuck
 * @property {boolean} is_struck
 * @property {boolean} is_shielded
 * @property {string} about Whose it is, where, and why it cannot move.
 */

/**
 * @typedef {object} Choice
 * @property {string} action
 * @property {"main" | "plain" | "answer" | "point" | "card" | "trade"} kind
 * @property {string} label For the button that takes it.
 * @property {string} name All of it in words, for those who do not see the board.
 * @property {string} outcome
 * @property {string[]} cards
 * @property {boolean} is_throw
 * @property {{id: string, at: Point, picture: string | null} | null} spot
 * @property {string} variant What tells it from the others at its spot.
 * @property {Marks} marks
 */

/** @typedef {{paths: {colour: Colour, points: Point[]}[], victims: Point[], area: [Point, Point] | null}} Marks */
/**
 * @typedef {object} Die
 * @property {Colour} colour
 * @property {{picture: string, is_spent: boolean}[]} faces One for each die.
 * @property {number | null} steps The length of the move at hand, if no die shows it.
 * @property {string} label
 */

/** @typedef {{colour: Colour | null, text: string}} Line */
/** @typedef {{colour: Colour, place: string, name: string, portrait: string, about: string}} Standing */

/**
 * @typedef {object} Spotlight What is played, drawn or thrown, with the answers to it.
 * @property {string | null} card
 * @property {string} picture What stands for it, unless it is a card that is seen.
 * @property {{colour: Colour, text: string}[]} stamps
 * @property {boolean} stands
 * @property {boolean} has_ring
 */

/**
 * @typedef {{kind: "travel", colour: Colour, from: string, to: string, count: number, points: Point[], is_flight: boolean}} Travel
 * @typedef {{kind: "throw", from: Point, to: Point, picture: string}} Throw
 * @typedef {{kind: "burst", at: Point, size: number, picture: string}} Burst
 * @typedef {(Travel | Throw | Burst) & {seconds: number}} Beat
 */

/** @typedef {{left_ms: number, whole_ms: number, running: boolean}} Countdown */

/**
 * @typedef {object} State
 * @property {number} ticket
 * @property {string[]} hand
 * @property {string[]} actions
 * @property {Colour[] | null} over
 * @property {Colour[]} free Those that this page may take.
 * @property {{colour: Colour, player: string, stand_in: boolean}[]} seats
 * @property {boolean} begun
 * @property {Colour[] | null} rematch
 * @property {Volatile} volatile
 * @property {Page} page
 */

/** @typedef {"here" | "away" | "stand_in" | "free" | "computer"} SeatState */
/** @typedef {{colour: Colour, label: string}} StandInOffer */

/**
 * @typedef {object} Volatile
 * @property {Countdown | null} countdown
 * @property {(Countdown & {seat: Colour}) | null} timer
 * @property {Partial<Record<Colour, SeatState>>} seats
 * @property {Colour[]} asleep
 * @property {Colour[]} stalled
 * @property {string} code
 * @property {{absence: string | null, rematch: string | null, stand_ins: StandInOffer[]}} [page]
 */

/**
 * @typedef {object} Lobby
 * @property {{id: string, name: string, about: string}[]} rules
 * @property {string} usual_timer
 * @property {Made | null} own
 * @property {Made[]} [tables] All of them, for the server's owner.
 * @property {Roster | null} table
 */

/** @typedef {{colour: Colour, name: string, presence: string, state: SeatState, invite: string | null}} RosterSeat */
/** @typedef {{invite: string, closed: boolean, seats: RosterSeat[]}} Roster */
/** @typedef {{invite: string, code: string, owner?: string}} Made */

/**
 * @typedef {{type: "welcome", token: string | null, invite: string | null} | ({type: "state"} & State) | {type: "kit", page: Kit}
 *   | {type: "error", code: string, reason: string} | ({type: "lobby"} & Lobby) | ({type: "made"} & Made)
 *   | {type: "ping" | "replaced" | "removed" | "closed"}} Reply
 */

/**
 * @typedef {Record<Word, string> & Record<"colours" | "releases", string[]> & Record<"sitters" | "timers", string[][]>
 *   & Record<"states", Record<SeatState, string>>} Words
 * @typedef {"language" | "calling" | "reconnecting" | "ask_code" | "join" | "try_again" | "gone" | "replaced" |
 *   "replaced_about" | "play_here" | "removed" | "ask_name" | "watch" | "watching" | "take_seat" |
 *   "change_seat" | "waiting" | "waiting_for_host" | "code" | "you" | "board" | "players" |
 *   "hand" | "no_cards" | "next" | "wait" | "back" | "log" | "pieces" | "lobby" | "new_table" |
 *   "timer" | "make" | "pass_on" | "manage" | "close_table" | "open_table" | "forget" | "no_table" |
 *   "cancel" | "close" | "menu" | "rules" | "trade" | "rematch" | "stand_in" | "seats" | "last_table" |
 *   "gave_up" | "give_up" | "give_up_about" | "call_stand_in_about" | "release" | "free_seat" | "free_seat_about" |
 *   "seat_link_about" | "takes_over"} Word
 */

export {};
