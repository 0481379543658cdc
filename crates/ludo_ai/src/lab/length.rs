//! How long a game usually lasts, for a menu that cannot wait for the lab.

use ludo_rules::{PerColour, RuleSet};
use rayon::prelude::*;

use super::{ORDINARY, game_counts::GameCounts};
use crate::{Simulation, dice::game_seed};

/// The mean length of a game among `medium` players, to its very end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Length {
    /// Throws of the die, without the opening rolls. Two dice are one throw.
    pub throws: u32,
    /// Minutes, at the pace that the lab assumes.
    pub minutes: u32,
}

/// Throws and minutes for each number of players up to four, as the example `usual_lengths` prints them.
const USUAL: &[(&str, &[(u32, u32)])] = &[
    ("classic", &[(179, 11), (344, 21), (568, 35)]),
    ("extreme", &[(134, 11), (220, 19), (320, 27)]),
    ("extreme-short", &[(72, 6), (107, 9), (162, 14)]),
    ("extreme-party", &[(69, 6), (110, 10), (164, 15)]),
    ("quick", &[(81, 5), (153, 10), (246, 16)]),
    ("blocks", &[(189, 12), (395, 24), (713, 43)]),
    ("indian", &[(168, 11), (315, 20), (506, 31)]),
    ("norwegian", &[(186, 11), (378, 23), (665, 40)]),
    ("danish", &[(128, 8), (241, 15), (395, 24)]),
    ("german", &[(139, 9), (290, 18), (506, 31)]),
    ("parchis", &[(164, 11), (287, 19), (434, 28)]),
    ("two-dice", &[(92, 8), (185, 16), (329, 28)]),
    ("teams", &[(405, 25)]),
    ("mischief", &[(78, 7), (128, 11), (188, 15)]),
];

impl Length {
    /// What has been measured of the shipped set of this name, with as many `players` as it can seat.
    pub fn usual(shipped: &str, players: usize) -> Option<Self> {
        let (_, lengths) = USUAL.iter().find(|(name, _)| *name == shipped)?;
        lengths.iter().nth_back(4_usize.checked_sub(players)?).map(|&(throws, minutes)| Self { throws, minutes })
    }

    /// Plays one or more `games` with two to four `players`, on all cores. Two sit opposite.
    pub fn measure(rules: &RuleSet, players: usize, games: u32, seed: u64) -> Option<Self> {
        let seats = match players {
            2 => [true, false, true, false],
            3 => [true, true, true, false],
            4 => [true; 4],
            _ => return None,
        };
        let simulation = Simulation::new(rules, PerColour(seats.map(|is_taken| is_taken.then_some(ORDINARY)))).ok()?;
        let play = |game| GameCounts::play(rules, &simulation, game_seed(seed, game));
        let all_counts: Vec<_> = (0..games).into_par_iter().map(play).collect();
        let mean = |figure: fn(&GameCounts) -> f64| {
            (all_counts.iter().map(figure).sum::<f64>() / f64::from(games)).round() as u32
        };
        (games > 0).then(|| Self {
            throws: mean(|game| game.throws.into()),
            minutes: mean(|game| f64::from(game.seconds) / 60.0),
        })
    }
}
