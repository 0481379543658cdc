//! Asking what a level does in a position.

use ludo_ai::Level;
use ludo_rules::{Action, Decider, Game};

use crate::shipped;

/// After `actions` from `position`, each of `levels` chooses `best`, whatever its seed.
#[track_caller]
pub fn assert_best(levels: &[Level], rules: &str, position: &str, actions: &[&str], best: &str) {
    let rules = shipped(rules);
    let mut game = Game::parse(position, &rules).unwrap();
    for action in actions {
        game.take_forced(&rules, &mut ());
        game.apply(&rules, Action::parse(action, &rules).unwrap(), &mut ()).unwrap();
    }
    game.take_forced(&rules, &mut ());
    let Decider::Player(seat) = game.decider() else { panic!("no player has a choice") };
    let seeds = |&level| if level < Level::Hard { 20 } else { 3 };
    for (level, seed) in levels.iter().flat_map(|level| (0..seeds(level)).map(move |seed| (level, seed))) {
        let choice = level.choose(&rules, &game.view(&rules, seat), seed).unwrap();
        assert_eq!(choice.notation(&rules), best, "{level} with seed {seed}");
    }
}

/// The same in Extreme Ludo, between Red and Green with Red to play.
#[track_caller]
pub fn assert_extreme(levels: &[Level], red: &str, green: &str, actions: &[&str], best: &str) {
    assert_best(levels, "extreme", &format!("red {red} / green {green} / turn red"), actions, best);
}

pub const AT_HOME: &str = "rear front left right";
