//! The cup, the campaign and a seat's help, in words.

use ludo_ai::Creature;
use ludo_rules::{Ranking, RuleSet};
use ludo_table::{Cup, Help, Occasion, Seats};

use super::Words;
use crate::say;

impl Words {
    /// What a saved game is known by: its place in a cup, or else its rules.
    pub fn game_title(&self, occasion: Option<&Occasion>, rules: &RuleSet) -> String {
        match occasion {
            Some(Occasion::Cup(cup)) => format!("{} · {}", say!(self, "cup-title"), self.cup_game(cup)),
            Some(Occasion::Rival(_)) => format!("{} · {}", say!(self, "campaign-title"), self.title_of(rules.rules())),
            None => self.title_of(rules.rules()),
        }
    }

    /// Which game of `cup` is at hand.
    pub fn cup_game(&self, cup: &Cup) -> String {
        if cup.is_at_final() {
            say!(self, "cup-final")
        } else {
            say!(self, "cup-game", number = cup.number(), count = cup.games().len())
        }
    }

    /// The same, and the name of its rules.
    pub fn cup_next(&self, cup: &Cup) -> String {
        let rules = self.shipped_set(cup.game().shipped()).map(|(name, _)| name).unwrap_or_default();
        format!("{} · {rules}", self.cup_game(cup))
    }

    /// The heading over the standings, once the game at hand has ended with these `places`.
    pub fn cup_heading(&self, cup: &Cup, seats: &Seats, places: Ranking) -> String {
        match cup.champion(places) {
            Some(champion) => say!(self, "cup-won", name = self.name(seats, champion)),
            None => say!(self, "cup-after", number = cup.number(), count = cup.games().len()),
        }
    }

    /// What `rival` says to somebody who comes to its table.
    pub fn greeting(&self, rival: Creature) -> String {
        say!(self, "rival-greets", who = rival.name())
    }

    /// What it says when it has lost there.
    pub fn concession(&self, rival: Creature) -> String {
        say!(self, "rival-concedes", who = rival.name())
    }

    /// The kinds of help that are on, if any is.
    pub fn help(&self, help: Help) -> Option<String> {
        let kinds = [
            help.more_time.then(|| say!(self, "help-more-time")),
            help.hints.then(|| say!(self, "help-hints")),
            help.open_hand.then(|| say!(self, "help-open-hand")),
            help.head_start.then(|| say!(self, "help-head-start")),
        ];
        let kinds: Vec<_> = kinds.into_iter().flatten().collect();
        (!kinds.is_empty()).then(|| say!(self, "help-is-on", kinds = kinds.join(", ")))
    }
}
