//! What holds at every step of random games, under every rule set that a scenario uses, and under random composed cards, squares and events.

mod choices;
mod conservation;
mod events;
mod finishing;
mod foresight;
mod secrets;
mod steps;

use std::sync::LazyLock;

use ludo_rules::{Action, Event, Game, RuleSet};
use ludo_tests::{
    Scenario,
    random::{self, Random},
};

/// One action of a random game.
struct Played<'a> {
    rules: &'a RuleSet,
    before: Game,
    action: Action,
    events: Vec<Event>,
    after: Game,
}

/// Hands `check` each step of some `games` for each rule set. A quarter of them begin with the opening
/// rolls, and the rest at random positions.
fn for_each_step(games: u64, mut check: impl FnMut(&Played, &mut Random)) {
    const LONGEST_GAME: usize = 300;
    static RULES: LazyLock<Vec<RuleSet>> = LazyLock::new(|| {
        let composed = random::cases(100).map(|mut random| random::composed_rules(&mut random));
        Scenario::all_rule_sets().into_iter().chain(composed).collect()
    });
    for rules in &*RULES {
        for (index, mut random) in random::cases(games).enumerate() {
            let position = random::position(rules, &mut random);
            let start =
                if index % 4 == 0 { Game::new(rules, position.seats) } else { Game::from_position(rules, &position) };
            let mut game = start.unwrap();
            for _ in 0..LONGEST_GAME {
                let Some(action) = random::action(rules, &game, &mut random) else { break };
                let before = game;
                let mut events = Vec::new();
                game.apply(rules, action, &mut events).unwrap();
                let step = Played { rules, before, action, events, after: game };
                let _report = ReportOnPanic(&step);
                check(&step, &mut random);
            }
        }
    }
}

/// Tells which step a failed check was about.
struct ReportOnPanic<'a>(&'a Played<'a>);

impl Drop for ReportOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let Played { rules, before, action, events, .. } = self.0;
            eprintln!("rules: {:?}\nposition: {}", rules.rules(), before.position().notation(rules));
            eprintln!("phase: {:?}\naction: {}\nevents: {events:?}", before.table().phase(), action.notation(rules));
        }
    }
}
