//! What a game is worth to one seat, at a glance.

use ludo_rules::{Colour, Game, PerColour, Phase, RuleSet, Table};

use super::{Habits, cards::CardWorth, danger, pieces::PieceWorth};

/// What a throw that is yet to be made is worth.
pub(super) const THROW: f32 = 6.5;
/// More than any board is worth.
const WIN: f32 = 1000.0;

/// Judges the games that one decision can lead to.
pub(super) struct Judge<'a> {
    pub rules: &'a RuleSet,
    pub seat: Colour,
    /// The table at the decision.
    pub start: &'a Table,
    sees_danger: bool,
    /// What a step of each colour is worth to the seat: 1 for its own, and -1 shared among its rivals.
    stakes: PerColour<f32>,
    pieces: PieceWorth<'a>,
    cards: CardWorth<'a>,
}

impl<'a> Judge<'a> {
    pub fn new(habits: Habits, rules: &'a RuleSet, game: &'a Game, seat: Colour) -> Self {
        let start = game.table();
        let rivals = start.racers().without(seat);
        let leader = rivals.iter().max_by_key(|&rival| start.progress(rival));
        let shares = rivals.len() as f32 - 1.0 + habits.leader_weight;
        let stakes = PerColour::from_fn(|colour| match colour {
            _ if colour == seat => 1.0,
            _ if Some(colour) == leader => -habits.leader_weight / shares,
            _ => -1.0 / shares,
        });
        let (pieces, cards) = (PieceWorth::new(rules), CardWorth::new(rules, habits.thrift));
        Self { rules, seat, start, sees_danger: habits.sees_danger, stakes, pieces, cards }
    }

    /// How far the seat is ahead of its rivals.
    pub fn worth(&self, game: &Game) -> f32 {
        let table = game.table();
        if let Some(finisher) = table.finished().iter().nth(self.start.finished().len()) {
            return if finisher == self.seat { WIN } else { -WIN };
        }
        let holdings = |colour| self.pieces.of(colour, table.pieces(colour)) + self.hand(game, colour);
        let lead: f32 = self.start.racers().iter().map(|colour| self.stakes[colour] * holdings(colour)).sum();
        lead + self.rest_of_turn(game) - self.likely_loss(table)
    }

    fn hand(&self, game: &Game, colour: Colour) -> f32 {
        match self.rules.has_cards() {
            true if colour == self.seat => self.cards.of_own(game.hand(colour)),
            true => self.cards.of_hidden(game.hand(colour)),
            false => 0.0,
        }
    }

    /// What the turn in which the decision falls still has to give.
    fn rest_of_turn(&self, game: &Game) -> f32 {
        let (table, player) = (game.table(), self.start.turn());
        if table.turn() != player {
            return 0.0;
        }
        let stake = self.stakes[player];
        let pending = match table.phase() {
            Phase::Bonus => stake * THROW,
            Phase::Draw => stake * self.cards.of_draw(game.hand(player)),
            Phase::Theft { victim } => (stake - self.stakes[victim]) * self.cards.average(),
            _ => 0.0,
        };
        pending + stake * THROW * f32::from(table.throws_owed())
    }

    fn likely_loss(&self, table: &Table) -> f32 {
        if !self.sees_danger {
            return 0.0;
        }
        let places = table.pieces(self.seat).iter().map(|piece| piece.place).filter(|place| place.is_out());
        places.map(|place| danger::risk(self.rules, table, self.seat, place) * self.pieces.at(self.seat, place)).sum()
    }
}
