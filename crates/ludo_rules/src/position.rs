//! The start of a turn, and whether a rule set can hold it.

use thiserror::Error;

use crate::{
    Amount, Board, Cards, Colour, ColourSet, Effect, Home, PerColour, Piece, Pieces, Place, Ranking, RoundCount,
    RuleSet, Shield, Square, Table, ThirdSix, Towers, Traps, Validate, Verb,
};

/// The start of a turn, unchecked. [`Game::from_position`](crate::Game::from_position) checks it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// Those who have captured a piece. It counts only where the lane opens with a capture.
    pub captured: ColourSet,
    /// Each colour's shield.
    pub shields: PerColour<Option<Shield>>,
    /// How many turns each player is yet to lose.
    pub skips: PerColour<u8>,
    /// For each colour's start square, which of two strangers there came last. It counts only where an entry captures
    /// that one. If none is given, it is the one that has come less far.
    pub latecomers: PerColour<Option<Colour>>,
    /// How many coins each player has.
    pub coins: PerColour<u8>,
    /// How many squares further each player's next throw moves, or less far if they are negative.
    pub boosts: PerColour<i8>,
    /// Where the monster is, under rules that have one. If none is given, it is where it begins.
    pub monster: Option<Square>,
    /// The steps that have been left on the track.
    pub traps: Traps,
    /// Which round it is, where that counts. If none is given, this turn begins the first.
    pub round_count: Option<RoundCount>,
}

/// Why a rule set cannot hold a position.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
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
    #[error("teams need all {0} seats to be taken")]
    TeamsNeedEverySeat(u8),
    #[error("the game ends with the first team to finish, so only one can have")]
    SeveralTeamsFinished,
    #[error("{0} needs a board of {arms} arms or more", arms = .0.index() + 1)]
    TooFewArms(Colour),
    #[error("{colour} needs {needed} pieces, but has {count}")]
    PieceCount { colour: Colour, needed: u8, count: usize },
    #[error("{0} cannot have come last to {1}: that takes a start square with two strangers on it")]
    Latecomer(Colour, Square),
    #[error("under these rules {0} holds two pieces at most")]
    Overfull(Place),
    #[error("under these rules {0} cannot have this shield")]
    Shield(Colour),
    #[error("under these rules {0} cannot have {1} turns to lose")]
    Skips(Colour, u8),
    #[error("under these rules {0} cannot have {1} coins in a game that goes on")]
    Coins(Colour, u8),
    #[error("under these rules nothing leaves this trap on {0}")]
    Trap(Square),
    #[error("under these rules {0} cannot have a boost of {1}")]
    Boost(Colour, i8),
    #[error("under these rules no monster can be on {0}")]
    Monster(Square),
    #[error("these rules have no round {0}")]
    Round(u16),
}

fn ensure(holds: bool, error: PositionError) -> Result<(), PositionError> {
    if holds { Ok(()) } else { Err(error) }
}

/// Whether `rules` have a step with `verb` whose number may be `turns` or more.
fn lasts(rules: &RuleSet, verb: Verb, turns: u8) -> bool {
    rules.all_steps().filter(|step| step.verb == verb).any(|step| match step.amount {
        Some(Amount::Fixed(most)) => turns <= most,
        _ => verb.spec().amounts.is_some_and(|range| turns <= *range.end()),
    })
}

/// Those of `seats` that have a piece on `owner`'s start square, but for the owner.
pub(crate) fn strangers_on_start(
    board: Board,
    seats: ColourSet,
    pieces: &PerColour<Pieces>,
    owner: Colour,
) -> ColourSet {
    seats.without(owner).iter().filter(|&colour| pieces[colour].any_at(board.start(owner).into())).collect()
}

impl Position {
    /// The pieces as a game begins, with no cards dealt, and the first seat to move.
    pub fn start(rules: &RuleSet, seats: ColourSet) -> Self {
        let options = rules.options();
        let pieces = |colour: Colour| {
            let place = |index: usize| match options.home {
                _ if index + usize::from(options.pieces_out_at_start) >= options.pieces.into() => {
                    rules.board().start(colour).into()
                }
                Home::Yard => Place::YARD,
                Home::Bedrooms => Place::BEDROOMS[index],
            };
            (0..options.pieces.into()).map(place).map(Piece::free).collect()
        };
        Self {
            pieces: PerColour::from_fn(
                |colour| if seats.contains(colour) { pieces(colour) } else { Pieces::default() },
            ),
            coins: PerColour::from_fn(
                |c| if rules.has_coins() && seats.contains(c) { options.coins_at_start } else { 0 },
            ),
            ..Self::empty(seats)
        }
    }

    /// Puts one of `colour`'s pieces a little way along the track: one from home, or else one from its start square.
    pub(crate) fn give_head_start(&mut self, rules: &RuleSet, colour: Colour) {
        let board = rules.board();
        let ahead = Piece::free(board.ahead(board.start(colour), board.track_length() / 8).into());
        let mut pieces: Vec<_> = self.pieces[colour].iter().collect();
        if let Some(piece) = pieces.iter_mut().max_by_key(|piece| piece.place.is_home()) {
            *piece = ahead;
        }
        self.pieces[colour] = pieces.into_iter().collect();
    }

    pub(crate) fn empty(seats: ColourSet) -> Self {
        Self {
            seats,
            pieces: PerColour::default(),
            hands: PerColour::default(),
            sixes: PerColour::default(),
            turn: seats.iter().next().unwrap_or(Colour::Red),
            discard: Cards::default(),
            finished: Ranking::default(),
            captured: ColourSet::default(),
            shields: PerColour::default(),
            skips: PerColour::default(),
            latecomers: PerColour::default(),
            coins: PerColour::default(),
            boosts: PerColour::default(),
            monster: None,
            traps: Traps::default(),
            round_count: None,
        }
    }

    pub(crate) fn is_over(&self, rules: &RuleSet) -> bool {
        if rules.options().teams {
            return self.members_of_finished_teams(rules) > 0;
        }
        let needed = if rules.options().play_on { self.seats.len() - 1 } else { 1 };
        self.finished.len() >= needed
    }

    fn members_of_finished_teams(&self, rules: &RuleSet) -> usize {
        self.finished.iter().filter(|&colour| self.finished.contains(rules.board().opposite(colour))).count()
    }

    pub(crate) fn check(&self, rules: &RuleSet) -> Result<(), PositionError> {
        ensure(self.seats.len() > 1, PositionError::TooFewSeats)?;
        let board = rules.board();
        if let Some(colour) = self.seats.minus(board.colours()).iter().last() {
            return Err(PositionError::TooFewArms(colour));
        }
        for colour in self.finished.iter().chain([self.turn]) {
            ensure(self.seats.contains(colour), PositionError::NotSeated(colour))?;
        }
        if rules.options().teams {
            ensure(self.seats == board.colours(), PositionError::TeamsNeedEverySeat(board.arms()))?;
            ensure(self.members_of_finished_teams(rules) <= 2, PositionError::SeveralTeamsFinished)?;
        } else {
            ensure(rules.options().play_on || self.finished.len() <= 1, PositionError::SeveralWinners)?;
        }
        self.check_copies(rules)?;
        self.check_coins(rules)?;
        self.traps.iter().try_for_each(|trap| ensure(trap.is_valid(rules), PositionError::Trap(trap.square)))?;
        if let Some(square) = self.monster {
            ensure(rules.monster_at_start().is_some() && board.has(square.into()), PositionError::Monster(square))?;
        }
        if let Some(RoundCount { number, opener, .. }) = self.round_count {
            let limit = rules.options().rounds;
            let can_be = rules.counts_rounds() && number > 0 && (limit == 0 || number <= limit.into());
            ensure(can_be, PositionError::Round(number))?;
            ensure(self.seats.contains(opener), PositionError::NotSeated(opener))?;
        }
        for colour in self.seats.iter() {
            let needed = rules.options().pieces;
            let count = self.pieces[colour].count();
            ensure(count == needed, PositionError::PieceCount { colour, needed, count: count.into() })?;
            self.pieces[colour].iter().try_for_each(|piece| self.check_piece(rules, colour, piece))?;
            self.check_player(rules, colour)?;
        }
        for owner in board.colours().iter() {
            let Some(latecomer) = self.latecomers[owner] else { continue };
            let strangers = strangers_on_start(board, self.seats, &self.pieces, owner);
            let can_be = rules.options().entry_captures_last && strangers.len() > 1 && strangers.contains(latecomer);
            ensure(can_be, PositionError::Latecomer(latecomer, board.start(owner)))?;
        }
        board.squares().try_for_each(|square| self.check_square(rules, square))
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

    fn check_coins(&self, rules: &RuleSet) -> Result<(), PositionError> {
        let most = if rules.has_coins() { Table::MOST_COINS } else { 0 };
        self.seats.iter().try_for_each(|colour| {
            let coins = self.coins[colour];
            let partners = if rules.options().teams { self.coins[rules.board().opposite(colour)] } else { 0 };
            let has_won = rules.coins_to_win().is_some_and(|goal| coins.saturating_add(partners) >= goal);
            ensure(coins <= most && (!has_won || self.is_over(rules)), PositionError::Coins(colour, coins))
        })
    }

    fn check_piece(&self, rules: &RuleSet, colour: Colour, Piece { place, stuck }: Piece) -> Result<(), PositionError> {
        let options = rules.options();
        let board = rules.board();
        let is_reachable = place.is_valid(rules)
            && (!board.is_past_gate(colour, place)
                || options.new_lap
                || rules.has_steps()
                || options.capture_before_lane
                || options.jumps.iter().any(|&(_, to)| board.is_past_gate(colour, to.into()))
                || rules.effects().any(|effect| matches!(effect, Effect::Rocket { .. })));
        ensure(is_reachable, PositionError::Unreachable(colour, place))?;
        let count = self.pieces[colour].count_at(place);
        ensure(rules.lets_share(place) || count == 1, PositionError::Tower(colour, place))?;
        ensure(!options.two_to_a_square || !place.is_out() || count <= 2, PositionError::Overfull(place))?;
        let is_lent = options.teams && self.finished.contains(self.turn) && colour == board.opposite(self.turn);
        let own_turn = u8::from(colour == self.turn || is_lent);
        let can_hold = |effect| matches!(effect, Effect::Suction { turns } if stuck <= turns + own_turn);
        let may_be_stuck = place != Place::GOAL
            && (rules.effects().any(can_hold) || lasts(rules, Verb::Stick, stuck.saturating_sub(own_turn)));
        ensure(stuck == 0 || may_be_stuck, PositionError::Stuck(colour, place, stuck))
    }

    fn check_player(&self, rules: &RuleSet, colour: Colour) -> Result<(), PositionError> {
        let options = rules.options();
        let hand = &self.hands[colour];
        let sixes = self.sixes[colour];
        ensure(hand.len() <= options.hand_limit.into(), PositionError::HandTooLarge(colour, options.hand_limit))?;
        ensure(!rules.has_too_many_queens(hand), PositionError::TooManyQueens(colour))?;
        let longest_run = match options.third_six {
            _ if !options.sixes_carry_over && colour != self.turn => 0,
            ThirdSix::Counts => u8::MAX,
            ThirdSix::EndsTurn | ThirdSix::SendsHome | ThirdSix::SendsLastHome | ThirdSix::SendsLeaderHome => 2,
        };
        ensure(sixes <= longest_run, PositionError::Sixes(colour, sixes))?;
        let can_be = |Shield { place, turns }| {
            place.is_out() && self.pieces[colour].any_at(place) && turns > 0 && lasts(rules, Verb::Shield, turns)
        };
        ensure(self.shields[colour].is_none_or(can_be), PositionError::Shield(colour))?;
        let most_skips = if rules.all_steps().any(|step| step.verb == Verb::LoseTurn) { Table::MOST_SKIPS } else { 0 };
        ensure(self.skips[colour] <= most_skips, PositionError::Skips(colour, self.skips[colour]))?;
        let boost = self.boosts[colour];
        let is_given = || rules.all_steps().any(|step| step.verb == if boost > 0 { Verb::Boost } else { Verb::Slow });
        let is_in_range = (-Table::MOST_BOOST..=Table::MOST_BOOST).contains(&boost);
        ensure(boost == 0 || (is_in_range && is_given()), PositionError::Boost(colour, boost))?;

        let has_arrived = self.pieces[colour].arrived(rules.board()) >= options.pieces_to_finish;
        match self.finished.place_of(colour) {
            // Once a game in teams is over, a loser who had finished is no longer listed.
            None if options.teams && self.is_over(rules) => Ok(()),
            None => ensure(!has_arrived, PositionError::NotListedAsFinished(colour)),
            Some(place) => {
                let is_cut_short = self.is_over(rules) && (options.rounds > 0 || rules.coins_to_win().is_some());
                ensure(has_arrived || is_cut_short || place == self.seats.len(), PositionError::NotFinished(colour))?;
                let is_idle = colour != self.turn && hand.is_empty() && sixes == 0;
                ensure(is_idle || options.teams || self.is_over(rules), PositionError::FinishedButPlaying(colour))
            }
        }
    }

    fn check_square(&self, rules: &RuleSet, square: Square) -> Result<(), PositionError> {
        let options = rules.options();
        let count = |colour: Colour| self.pieces[colour].count_at(square.into());
        let crowd: u8 = self.seats.minus(self.finished.members()).iter().map(count).sum();
        // Once the game is over, `finished` no longer tells whose pieces took no room.
        let has_room = !options.two_to_a_square || crowd <= 2 || self.is_over(rules);
        ensure(has_room, PositionError::Overfull(square.into()))?;
        let exposed = self.seats.iter().filter(|&colour| count(colour) > 0 && !rules.safety(colour, square).is_safe);
        let are_friends =
            |one: Colour, other: Colour| one == other || (options.teams && one == rules.board().opposite(other));
        let is_peaceful = exposed.clone().all(|one| exposed.clone().all(|other| are_friends(one, other)));
        // A swap, or a shield that has run out, leaves colours together on any square.
        ensure(options.towers == Towers::Safe || rules.has_steps() || is_peaceful, PositionError::SharedSquare(square))
    }
}
