//! The score of games that follow each other as rematches.

use bevy::prelude::*;
use ludo_rules::{Colour, PerColour};
use ludo_store::Seats;

use crate::kit::schedule::Screen;

pub fn plugin(app: &mut App) {
    app.init_resource::<Evening>();
    app.add_systems(OnExit(Screen::Table), |mut evening: ResMut<Evening>| *evening = default());
}

/// The games before the one on the table. That one is not among them, so taking back its end counts nothing twice.
#[derive(Resource, Default)]
pub struct Evening {
    /// Who played them.
    names: PerColour<Option<String>>,
    wins: PerColour<u32>,
}

impl Evening {
    /// Each seat's wins, with the game that `winner` has just won.
    pub fn score(&self, seats: &Seats, winner: Colour) -> PerColour<u32> {
        let mut wins = if self.names == names(seats) { self.wins } else { default() };
        wins[winner] += 1;
        wins
    }

    /// Keeps the score for a rematch.
    pub fn go_on(&mut self, seats: &Seats, winner: Colour) {
        *self = Self { wins: self.score(seats, winner), names: names(seats) };
    }
}

fn names(seats: &Seats) -> PerColour<Option<String>> {
    PerColour::from_fn(|colour| seats.0[colour].as_ref().map(|seat| seat.name.clone()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::settings::Settings;

    #[test]
    fn a_rematch_keeps_the_score_and_other_players_begin_their_own() {
        let (mut evening, mut seats) = (Evening::default(), Settings::default().seats);
        evening.go_on(&seats, Colour::Red);
        evening.go_on(&seats, Colour::Blue);
        assert_eq!(evening.score(&seats, Colour::Red).0, [2, 0, 0, 1]);
        assert_eq!(evening.score(&seats, Colour::Green).0, [1, 1, 0, 1]);
        seats.0[Colour::Red].as_mut().unwrap().name = "Ada".into();
        assert_eq!(evening.score(&seats, Colour::Red).0, [1, 0, 0, 0]);
    }
}
