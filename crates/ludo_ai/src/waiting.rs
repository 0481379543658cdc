//! A backward roll that cannot capture a rival is a way to wait: behind a rival, or with a block that none can pass.
//!
//! Waiting can be the best choice at every turn, and then the game never ends. So most computers are denied it.

use ludo_rules::{Action, Cause, ColourSet, Direction, Event, EventSink, Game, Phase, RuleSet};

use crate::rolls::rolls;

/// Whether `action`, which `game` offers, is such a roll.
pub(crate) fn only_waits(rules: &RuleSet, game: &Game, action: Action) -> bool {
    if action != Action::Roll(Direction::Backward) {
        return false;
    }
    let mut hits = Hits(ColourSet::default());
    let mut after = |mut game: Game, action| {
        game.apply_offered(rules, action, &mut hits);
        game.let_stand(rules, &mut hits);
        game
    };
    let rolled = after(*game, action);
    for (mut thrown, _) in rolls(rules, &rolled) {
        thrown.let_stand(rules, &mut ());
        if thrown.table().phase() == Phase::BeforeAces {
            thrown = after(thrown, Action::Pass);
        }
        for step in thrown.actions(rules).into_iter().filter(|action| action.as_move().is_some()) {
            after(thrown, step);
        }
    }
    hits.0.minus(game.table().side(game.table().turn())).is_empty()
}

/// Notes who is captured.
struct Hits(ColourSet);

impl EventSink for Hits {
    const LISTENS: bool = false;

    fn emit(&mut self, event: Event) {
        if let Event::Hit { colour, cause: Cause::Captured, .. } = event {
            self.0 = self.0.with(colour);
        }
    }
}
