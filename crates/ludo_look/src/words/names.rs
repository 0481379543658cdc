//! What players are called.

use ludo_ai::Level;
use ludo_rules::{Colour, ColourSet, Table};
use ludo_table::{Player, Seats, Seen};

use super::Words;
use crate::{art::Character, say};

/// Typed text on one line, and cut to `longest` letters, so that it breaks no layout.
pub fn plain(text: &str, longest: usize) -> String {
    let mut letters = text.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(longest).collect();
    if letters.next().is_some() { start + "…" } else { start }
}

impl Words {
    /// A colour's name, with a capital.
    pub fn colour(&self, colour: Colour) -> String {
        match colour {
            Colour::Red => say!(self, "colour-red"),
            Colour::Green => say!(self, "colour-green"),
            Colour::Yellow => say!(self, "colour-yellow"),
            Colour::Blue => say!(self, "colour-blue"),
            Colour::Purple => say!(self, "colour-purple"),
            Colour::Orange => say!(self, "colour-orange"),
        }
    }

    /// The seat's name, or else its creature's or its colour.
    pub fn name(&self, seats: &Seats, colour: Colour) -> String {
        let name = seats.0[colour].as_ref().map(|seat| plain(seat.short_name(), 18));
        let creature = || Some(self.creature(seats.0[colour].as_ref()?.creature()?));
        name.filter(|name| !name.is_empty()).or_else(creature).unwrap_or_else(|| self.colour(colour))
    }

    /// What stands by a seat's portrait: its name, or "You" where a screen's one player has none.
    pub fn plate(&self, seen: &Seen, colour: Colour) -> String {
        let name = self.name(&seen.seats, colour);
        if seen.me() == Some(colour) && name == self.colour(colour) { say!(self, "plate-you") } else { name }
    }

    /// The headline over a winner, or a winning team.
    pub fn victory(&self, seats: &Seats, winners: ColourSet) -> String {
        let names = self.list(winners.iter().map(|colour| self.name(seats, colour)));
        match winners.len() {
            1 => say!(self, "result-wins", name = names),
            _ => say!(self, "result-win-together", names = names),
        }
    }

    /// How many of `colour`'s pieces have finished.
    fn arrived(&self, table: &Table, colour: Colour) -> String {
        let count = table.arrived(colour);
        if table.board().has_goal() {
            say!(self, "result-in-goal", count = count)
        } else {
            say!(self, "result-in-lane", count = count)
        }
    }

    /// What counts for `colour`'s place: its coins if there are any, and how far its pieces have come.
    pub fn holdings(&self, seen: &Seen, colour: Colour) -> String {
        let pieces = match seen.rules.options().rounds {
            0 => self.arrived(&seen.table, colour),
            _ => say!(self, "result-squares", count = seen.table.progress(colour)),
        };
        let coins = seen.rules.has_coins().then(|| self.coins(seen.table.coins(colour)));
        let boost = seen.table.boost(colour);
        let boost = (boost != 0).then(|| say!(self, "plate-boost", boost = format!("{boost:+}")));
        coins.into_iter().chain([pieces]).chain(boost).collect::<Vec<_>>().join(" · ")
    }

    /// Who sits in a seat, in a word.
    pub fn player(&self, player: Option<Player>) -> String {
        match player {
            None => say!(self, "seat-empty"),
            Some(Player::Human) => say!(self, "seat-human"),
            Some(Player::Computer(level)) => say!(self, "seat-computer", level = self.level(level)),
        }
    }

    /// The name that comes with a face.
    pub fn character(&self, face: Character) -> String {
        match face {
            Character::Curls => say!(self, "face-curls"),
            Character::Cap => say!(self, "face-cap"),
            Character::Plaits => say!(self, "face-plaits"),
            Character::Quiff => say!(self, "face-quiff"),
            Character::Bob => say!(self, "face-bob"),
            Character::Beard => say!(self, "face-beard"),
            Character::Scarf => say!(self, "face-scarf"),
            Character::Granny => say!(self, "face-granny"),
            Character::Cat => say!(self, "face-cat"),
            Character::Fox => say!(self, "face-fox"),
            Character::Owl => say!(self, "face-owl"),
            Character::Bear => say!(self, "face-bear"),
            Character::Rabbit => say!(self, "face-rabbit"),
            Character::Robot => say!(self, "face-robot"),
        }
    }

    /// How well a computer plays.
    pub fn level(&self, level: Level) -> String {
        match level {
            Level::Random => say!(self, "level-random"),
            Level::Easy => say!(self, "level-easy"),
            Level::Medium => say!(self, "level-medium"),
            Level::Hard => say!(self, "level-hard"),
            Level::Expert => say!(self, "level-expert"),
        }
    }

    /// A place in the ranking, from 1.
    pub fn place(&self, place: usize) -> String {
        say!(self, "place", place = place)
    }
}
