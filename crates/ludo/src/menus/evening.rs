//! The score of games that follow each other as rematches.

use bevy::prelude::*;
use ludo_rules::{ColourSet, PerColour};
use ludo_table::Seats;

use crate::kit::schedule::AppState;

pub fn plugin(app: &mut App) {
    app.init_resource::<Evening>();
    app.add_systems(OnExit(AppState::Table), |mut evening: ResMut<Evening>| *evening = default());
}

/// The score of the earlier games. The game on the table is not in it, so undoing its last move and finishing again
/// counts nothing twice.
#[derive(Resource, Default)]
pub struct Evening {
    /// Who played them.
    names: PerColour<Option<String>>,
    wins: PerColour<u32>,
}

impl Evening {
    /// Each seat's wins, with the game that `winners` have just won.
    pub fn score(&self, seats: &Seats, winners: ColourSet) -> PerColour<u32> {
        let mut wins = if self.names == names(seats) { self.wins } else { default() };
        winners.iter().for_each(|winner| wins[winner] += 1);
        wins
    }

    /// Keeps the score for a rematch.
    pub fn go_on(&mut self, seats: &Seats, winners: ColourSet) {
        *self = Self { wins: self.score(seats, winners), names: names(seats) };
    }
}

fn names(seats: &Seats) -> PerColour<Option<String>> {
    PerColour::from_fn(|colour| seats.0[colour].as_ref().map(|seat| seat.name.clone()))
}

#[cfg(test)]
mod tests {
    use ludo_rules::Colour::{self, Blue, Green, Red, Yellow};

    use super::*;
    use crate::kit::settings::Settings;

    #[test]
    fn a_rematch_keeps_the_score_and_other_players_begin_their_own() {
        let mut evening = Evening::default();
        let mut seats = Settings::default().seats;
        let side = |colours: &[Colour]| colours.iter().copied().collect();
        evening.go_on(&seats, side(&[Red]));
        evening.go_on(&seats, side(&[Blue]));
        assert_eq!(evening.score(&seats, side(&[Green])).0, [1, 1, 0, 1, 0, 0]);
        assert_eq!(evening.score(&seats, side(&[Red, Yellow])).0, [2, 0, 1, 1, 0, 0]);
        seats.0[Red].as_mut().unwrap().name = "Ada".into();
        assert_eq!(evening.score(&seats, side(&[Red])).0, [1, 0, 0, 0, 0, 0]);
    }
}
