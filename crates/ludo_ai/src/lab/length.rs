//! How long a game usually lasts, for a menu that cannot wait for the lab.

use ludo_rules::{Colour, RuleSet};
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

/// Throws and minutes for two to six players, as the example `usual_lengths` prints them. Zeros stand for a
/// number that the rules cannot seat.
const USUAL: &[(&str, [(u32, u32); 5])] = &[
    ("classic", [(179, 11), (344, 21), (568, 35), (1078, 67), (1903, 118)]),
    ("extreme", [(134, 11), (218, 19), (322, 28), (519, 45), (784, 68)]),
    ("extreme-short", [(72, 6), (107, 9), (162, 14), (250, 22), (356, 31)]),
    ("extreme-party", [(69, 6), (111, 10), (166, 15), (273, 24), (396, 35)]),
    ("quick", [(81, 5), (153, 10), (246, 16), (447, 28), (742, 47)]),
    ("blocks", [(189, 12), (395, 24), (713, 43), (1522, 92), (3001, 182)]),
    ("indian", [(168, 11), (315, 20), (506, 31), (904, 57), (1497, 94)]),
    ("norwegian", [(186, 11), (378, 23), (665, 40), (1342, 81), (2621, 158)]),
    ("danish", [(128, 8), (241, 15), (395, 24), (700, 43), (1167, 73)]),
    ("german", [(139, 9), (290, 18), (506, 31), (1015, 63), (1898, 118)]),
    ("parchis", [(164, 11), (287, 19), (434, 28), (769, 50), (1278, 84)]),
    ("american", [(78, 8), (147, 14), (227, 22), (430, 42), (752, 75)]),
    ("two-dice", [(92, 8), (185, 16), (329, 28), (695, 60), (1352, 118)]),
    ("teams", [(0, 0), (0, 0), (405, 25), (0, 0), (1187, 75)]),
    ("mischief", [(76, 6), (125, 10), (187, 15), (318, 25), (505, 40)]),
    ("gold-rush", [(47, 5), (67, 8), (86, 10), (103, 12), (122, 14)]),
];

impl Length {
    /// What has been measured of the shipped set of this name, with as many `players` as it can seat.
    pub fn usual(shipped: &str, players: usize) -> Option<Self> {
        let (_, lengths) = USUAL.iter().find(|(name, _)| *name == shipped)?;
        let &(throws, minutes) = lengths.get(players.checked_sub(2)?)?;
        (throws > 0).then_some(Self { throws, minutes })
    }

    /// Plays one or more `games` on all cores, if the rules can seat so many `players`. The board grows as they need.
    pub fn measure(rules: &RuleSet, players: usize, games: u32, seed: u64) -> Option<Self> {
        if players > Colour::COUNT {
            return None;
        }
        let seats = rules.usual_seats(players);
        let rules = &rules.for_seats(seats).ok()?;
        let simulation = Simulation::of_equals(rules, seats, ORDINARY).ok()?;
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
