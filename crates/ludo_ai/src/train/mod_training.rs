//! Training a computer for a modder's rules, and finding out whether that has helped.

use std::time::Duration;

use ludo_rules::{Colour, PerColour, RuleSet};

use super::{lineup::Rivals, run::TrainingLoop};
use crate::{
    Computer, Estimate, Level, Simulation, Trained, arena::FEWEST_SETS, net::NetworkChoice, side_race::SideRace,
};

/// A try-out plays so many sets of dice at a time.
const SETS_AT_A_TIME: u32 = 2;
/// A share this near the even one is a tie, and leaves the earlier computer in its place.
const TIE: f64 = 0.001;

/// A plan for learning any rules.
///
/// ```
/// use ludo_ai::{Level, Computer, ModTraining};
/// use ludo_rules::RuleSet;
///
/// let rules = RuleSet::parse("(pieces: 1, jumps: [(T5, T11)])")?;
/// let training = ModTraining::new(&rules, 0);
/// let trained = training.run(|games| games as f32 / 16.0);
/// let verdict = training.try_out(&trained, |games| games as f32 / 16.0);
/// let player = Computer::from(Level::Hard).with(verdict.is_better().then_some(&trained));
/// # Ok::<(), ludo_rules::RuleError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ModTraining<'a> {
    /// What is played.
    pub rules: &'a RuleSet,
    /// The same seed gives the same result, if as many games are played.
    pub seed: u64,
    /// Whether its only rivals are `hard` players as they are shipped, whose faults it thus finds.
    pub exploits: bool,
    /// The computer that the rules have already. It goes on from that, or else from the shipped network that suits best.
    pub earlier: Option<&'a Trained>,
}

/// How a new computer did as one `hard` among others who play as before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// How many games were played.
    pub games: usize,
    /// Its share of the wins, with the luck taken out. It has none if too few games ended.
    pub share: Option<Estimate>,
    /// The share of one who is neither better nor worse.
    pub even: f64,
}

impl Verdict {
    /// Whether the new computer is likelier to be the better one.
    pub fn is_better(self) -> bool {
        self.share.is_some_and(|share| share.value > self.even + TIE)
    }

    /// Whether chance could hardly have made it seem better, or worse.
    pub fn is_clear(self) -> bool {
        self.share.is_some_and(|share| !(share.low - TIE..=share.high + TIE).contains(&self.even))
    }
}

impl<'a> ModTraining<'a> {
    /// How long our programs train and try out, so that they are done in ten minutes.
    pub const USUAL_TIME: Duration = Duration::from_secs(590);
    /// The share of that time, or of any other, that goes to the try-out.
    pub const TRY_OUT: f32 = 0.1;
    /// How long the try-out takes after a training that was stopped.
    pub const HASTY_TRY_OUT: Duration = Duration::from_secs(10);

    /// In a league, with no earlier computer.
    pub fn new(rules: &'a RuleSet, seed: u64) -> Self {
        Self { rules, seed, exploits: false, earlier: None }
    }

    /// Whether computers go by a network under `rules`. They do not where coins or a last round decide the game.
    pub fn can_help(rules: &RuleSet) -> bool {
        !SideRace::of(rules).is_some_and(SideRace::decides)
    }

    /// Learns on all cores. Every few games it tells `done` how many it has played, and is told what share of the
    /// training that is, by count or by the clock. It ends at 1, with what it has learned by then.
    pub fn run(self, done: impl FnMut(u32) -> f32) -> Trained {
        let Self { rules, seed, exploits, earlier } = self;
        let parent = Some(earlier.map_or_else(|| NetworkChoice::of(rules).network, Trained::network));
        let rivals = if exploits { Rivals::Shipped } else { Rivals::League };
        Trained::new(rules, TrainingLoop { rules, seed, parent, rivals, games: u32::MAX }.run(done, || ()))
    }

    /// Lets `trained` play the earlier computer, or the untrained one, for six sets of dice, and on until `done` says
    /// 1 as in [`ModTraining::run`].
    pub fn try_out(self, trained: &Trained, mut done: impl FnMut(u32) -> f32) -> Verdict {
        let colours = self.rules.board().colours();
        let new_side = Simulation::full_table(self.rules, Level::Hard).side(Colour::Red);
        let computer = |colour| {
            Computer::from(Level::Hard).with(if new_side.contains(colour) { Some(trained) } else { self.earlier })
        };
        let seats = PerColour::from_fn(|colour| colours.contains(colour).then(|| computer(colour)));
        let table =
            Simulation::of_computers(self.rules, seats).expect("any rule set can be played with every seat taken");
        let table = table.measuring_luck();
        let mut games = Vec::new();
        while games.len() < (FEWEST_SETS * table.sides()) as usize || done(games.len() as u32) < 1.0 {
            let first = games.len() as u32;
            // Other dice than it has learned from.
            games.extend(table.arena_games(!self.seed, first..first + SETS_AT_A_TIME * table.sides(), || ()));
        }
        let share = table.standings(&games).players[0].share_without_luck;
        Verdict { games: games.len(), share, even: 1.0 / f64::from(table.sides()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Network;

    #[test]
    fn a_try_out_tells_a_computer_that_knows_the_game_from_one_that_knows_nothing() {
        let rules = RuleSet::parse(r#"(base: "quick", tries: 2)"#).unwrap();
        let wise = Trained::new(&rules, NetworkChoice::of(&rules).network.clone());
        let blank = Trained::new(&rules, Network::zero());
        let verdict = |new, earlier| {
            ModTraining { earlier: Some(earlier), ..ModTraining::new(&rules, 0) }
                .try_out(new, |games| games as f32 / 48.0)
        };
        let verdicts = [verdict(&wise, &blank), verdict(&blank, &wise), verdict(&wise, &wise)];
        assert_eq!(verdicts.map(|it| (it.is_better(), it.is_clear()))[..2], [(true, true), (false, true)]);
        assert!(!verdicts[2].is_clear(), "{verdicts:?}");
    }
}
