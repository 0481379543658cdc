//! One turn of a record. Each knows its start, so nothing is replayed from further back.

use ludo_ai::Dice;
use ludo_rules::{Action, Chance, Decider, Game, Phase, RuleSet};

use super::undo::UndoRole;

/// A turn, or the opening rolls and the deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// How many actions came before it.
    pub(super) first: usize,
    pub(super) start: Game,
    pub(super) dice: Dice,
    pub(super) entries: Vec<TurnEntry>,
    /// If the turn was stepped over on loading, the actions that the save has beyond `entries`.
    pub(super) unplayed: Option<String>,
}

/// An action that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TurnEntry {
    pub action: Action,
    pub(super) undo_role: UndoRole,
}

impl Turn {
    pub(super) fn new(first: usize, start: Game, dice: Dice) -> Self {
        Self { first, start, dice, entries: Vec::new(), unplayed: None }
    }

    /// How many actions the game has, up to this turn's last.
    pub(super) fn end(&self) -> usize {
        self.first + self.entries.len()
    }

    /// The game as the turn began.
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// Its actions, chance's included.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.entries.iter().map(|entry| entry.action)
    }

    /// If it was stepped over on loading, the actions that its save has beyond those that could be played.
    pub fn unplayed(&self) -> Option<&str> {
        self.unplayed.as_deref()
    }

    /// Whether it is the opening rolls and the deal.
    pub fn is_opening(&self) -> bool {
        is_opening(&self.start)
    }

    /// Whether `game`, which this turn has led to, stands at the start of the next.
    pub(super) fn is_over_in(&self, game: &Game) -> bool {
        if self.is_opening() { !is_opening(game) } else { game.table().turn_owner() != self.start.table().turn() }
    }

    /// The game and its dice once the game has had `len` actions.
    pub(super) fn replay(&self, rules: &RuleSet, len: usize) -> (Game, Dice) {
        let mut game = self.start;
        let mut dice = self.dice;
        for entry in self.entries.iter().take(len - self.first) {
            if let Decider::Chance(chance) = game.decider() {
                dice.advance(chance);
            }
            game.apply_offered(rules, entry.action, &mut ());
        }
        (game, dice)
    }

    /// Moves `dice` past the unplayed actions: those dice were thrown, so they must not come again.
    pub(super) fn spend_unplayed(&self, dice: &mut Dice) {
        for word in self.unplayed.iter().flat_map(|text| text.split([' ', ';'])) {
            match word {
                "die" => dice.advance(Chance::Die(self.start.table().turn())),
                "card" => dice.advance(Chance::Draw),
                _ => {}
            }
        }
    }
}

fn is_opening(game: &Game) -> bool {
    matches!(game.table().phase(), Phase::OpeningRoll | Phase::OpeningDie | Phase::Deal { .. })
}
