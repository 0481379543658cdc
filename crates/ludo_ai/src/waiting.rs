//! The one choice that `hard` and `expert` deny themselves: a backward roll that cannot hit anybody.
//!
//! It is a way to wait behind a rival. Players who all may wait, and know it, never finish a game.

use ludo_rules::{Action, Cause, Direction, Event, EventSink, Face, Game, Phase, RuleSet};

/// Whether `action`, which `game` offers, is such a roll.
pub(crate) fn only_waits(rules: &RuleSet, game: &Game, action: Action) -> bool {
    if action != Action::Roll(Direction::Backward) {
        return false;
    }
    let mut hits = Hits(false);
    let mut after = |mut game: Game, action| {
        game.apply_offered(rules, action, &mut hits);
        game.let_stand(rules, &mut hits);
        game
    };
    let rolled = after(*game, action);
    for face in Face::ALL {
        let mut thrown = after(rolled, Action::Die(face));
        if thrown.table().phase() == Phase::BeforeAces {
            thrown = after(thrown, Action::Pass);
        }
        for step in thrown.actions(rules).into_iter().filter(|step| matches!(step, Action::Move(_))) {
            after(thrown, step);
        }
    }
    !hits.0
}

/// Notes whether anybody is captured.
struct Hits(bool);

impl EventSink for Hits {
    const LISTENS: bool = false;

    fn emit(&mut self, event: Event) {
        self.0 |= matches!(event, Event::Hit { cause: Cause::Captured, .. });
    }
}
