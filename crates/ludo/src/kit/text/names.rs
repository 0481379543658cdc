//! What players are called.

use ludo_rules::Colour;
use ludo_store::{Player, Seats};

use super::Words;
use crate::say;

/// Typed text on one line, and cut to `longest` letters, so that it breaks no layout.
pub fn plain(text: &str, longest: usize) -> String {
    let mut letters = text.trim().chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(longest).collect();
    if letters.next().is_some() { start + "…" } else { start }
}

impl Words {
    pub fn colour(&self, colour: Colour) -> String {
        say!(self, &format!("colour-{colour}"))
    }

    /// The seat's name, or else its colour.
    pub fn name(&self, seats: &Seats, colour: Colour) -> String {
        let name = seats.0[colour].as_ref().map(|seat| plain(&seat.name, 18));
        name.filter(|name| !name.is_empty()).unwrap_or_else(|| self.colour(colour))
    }

    /// Who sits in a seat, in a word.
    pub fn player(&self, player: Option<Player>) -> String {
        match player {
            None => say!(self, "seat-empty"),
            Some(Player::Human) => say!(self, "seat-human"),
            Some(Player::Computer(level)) => say!(self, "seat-computer", level = say!(self, &format!("level-{level}"))),
        }
    }

    pub fn place(&self, place: usize) -> String {
        say!(self, "place", place = place)
    }
}
