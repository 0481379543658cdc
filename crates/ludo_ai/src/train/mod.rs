//! Learning a network by self-play.
//!
//! A network first goes to *school*, where games are short and simple, and then plays in a *league* of varied rivals.

mod late;
mod learner;
mod lineup;
mod mod_training;
mod revival;
mod run;
mod self_play;

use ludo_rules::RuleSet;

pub use self::mod_training::{ModTraining, Verdict};
use self::{lineup::Rivals, run::TrainingLoop};
use crate::Network;

/// A plan for learning one shipped rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Training {
    /// The shipped rule set that is played. An unknown name counts as `classic`.
    pub rules: &'static str,
    /// The rule set whose network it begins with, if it does not begin with nothing.
    pub parent: Option<&'static str>,
    /// How many games it plays.
    pub games: u32,
    /// How many of them, at most, come before the league.
    at_school: u32,
}

impl Training {
    /// How each shipped network is made, parents first.
    pub const SHIPPED: &[Self] = &[
        Self { rules: "classic", parent: None, games: 50_000, at_school: 50_000 },
        Self { rules: "quick", parent: Some("classic"), games: 10_000, at_school: 10_000 },
        Self { rules: "blocks", parent: Some("classic"), games: 3_000, at_school: 3_000 },
        Self { rules: "indian", parent: Some("classic"), games: 3_000, at_school: 3_000 },
        Self { rules: "norwegian", parent: Some("blocks"), games: 1_500, at_school: 1_500 },
        Self { rules: "danish", parent: Some("indian"), games: 3_000, at_school: 3_000 },
        Self { rules: "extreme", parent: None, games: 124_000, at_school: 48_000 },
        Self { rules: "extreme-short", parent: Some("extreme"), games: 12_000, at_school: 0 },
        Self { rules: "extreme-party", parent: Some("extreme-short"), games: 6_000, at_school: 0 },
        Self { rules: "german", parent: Some("classic"), games: 8_000, at_school: 0 },
        Self { rules: "teams", parent: Some("indian"), games: 20_000, at_school: 0 },
        Self { rules: "parchis", parent: Some("blocks"), games: 12_000, at_school: 0 },
        Self { rules: "american", parent: Some("parchis"), games: 3_000, at_school: 0 },
        Self { rules: "two-dice", parent: Some("blocks"), games: 1_600, at_school: 0 },
        Self { rules: "mischief", parent: Some("extreme-short"), games: 6_000, at_school: 0 },
    ];

    /// Learns on all cores, from the network of its `parent`, and calls `on_game` after each game.
    ///
    /// The result depends on `seed`, but not on the number of threads.
    pub fn run(&self, seed: u64, parent: Option<&Network>, on_game: impl Fn() + Sync) -> Network {
        let rules = RuleSet::shipped(self.rules).unwrap_or_else(RuleSet::classic);
        let learn = |parent: Option<&Network>, rivals, games| {
            TrainingLoop { rules: &rules, seed, parent, rivals, games }
                .run(|played| played as f32 / games as f32, &on_game)
        };
        let at_school = self.games.min(self.at_school);
        let schooled = learn(parent, Rivals::School, at_school);
        learn(Some(&schooled), Rivals::League, self.games - at_school)
    }
}
