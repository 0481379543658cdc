// What the host sends. This file is generated from the Rust types, so do not edit it. To bring it up to date:
// LUDO_WRITE_TYPES=1 cargo test the_pages_types_are_current

export type State = Extract<Reply, { type: "state" }>;

export type Lobby = Extract<Reply, { type: "lobby" }>;

export type AnswerStamp = { colour: Colour, text: string, };

export type CardFace = { name: string, rank: string, line: string, rule: string, picture: string,
/**
 * The name of a mod's picture for it.
 */
file: string | null, };

/**
 * How a choice is made.
 */
export type ChoiceKind = "throw" | "main" | "plain" | "answer" | "trade" | "card" | "point" | "variant";

export type ClockReading = { left_ms: number, whole_ms: number, running: boolean, };

export type Colour = "red" | "green" | "yellow" | "blue" | "purple" | "orange";

export type HeldCard = { card: string, spot: string,
/**
 * Why it cannot be chosen, if so.
 */
why: string | null, why_not_traded: string | null,
/**
 * A player who gets hints is advised to play it.
 */
is_hinted: boolean,
/**
 * What a piece says that is none of its targets.
 */
why_no_target: string, };

export type HoldUp = {
/**
 * Who is absent.
 */
absence: string | null,
/**
 * Who has asked for another game.
 */
rematch: string | null, stand_ins: Array<StandInOffer>, };

export type ListedPlayer = { colour: Colour, name: string, is_free: boolean, };

/**
 * A table in a lobby's list. One that has not been visited since an older release stored it has only its address.
 */
export type ListedTable = {
/**
 * In seconds since 1970.
 */
made_at: number | null, rules: string | null,
/**
 * How far its game has come, in words.
 */
progress: string | null, players: Array<ListedPlayer>, invite: string, code: string, };

/**
 * What the maker of a table is told, and nobody else.
 */
export type Made = { owner: string, invite: string, code: string, };

/**
 * A move that the page makes by itself, unless its player stops it.
 */
export type OnlyMove = { notation: string, wait_ms: number, };

/**
 * What the page needs beside a state.
 */
export type Page = {
/**
 * Whose colour and hand the page shows.
 */
me: Colour | null,
/**
 * The table waits for this player, or harm is coming to them.
 */
is_mine: boolean, title: string, ask: string,
/**
 * What is special about this throw, or about the card that waits for answers.
 */
notes: string,
/**
 * The player may ask for time to play a card on a roll that moves nothing.
 */
may_wait: boolean,
/**
 * The label of the button that leaves several victims' bedrooms to the table, while it is on offer.
 */
bed_all: string | null, only_move: OnlyMove | null, players: Array<PagePlayer>,
/**
 * From the farthest to the nearest.
 */
pieces: Array<PagePawn>, beats: Array<PageBeat>, sounds: Array<PageSound>, reactions: Array<PageReaction>, die: PageDice | null, hand: Array<HeldCard>,
/**
 * The first is what can be chosen before anything is picked. There is none if nothing can be chosen.
 */
choices: Array<PageChoiceSet>,
/**
 * What is marked whatever has the focus.
 */
marks: Array<PageMark>,
/**
 * What floats over the board, unless a choice has its own.
 */
signs: Array<PageSign>, spotlight: Spotlight | null, recap_title: string, recap: Array<string>,
/**
 * The latest first, and only while it is asked for.
 */
log: Array<PageLogLine>, result: Array<PageStanding> | null, };

/**
 * The end of a path of picks.
 */
export type PageAction = { notation: string,
/**
 * For the button that takes it.
 */
label: string, outcome: string,
/**
 * A tap on the board that can mean nothing else takes it, with no need for the button.
 */
is_one_tap: boolean, marks: Array<PageMark>,
/**
 * Over that of its set, unless it is not shown on the board.
 */
overlay: PageOverlay | null, };

/**
 * Something to animate, from now.
 */
export type PageBeat = { "kind": "travel", pawns: Array<number>, stops: Array<PagePoint>, is_flight: boolean, seconds: number, } | { "kind": "throw", from: PagePoint, to: PagePoint, picture: string, seconds: number, } | { "kind": "burst", at: PagePoint, size: number, picture: string, seconds: number, };

export type PageChoice = { spot: string, kind: ChoiceKind,
/**
 * What its button says, if it has one of its own.
 */
label?: string, target?: PageTarget,
/**
 * The index of the set that it leads to, unless it has an action.
 */
next?: number, action?: PageAction, };

/**
 * What can be chosen after some picks.
 */
export type PageChoiceSet = {
/**
 * What is to be picked, unless the page's own `ask` says so.
 */
ask: string | null,
/**
 * The spot that counts as picked until the player picks another.
 */
focus: string | null, choices: Array<PageChoice>,
/**
 * Over the page's own scene.
 */
overlay: PageOverlay, };

export type PageDice = { colour: Colour, faces: Array<PageDie>,
/**
 * The length of the move at hand, if no die shows it.
 */
steps: number | null, label: string, };

export type PageDie = { picture: string, is_spent: boolean, };

/**
 * What changes only with the rule set.
 */
export type PageKit = {
/**
 * The board's side, in cells.
 */
side: number, picture_side: number,
/**
 * The cells at its top and at its bottom that need no room.
 */
empty_bands: [number, number],
/**
 * An SVG document.
 */
board: string,
/**
 * A mod's picture, to be laid over it.
 */
overlay: string | null,
/**
 * A mod's pictures of the pawns.
 */
pawns: { [key in Colour]?: string }, outlines: { [key in Colour]?: PawnOutlines }, squares: Array<SpecialSquare>,
/**
 * A mod's pictures of cards, by the names of their files. Each goes once, however many cards have it.
 */
files: { [key in string]: string }, name: string, about: string,
/**
 * Headings, each with its paragraphs.
 */
sections: Array<[string, Array<PageParagraph>]>, cards: { [key in string]: CardFace }, };

/**
 * What the page needs beside a lobby's rule sets.
 */
export type PageLobby = {
/**
 * Who can sit in a seat.
 */
sitters: Array<PageOption>, timers: Array<PageOption>,
/**
 * The time for answering a card, if the server has set it.
 */
answer_time: string | null, };

export type PageLogLine = { colour: Colour | null, text: string, };

export type PageMark = { "kind": "path", colour: Colour, points: Array<PagePoint>, } | { "kind": "landing", colour: Colour, at: PagePoint, } | { "kind": "victim", pawn: number, } | { "kind": "chosen", pawn: number, } | { "kind": "blast", shapes: Array<[PagePoint, PagePoint, PagePoint, PagePoint]>, } | { "kind": "block", shapes: Array<[PagePoint, PagePoint, PagePoint, PagePoint]>, } | { "kind": "lock", corners: [PagePoint, PagePoint], about: string, } | { "kind": "trap", corners: [PagePoint, PagePoint], about: string, };

/**
 * One of a list to choose from.
 */
export type PageOption = {
/**
 * What the host is told.
 */
value: string, name: string, about: string, };

export type PageOverlay = {
/**
 * The pawns that look otherwise than they did a step before.
 */
pawns: Array<PawnAppearance>,
/**
 * All that floats over the board.
 */
signs: Array<PageSign>, };

export type PageParagraph = { text: string, picture: string | null, };

export type PagePawn = { colour: Colour,
/**
 * Its colour and this, with a space between, are its spot.
 */
place: string, at: PagePoint, size: number,
/**
 * Whose it is, where, and why it cannot move.
 */
about: string, id: number, picture: string, looks: Array<PawnLook>, };

export type PagePlayer = { colour: Colour, name: string, about: string, portrait: string, is_turn: boolean, cards: number,
/**
 * Those of the cards that are face up.
 */
shown: Array<string>, in_goal: number,
/**
 * None under rules without coins.
 */
coins: number | null, partner: Colour | null,
/**
 * That they will lose a turn, if so.
 */
skips: string | null,
/**
 * The help that they get, if any.
 */
help: string | null, role: string, sit: string, taken: string, };

/**
 * In cells from the board's top left. It is rounded to hundredths, so that it is short on the wire.
 */
export type PagePoint = [number, number];

/**
 * A reaction that has just come.
 */
export type PageReaction = { colour: Colour,
/**
 * The middle of its sender's home.
 */
at: PagePoint, picture: string, sound: Sound,
/**
 * For those who do not see it.
 */
label: string, };

/**
 * All that can be read about a rule set.
 */
export type PageRules = { name: string, about: string,
/**
 * Headings, each with its paragraphs.
 */
sections: Array<[string, Array<PageParagraph>]>, cards: { [key in string]: CardFace }, };

export type PageSign = { picture: string, corners: [PagePoint, PagePoint], };

export type PageSound = { sound: Sound,
/**
 * From now.
 */
after_ms: number, };

export type PageStanding = { colour: Colour, place: string, name: string, portrait: string, about: string, prize: string | null, };

/**
 * Where on the board a choice is pointed at.
 */
export type PageTarget = {
/**
 * The choice in words, for those who do not see the board.
 */
name: string, at: PagePoint,
/**
 * The pawns that pick it: its own, or those that stand on its square.
 */
pawns: Array<number>,
/**
 * The corners of a square.
 */
corners?: [PagePoint, PagePoint],
/**
 * The portrait of a player.
 */
picture?: string, };

/**
 * The page's own words, in one language.
 */
export type PageWords = { language: string, colours: [string, string, string, string, string, string], releases: [string, string, string, string, string, string], reactions: [ReactionButton, ReactionButton, ReactionButton], longest_name: number, states: Record<SeatState, string>, calling: string, reconnecting: string, ask_code: string, join: string, try_again: string, gone: string, replaced: string, replaced_about: string, play_here: string, removed: string, ask_name: string, watch: string, watching: string, watching_free_seat: string, take_seat: string, change_seat: string, waiting: string, waiting_for_host: string, code: string, you: string, board: string, players: string, hand: string, no_cards: string, next: string, wait: string, back: string, log: string, pieces: string, seats: string, last_table: string, gave_up: string, give_up: string, give_up_about: string, call_stand_in_about: string, release: string, free_seat: string, seat_link_about: string,
/**
 * The page puts a name in the place of `{}`.
 */
free_seat_about: string,
/**
 * The page puts the seconds in the place of `{}`.
 */
takes_over: string, lobby: string, new_table: string, timer: string, make: string, pass_on: string, manage: string, close_table: string, open_table: string, forget: string, stand_in: string, no_table: string, cancel: string, close: string, menu: string, rules: string, trade: string, rematch: string, cards: string, react: string, settings: string, sound: string, sound_about: string, see_reactions: string, see_reactions_about: string, only_move: string, only_move_about: string, only_move_coming: string, only_move_or_card: string, tap_or_hold: string, tap_to_play: string, read_rules: string, share: string, copied: string, which_game: string, who_plays: string, needs_person: string, add_seat: string,
/**
 * The page puts a number in the place of `{}`.
 */
needs_players: string, };

/**
 * As much of a pawn as can change with the player's picks.
 */
export type PawnAppearance = { id: number, picture: string, looks: Array<PawnLook>, };

export type PawnLook = "tucked" | "toppled" | "stuck" | "shielded" | "crowned" | "faint";

/**
 * The parts of a pawn's picture that a touch picks, as CSS polygons.
 */
export type PawnOutlines = { standing: string, tucked: string, };

/**
 * A button that sends a reaction.
 */
export type ReactionButton = { reaction: string, name: string, picture: string, };

/**
 * What a host sends.
 */
export type Reply = { "type": "welcome", seat: Colour | null, token: string | null,
/**
 * So that a guest who came by the code finds the token again by the link.
 */
invite: string | null, } | { "type": "state", volatile: Volatile, ticket: number, hand: Array<string>, actions: Array<string>, over: Array<Colour> | null, position: string, turn: Colour, pending: string | null, free: Array<Colour>, seat: Colour | null, seats: Array<SeatSummary>, begun: boolean, closed: boolean, rematch: Array<Colour> | null, while_away: Array<string>, page: Page, } | { "type": "error", reason: string, code: string, } | { "type": "kit", page: PageKit, } | { "type": "ping" } | { "type": "replaced" } | { "type": "removed" } | { "type": "closed" } | { "type": "lobby", rules: Array<RulesOnOffer>, levels: Array<string>,
/**
 * The seconds of the turn timer at a table that asks for none of its own, or 0.
 */
timer: number, page: PageLobby, own: TableAddress | null,
/**
 * Every table, for the server's owner.
 */
tables?: Array<TableAddress>,
/**
 * The one that a `manage` has named.
 */
table: Roster | null, } | { "type": "made" } & Made | { "type": "tables", tables: Array<ListedTable>, } | { "type": "rule_book", rules: string, page: PageRules, };

/**
 * Who has joined a table, for its owner.
 */
export type Roster = { invite: string, closed: boolean, seats: Array<RosterSeat>, };

export type RosterSeat = { colour: Colour, name: string, presence: string, state: SeatState,
/**
 * For a free seat that the table's invite is not enough to take.
 */
invite: string | null, };

/**
 * A rule set that a lobby offers.
 */
export type RulesOnOffer = { id: string, name: string, about: string, fewest_players: number, has_cards: boolean,
/**
 * How long a game usually takes, in words, by the number of players. It is known only of the game's own sets.
 */
lengths: { [key in number]: string }, };

export type SeatState = "here" | "away" | "stand_in" | "free" | "computer";

export type SeatSummary = { colour: Colour, name: string, player: string, cards: number, stand_in: boolean, };

/**
 * The page knows how to make each.
 */
export type Sound = "die" | "step" | "goal" | "capture" | "card" | "nope" | "your_turn" | "win" | "laugh" | "groan" | "applause";

export type SpecialSquare = { corners: [PagePoint, PagePoint], about: string, };

/**
 * What is played, drawn or thrown, with the answers to it.
 */
export type Spotlight = { card: string | null,
/**
 * What stands for it, unless it is a card that is seen.
 */
picture: string, stamps: Array<AnswerStamp>, stands: boolean, has_ring: boolean, at: PagePoint,
/**
 * In cells.
 */
width: number, };

export type StandInOffer = { colour: Colour, label: string, };

/**
 * The two ways to a table.
 */
export type TableAddress = { invite: string, code: string, };

/**
 * The turn timer.
 */
export type Timer = { seat: Colour, left_ms: number, whole_ms: number, running: boolean, };

/**
 * All of a state that depends on a clock or a random id.
 */
export type Volatile = { countdown: ClockReading | null, timer_ms: number | null, timer: Timer | null, seats: Partial<Record<Colour, SeatState>>, awake: Array<Colour>, asleep: Array<Colour>, stalled: Array<Colour>, may_stand_in: Array<Colour>,
/**
 * A table in the browser has none.
 */
code: string, page?: HoldUp, };
