//! The start of a turn, and whether a rule set can hold it.

use thiserror::Error;

use crate::{
    Cards, Colour, ColourSet, Effect, Home, PerColour, Piece, Pieces, Place, Ranking, RuleSet, Square, ThirdSix, Towers,
};

/// The start of a turn, unchecked. [`Game::from_position`](crate::Game::from_position) checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Position {
    /// The colours that play. What the other fields say of the rest is ignored.
    pub seats: ColourSet,
    /// Each colour's pieces.
    pub pieces: PerColour<Pieces>,
    /// Each colour's cards.
    pub hands: PerColour<Cards>,
    /// Each colour's run of sixes.
    pub sixes: PerColour<u8>,
    /// Whose turn it is.
    pub turn: Colour,
    /// The discard pile.
    pub discard: Cards,
    /// Those who have finished, best first.
    pub finished: Ranking,
}

/// Why a rule set cannot hold a position.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message is its doc")]
pub enum PositionError {
    #[error("a game needs at least two players")]
    TooFewSeats,
    #[error("{0} is not seated")]
    NotSeated(Colour),
    #[error("under these rules no {0} piece can be on {1}")]
    Unreachable(Colour, Place),
    #[error("{0} has a tower on {1}, but under these rules pieces do not share a place")]
    Tower(Colour, Place),
    #[error("under these rules these colours cannot share {0}")]
    SharedSquare(Square),
    #[error("under these rules the {0} piece on {1} cannot be stuck for {2} turns")]
    Stuck(Colour, Place, u8),
    #[error("under these rules {0} cannot have a run of {1} sixes now")]
    Sixes(Colour, u8),
    #[error("{0} holds more than the hand limit of {1} cards")]
    HandTooLarge(Colour, u8),
    #[error("{0} holds so many queens that the hand is lost")]
    TooManyQueens(Colour),
    #[error("the deck has only {copies} of the card `{card}`")]
    TooManyCopies { card: String, copies: u8 },
    #[error("a card is of another rule set")]
    ForeignCard,
    #[error("{0} has enough pieces in the goal to finish, but is not listed under `finished`")]
    NotListedAsFinished(Colour),
    #[error("{0} is listed under `finished`, but has too few pieces in the goal")]
    NotFinished(Colour),
    #[error("under these rules the game ends with its first winner, so only one can have finished")]
    SeveralWinners,
    #[error("{0} has finished, so it can have neither the turn, cards nor a run of sixes")]
    FinishedButPlaying(Colour),
}

fn ensure(holds: bool, error: PositionError) -> Result<(), PositionError> {
    if holds { Ok(()) } else { Err(error) }
}

impl Position {
    /// The pieces as a game begins, with no cards dealt, and the first seat to move.
    pub fn start(rules: &RuleSet, seats: ColourSet) -> Self {
        let options = rules.options();
        let pieces = |colour: Colour| {
            let place = |index: usize| match options.home {
                _ if index + usize::from(options.pieces_out_at_start) >= 4 => colour.start().into(),
                Home::Yard => Place::YARD,
                Home::Bedrooms => Place::BEDROOMS[index],
            };
            Pieces::new(std::array::from_fn(|index| Piece::free(place(index))))
        };
        Self {
            pieces: PerColour::from_fn(
                |colour| if seats.contains(colour) { pieces(colour) } else { Pieces::default() },
            ),
            ..Self::empty(seats)
        }
    }

    pub(crate) fn empty(seats: ColourSet) -> Self {
        Self {
            seats,
            pieces: PerColour::default(),
            hands: PerColour::default(),
            sixes: PerColour::default(),
            turn: seats.after(Colour::Blue),
            discard: Cards::default(),
            finished: Ranking::default(),
        }
    }

    pub(crate) fn is_over(&self, rules: &RuleSet) -> bool {
        let needed = if rules.options().play_on { self.seats.len() - 1 } else { 1 };
        self.finished.len() >= needed
    }

    pub(crate) fn check(&self, rules: &RuleSet) -> Result<(), PositionError> {
        ensure(self.seats.len() > 1, PositionError::TooFewSeats)?;
        for colour in self.finished.iter().chain([self.turn]) {
            ensure(self.seats.contains(colour), PositionError::NotSeated(colour))?;
        }
        ensure(rules.options().play_on || self.finished.len() <= 1, PositionError::SeveralWinners)?;
        self.check_copies(rules)?;
        for colour in self.seats.iter() {
            self.pieces[colour].iter().try_for_each(|piece| self.check_piece(rules, colour, piece))?;
            self.check_player(rules, colour)?;
        }
        Square::all().try_for_each(|square| self.check_square(rules, square))
    }

    fn check_copies(&self, rules: &RuleSet) -> Result<(), PositionError> {
        let placed = self.seats.iter().fold(self.discard, |cards, colour| cards.plus(&self.hands[colour]));
        match placed.minus(&rules.deck()).kinds().next() {
            None => Ok(()),
            Some(card) if !rules.deck().contains(card) => Err(PositionError::ForeignCard),
            Some(card) => {
                let kind = rules.card(card);
                Err(PositionError::TooManyCopies { card: kind.id.clone(), copies: kind.copies })
            }
        }
    }

    fn check_piece(&self, rules: &RuleSet, colour: Colour, Piece { place, stuck }: Piece) -> Result<(), PositionError> {
        let options = rules.options();
        let is_reachable = if place.is_home() {
            (place == Place::YARD) == (options.home == Home::Yard)
        } else {
            place != colour.gate().ahead(1).into()
                || options.new_lap
                || options.jumps.iter().any(|&(_, to)| place == to.into())
                || rules.effects().any(|effect| matches!(effect, Effect::Rocket { .. }))
        };
        ensure(is_reachable, PositionError::Unreachable(colour, place))?;
        let may_share = options.sharing || place.is_roomy();
        ensure(may_share || self.pieces[colour].count_at(place) == 1, PositionError::Tower(colour, place))?;
        let own_turn = u8::from(colour == self.turn);
        let can_hold = |effect| matches!(effect, Effect::Suction { turns } if stuck <= turns + own_turn);
        let may_be_stuck = place != Place::GOAL && rules.effects().any(can_hold);
        ensure(stuck == 0 || may_be_stuck, PositionError::Stuck(colour, place, stuck))
    }

    fn check_player(&self, rules: &RuleSet, colour: Colour) -> Result<(), PositionError> {
        let options = rules.options();
        let (hand, sixes) = (&self.hands[colour], self.sixes[colour]);
        ensure(hand.len() <= options.hand_limit.into(), PositionError::HandTooLarge(colour, options.hand_limit))?;
        ensure(!rules.has_too_many_queens(hand), PositionError::TooManyQueens(colour))?;
        let longest_run = match options.third_six {
            _ if !options.sixes_carry_over && colour != self.turn => 0,
            ThirdSix::Counts => u8::MAX,
            ThirdSix::EndsTurn | ThirdSix::SendsHome => 2,
        };
        ensure(sixes <= longest_run, PositionError::Sixes(colour, sixes))?;

        let has_arrived = self.pieces[colour].count_at(Place::GOAL) >= options.pieces_to_finish;
        match self.finished.place_of(colour) {
            None => ensure(!has_arrived, PositionError::NotListedAsFinished(colour)),
            Some(place) => {
                ensure(has_arrived || place == self.seats.len(), PositionError::NotFinished(colour))?;
                let is_idle = colour != self.turn && hand.is_empty() && sixes == 0;
                ensure(is_idle || self.is_over(rules), PositionError::FinishedButPlaying(colour))
            }
        }
    }

    fn check_square(&self, rules: &RuleSet, square: Square) -> Result<(), PositionError> {
        let is_exposed =
            |&colour: &Colour| self.pieces[colour].any_at(square.into()) && !rules.ground(colour, square).is_safe;
        let is_open_to_all = rules.options().towers == Towers::Safe;
        ensure(is_open_to_all || self.seats.iter().filter(is_exposed).count() <= 1, PositionError::SharedSquare(square))
    }
}
