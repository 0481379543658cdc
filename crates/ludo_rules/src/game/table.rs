//! The part of a game that everybody can see.

use serde::{Deserialize, Serialize};

use super::{Phase, Round, Throw, happenings::Happenings, script::Script, victims::Victims};
use crate::{
    Board, Cards, Colour, ColourSet, Face, PerColour, Piece, Pieces, Place, Position, Ranking, RoundCount, Route,
    RuleSet, Shield, Square, Trap, Traps, Trigger, Validate,
};

/// The board, the discard pile and the state of the turn: all of a game but its secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Table {
    pub(super) board: Board,
    pub(super) teams: bool,
    pub(super) rank_by: RankBy,
    pub(crate) seats: ColourSet,
    pub(crate) finished: Ranking,
    pub(crate) pieces: PerColour<Pieces>,
    pub(crate) sixes: PerColour<u8>,
    /// Those whose capture has opened their lane, where one must.
    pub(crate) captured: ColourSet,
    pub(crate) discard: Cards,
    pub(crate) turn: Colour,
    pub(crate) phase: Phase,
    pub(super) opening: OpeningRolls,
    pub(super) owed: Owed,
    pub(super) throw: Throw,
    pub(super) victims: Victims,
    pub(crate) shields: PerColour<Option<Shield>>,
    pub(crate) skips: PerColour<u8>,
    /// See [`Position::latecomers`].
    pub(crate) latecomers: PerColour<Option<Colour>>,
    pub(super) coins: PerColour<u8>,
    pub(super) boosts: PerColour<i8>,
    pub(super) monster: Option<Square>,
    pub(super) traps: Traps,
    pub(super) round_count: Option<RoundCount>,
    /// The steps that are under way.
    pub(super) script: Option<Script>,
    pub(super) happenings: Happenings,
    /// Whose turn it really is, while `turn` has borrowed it for an event.
    pub(super) lent_by: Option<Colour>,
    /// See [`Game::use_old_steps`](super::Game::use_old_steps).
    #[serde(default)]
    pub(super) old_steps: bool,
}

/// What counts first for places that nobody has finished in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum RankBy {
    Arrivals,
    Progress,
    Coins,
}

/// The roll for who starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct OpeningRolls {
    /// Who is yet to roll in this round.
    pub contenders: ColourSet,
    /// Who has the best roll so far.
    pub leaders: ColourSet,
    pub best: Option<Face>,
}

/// What is left of the turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Owed {
    /// Throws that are yet to be made or replaced.
    pub throws: u8,
    /// Further tries for a player with no piece out.
    pub tries: u8,
    pub may_trade: bool,
    /// A Crossover stands: its throw is the last, and no shoulder follows.
    pub crossed: bool,
    /// The turn ends as soon as the victims are home.
    pub forfeited: bool,
    /// The player finishes as soon as the victims are home.
    pub finishes: bool,
    /// Where the piece that moved last stands, if a third 6 would send it home.
    pub last_moved: Option<Place>,
    /// The face of the last throw that stood, under rules with steps.
    pub last_face: Option<Face>,
    pub cup: Option<Cup>,
    /// The bonus for a 6 is yet to be chosen.
    pub bonus: bool,
    /// How many composed cards, squares and traps have done their steps.
    pub scripts: u8,
    /// How many events have.
    pub events: u8,
}

/// A suction cup that is yet to be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Cup {
    pub turns: u8,
    /// The throw's move, unless it was a pass.
    pub route: Option<Route>,
    /// Where the pieces that moved are now.
    pub mover: Option<Place>,
}

impl Table {
    /// The most turns that a player can have yet to lose.
    pub const MOST_SKIPS: u8 = 2;
    /// The most coins that a player can have.
    pub const MOST_COINS: u8 = 99;
    /// The most squares by which a player's next throw can move further, or less far.
    pub const MOST_BOOST: i8 = 12;

    pub(super) fn new(rules: &RuleSet, position: &Position) -> Self {
        let Position { seats, pieces, sixes, turn, discard, finished, captured, shields, skips, latecomers, .. } =
            *position;
        let options = rules.options();
        let rank_by = match options.rounds {
            _ if options.rank_by_coins && rules.has_coins() => RankBy::Coins,
            0 => RankBy::Arrivals,
            _ => RankBy::Progress,
        };
        let mut table = Self {
            board: options.board,
            teams: options.teams,
            rank_by,
            captured: captured.iter().filter(|&c| options.capture_before_lane && seats.contains(c)).collect(),
            seats,
            finished,
            pieces: PerColour::from_fn(|c| if seats.contains(c) { pieces[c] } else { Pieces::default() }),
            sixes: PerColour::from_fn(|c| if seats.contains(c) { sixes[c] } else { 0 }),
            discard,
            turn,
            phase: Phase::BeforeThrow,
            opening: OpeningRolls::default(),
            owed: Owed::default(),
            throw: Throw::default(),
            victims: Victims::default(),
            shields: PerColour::from_fn(|c| if seats.contains(c) { shields[c] } else { None }),
            skips: PerColour::from_fn(|c| if seats.contains(c) { skips[c] } else { 0 }),
            latecomers,
            coins: PerColour::from_fn(|c| if seats.contains(c) { position.coins[c] } else { 0 }),
            boosts: PerColour::from_fn(|c| if seats.contains(c) { position.boosts[c] } else { 0 }),
            monster: position.monster.or(rules.monster_at_start()),
            traps: position.traps,
            round_count: rules.counts_rounds().then(|| position.round_count.unwrap_or(RoundCount::first(turn))),
            script: None,
            happenings: Happenings::default(),
            lent_by: None,
            old_steps: false,
        };
        if position.is_over(rules) {
            table.end_game(rules);
        } else {
            table.reset_turn(rules);
        }
        table
    }

    /// The pieces, coins and runs of sixes as they stand, without the hands or what the turn still owes.
    pub fn position(&self) -> Position {
        Position {
            seats: self.seats,
            pieces: self.pieces,
            hands: PerColour::default(),
            sixes: self.sixes,
            turn: self.turn_owner(),
            discard: self.discard,
            finished: self.finished,
            captured: self.captured,
            shields: self.shields,
            skips: self.skips,
            latecomers: self.latecomers,
            coins: self.coins,
            boosts: self.boosts,
            monster: self.monster,
            traps: self.traps,
            round_count: self.round_count,
        }
    }

    /// The board that is played on.
    #[inline]
    pub fn board(&self) -> Board {
        self.board
    }

    /// The colours that play.
    pub fn seats(&self) -> ColourSet {
        self.seats
    }

    /// The colours that play and have not finished.
    #[inline]
    pub fn racers(&self) -> ColourSet {
        self.seats.minus(self.finished.members())
    }

    /// Those who have finished, best first.
    pub fn finished(&self) -> Ranking {
        self.finished
    }

    /// Whose turn it is, or who has borrowed it for an event; in the opening, who rolls.
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// Whose turn it is, even while another has borrowed it.
    #[inline]
    pub fn turn_owner(&self) -> Colour {
        self.lent_by.unwrap_or(self.turn)
    }

    /// Whose pieces the turn's owner plays.
    #[inline]
    pub(super) fn owners_pieces(&self) -> Colour {
        self.pieces_played_by(self.turn_owner())
    }

    pub(super) fn lend_turn(&mut self, player: Colour) {
        self.lent_by = Some(self.turn_owner()).filter(|&owner| owner != player);
        self.turn = player;
    }

    pub(super) fn return_turn(&mut self) {
        self.lend_turn(self.turn_owner());
    }

    /// How many coins `colour` has.
    pub fn coins(&self, colour: Colour) -> u8 {
        self.coins[colour]
    }

    /// How many squares further `colour`'s next throw moves, or less far if they are negative.
    pub fn boost(&self, colour: Colour) -> i8 {
        self.boosts[colour]
    }

    /// Where the monster is, if the rules have one.
    pub fn monster(&self) -> Option<Square> {
        self.monster
    }

    /// How many squares `colour` has [claimed](crate::Verb::Claim).
    pub fn claims(&self, rules: &RuleSet, colour: Colour) -> u8 {
        self.traps.iter().filter(|trap| trap.owner == Some(colour) && trap.is_claim(rules)).count() as u8
    }

    /// The trap that a piece of `colour` would set off on `square`. A claim with no steps is never set off.
    pub fn trap_for(&self, rules: &RuleSet, colour: Colour, square: Square) -> Option<Trap> {
        let is_spared = |trap: &Trap| trap.owner.is_some_and(|owner| self.side(owner).contains(colour));
        self.traps.on(square).filter(|trap| !is_spared(trap) && !trap.steps(rules).is_empty())
    }

    /// The steps that have been left on the track.
    pub fn traps(&self) -> Traps {
        self.traps
    }

    /// Which round it is, if the rules count them.
    pub fn round_count(&self) -> Option<RoundCount> {
        self.round_count
    }

    /// Whether `colour` has a piece on `place`, and none that waits to go home.
    pub(super) fn stays_on(&self, colour: Colour, place: Place) -> bool {
        self.pieces[colour].any_at(place) && self.victims().all(|(victim, _)| victim != colour)
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The round of answers, if one is open.
    pub fn round(&self) -> Option<Round> {
        if let Phase::Answers(round) = self.phase { Some(round) } else { None }
    }

    /// The pieces of `colour`.
    pub fn pieces(&self, colour: Colour) -> Pieces {
        self.pieces[colour]
    }

    /// The length of `colour`'s run of sixes.
    pub fn sixes(&self, colour: Colour) -> u8 {
        self.sixes[colour]
    }

    /// Whether `colour`'s pieces may turn into their lane, which under some rules needs a capture first.
    #[inline]
    pub fn is_lane_open(&self, rules: &RuleSet, colour: Colour) -> bool {
        !rules.options().capture_before_lane || self.captured.contains(colour)
    }

    /// The shield of `colour`, if it has one.
    pub fn shield(&self, colour: Colour) -> Option<Shield> {
        self.shields[colour]
    }

    /// Whether a shield covers `colour`'s pieces on `place`.
    #[inline]
    pub fn is_shielded(&self, colour: Colour, place: Place) -> bool {
        self.shields[colour].is_some_and(|shield| shield.place == place)
    }

    /// The count of a piece of `colour` that is now stuck for `turns`. The mover's own piece gets one more, since its
    /// count falls when this very turn ends.
    pub(super) fn stuck_count(&self, colour: Colour, turns: u8) -> u8 {
        turns + u8::from(colour == self.owners_pieces())
    }

    /// How many turns `colour` is yet to lose.
    pub fn skips(&self, colour: Colour) -> u8 {
        self.skips[colour]
    }

    /// The discard pile.
    pub fn discard(&self) -> Cards {
        self.discard
    }

    /// The throw that is being prepared or made.
    pub fn throw(&self) -> Throw {
        self.throw
    }

    /// How many throws the turn still has that are not yet made or replaced.
    pub fn throws_owed(&self) -> u8 {
        self.owed.throws
    }

    /// Where the piece that moved last in this turn stands, under rules whose third 6 sends it home.
    pub fn last_moved(&self) -> Option<Place> {
        self.owed.last_moved
    }

    /// The pieces that wait for a bedroom, the next one first.
    pub fn victims(&self) -> impl Iterator<Item = (Colour, Piece)> {
        self.victims.iter()
    }

    /// Whether the turn has yet to make or replace its first throw.
    pub fn is_before_first_throw(&self) -> bool {
        self.owed.may_trade
    }

    /// The tries after the first of a turn that begins with the pieces as they stand.
    #[inline(always)]
    pub(super) fn further_tries(&self, rules: &RuleSet) -> u8 {
        let tries = rules.options().tries;
        if tries > 1 && !self.pieces[self.mover()].any_under_way(self.board) { tries - 1 } else { 0 }
    }

    /// Gives the player whose turn it is a whole turn.
    #[inline(always)]
    pub(super) fn reset_turn(&mut self, rules: &RuleSet) {
        let options = rules.options();
        // Where runs end with the turn, a run means that the turn began earlier.
        let has_begun = !options.sixes_carry_over && self.sixes[self.turn] > 0;
        let tries = if has_begun { 0 } else { self.further_tries(rules) };
        self.owed = Owed { throws: 1, tries, may_trade: !has_begun, ..Owed::default() };
        self.throw = Throw::default();
        let has_events = rules.has_events() && !has_begun && self.is_awaited(rules, Trigger::TurnStart, self.turn);
        self.phase = if has_events { Phase::TurnStart } else { Phase::BeforeThrow };
    }

    pub(super) fn end_game(&mut self, rules: &RuleSet) {
        if self.teams {
            self.finished = self.leaders().iter().collect();
        } else if rules.options().play_on {
            self.finished = self.standings();
        }
        self.script = None;
        self.happenings = Happenings::default();
        self.owed = Owed::default();
        self.throw = Throw::default();
        self.phase = Phase::Over;
    }
}

impl Validate for Table {
    fn is_valid(&self, rules: &RuleSet) -> bool {
        let Self { board, teams, seats, finished, pieces, discard, turn, phase, owed, throw, victims, .. } = self;
        let is_valid_phase = match phase {
            Phase::Answers(round) => round.is_valid(rules) && seats.contains(round.last),
            Phase::Deal { to: colour } | Phase::Theft { victim: colour } => seats.contains(*colour),
            _ => true,
        };
        let places = seats.iter().flat_map(|colour| pieces[colour].places());
        let is_in_deck = |effect| rules.effects().any(|other| other == effect);
        (*board, *teams) == (rules.board(), rules.options().teams)
            && seats.len() >= rules.fewest_players()
            && seats.minus(board.colours()).is_empty()
            && seats.iter().all(|colour| pieces[colour].count() == rules.options().pieces)
            && owed.last_moved.is_valid(rules)
            && finished.iter().chain([*turn, self.turn_owner()]).all(|colour| seats.contains(colour))
            && is_valid_phase
            && discard.is_valid(rules)
            && throw.effect.is_none_or(is_in_deck)
            && owed.cup.is_none_or(|cup| cup.route.is_valid(rules) && cup.mover.is_valid(rules))
            && victims.is_whole()
            && self.script.is_valid(rules)
            && self.happenings.is_valid(rules)
            && self.traps.iter().all(|trap| trap.is_valid(rules))
            && self.monster.map(Place::from).is_valid(rules)
            && self.boosts.0.iter().all(|boost| (-Self::MOST_BOOST..=Self::MOST_BOOST).contains(boost))
            && self.coins.0.iter().all(|&coins| coins <= Self::MOST_COINS)
            && self.shields.0.iter().flatten().all(|shield| shield.place.is_valid(rules))
            && places.chain(victims.iter().map(|(_, piece)| piece.place)).all(|place| place.is_valid(rules))
    }
}
