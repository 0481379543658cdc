//! The part of a game that everybody can see.

use serde::{Deserialize, Serialize};

use super::{Phase, Round, victims::Victims};
use crate::{
    Cards, Colour, ColourSet, Direction, Effect, Face, Fit, PerColour, Piece, Pieces, Place, Position, Ranking, Route,
    RuleSet, ThirdSix,
};

/// The board, the discard pile and the state of the turn: all of a game but its secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Table {
    pub(crate) seats: ColourSet,
    pub(crate) finished: Ranking,
    pub(crate) pieces: PerColour<Pieces>,
    pub(crate) sixes: PerColour<u8>,
    pub(crate) discard: Cards,
    pub(crate) turn: Colour,
    pub(crate) phase: Phase,
    pub(super) opening: Opening,
    pub(super) owed: Owed,
    pub(super) throw: Throw,
    pub(super) victims: Victims,
}

/// The roll for who starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Opening {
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
    pub cup: Option<Cup>,
    /// The bonus for a 6 is yet to be chosen.
    pub bonus: bool,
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

/// The throw that is being prepared or made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Throw {
    /// What the die shows, once it is thrown.
    pub face: Option<Face>,
    /// Which way it moves.
    pub direction: Direction,
    /// The speedboost, Crossover or suction cup that stands for it.
    pub effect: Option<Effect>,
    pub(super) had_card: bool,
    pub(super) tried_six: bool,
    /// The others have had their chance to cancel it.
    pub(super) unanswerable: bool,
}

impl Table {
    pub(super) fn new(rules: &RuleSet, position: &Position) -> Self {
        let Position { seats, pieces, sixes, turn, discard, finished, .. } = *position;
        let mut table = Self {
            seats,
            finished,
            pieces: PerColour::from_fn(|c| if seats.contains(c) { pieces[c] } else { Pieces::default() }),
            sixes: PerColour::from_fn(|c| if seats.contains(c) { sixes[c] } else { 0 }),
            discard,
            turn,
            phase: Phase::BeforeThrow,
            opening: Opening::default(),
            owed: Owed::default(),
            throw: Throw::default(),
            victims: Victims::default(),
        };
        if position.is_over(rules) {
            table.end_game(rules);
        } else {
            table.reset_turn(rules);
        }
        table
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

    /// Whose turn it is; in the opening, who rolls.
    pub fn turn(&self) -> Colour {
        self.turn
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

    /// The pieces that wait for a bedroom, the next one first.
    pub fn victims(&self) -> impl Iterator<Item = (Colour, Piece)> {
        self.victims.iter()
    }

    /// Whether the die shows a third 6 that moves nothing.
    #[inline]
    pub fn is_third_six(&self, rules: &RuleSet) -> bool {
        self.throw.face == Some(Face::SIX)
            && self.sixes[self.turn] >= 2
            && rules.options().third_six != ThirdSix::Counts
    }

    /// The sum of the steps that `colour`'s pieces have made, counting the one out of home.
    pub fn progress(&self, colour: Colour) -> u32 {
        self.pieces[colour].iter().filter_map(|piece| piece.place.progress(colour)).map(|p| u32::from(p) + 1).sum()
    }

    /// Every seat's place if the game ended now: those who have finished, then the others by pieces in
    /// the goal and then by progress.
    pub fn standings(&self) -> Ranking {
        let mut seats = Colour::ALL;
        seats.sort_by_key(|&c| std::cmp::Reverse((self.pieces[c].count_at(Place::GOAL), self.progress(c))));
        self.finished.iter().chain(seats.into_iter().filter(|&colour| self.seats.contains(colour))).collect()
    }

    /// Gives the player whose turn it is a whole turn.
    #[inline(always)]
    pub(super) fn reset_turn(&mut self, rules: &RuleSet) {
        let options = rules.options();
        // Where runs end with the turn, a run means that the turn began earlier.
        let has_begun = !options.sixes_carry_over && self.sixes[self.turn] > 0;
        let has_tries = options.tries > 1 && !has_begun && !self.pieces[self.turn].any_out();
        let tries = if has_tries { options.tries - 1 } else { 0 };
        self.owed = Owed { throws: 1, tries, may_trade: !has_begun, ..Owed::default() };
        self.throw = Throw::default();
        self.phase = Phase::BeforeThrow;
    }

    pub(super) fn end_game(&mut self, rules: &RuleSet) {
        if rules.options().play_on {
            self.finished = self.standings();
        }
        self.owed = Owed::default();
        self.throw = Throw::default();
        self.phase = Phase::Over;
    }
}

impl Fit for Table {
    fn fits(&self, rules: &RuleSet) -> bool {
        let Self { seats, finished, pieces, sixes: _, discard, turn, phase, opening: _, owed, throw, victims } = self;
        let fits_phase = match phase {
            Phase::Answers(round) => round.fits(rules) && seats.contains(round.last),
            Phase::Deal { to: colour } | Phase::Theft { victim: colour } => seats.contains(*colour),
            _ => true,
        };
        let places = seats.iter().flat_map(|colour| pieces[colour].places());
        let is_in_deck = |effect| rules.effects().any(|other| other == effect);
        seats.len() > 1
            && finished.iter().chain([*turn]).all(|colour| seats.contains(colour))
            && fits_phase
            && discard.fits(rules)
            && throw.effect.is_none_or(is_in_deck)
            && owed.cup.is_none_or(|cup| cup.route.fits(rules) && cup.mover.fits(rules))
            && victims.is_whole()
            && places.chain(victims.iter().map(|(_, piece)| piece.place)).all(|place| place.fits(rules))
    }
}
