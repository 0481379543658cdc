//! What no computer does to its partner, whatever it might gain: cancel their card, or bomb their pieces.

use ludo_rules::{Action, Cause, ColourSet, Decider, Event, EventSink, Game, Phase, RuleSet, Subject};

/// Whether `action`, which `game` offers, is such a choice.
pub(crate) fn crosses_partner(rules: &RuleSet, game: &Game, action: Action) -> bool {
    let table = game.table();
    let Action::Play(_) = action else { return false };
    let Decider::Player(seat) = game.decider() else { return false };
    let Some(partner) = table.partner(seat) else { return false };
    if let Phase::Answers(round) = table.phase() {
        // An ace on a partner's throw or draw can be a rescue, from a third 6 or a queen.
        return round.last == partner && matches!(round.subject, Subject::Card(_));
    }
    let mut game = *game;
    let mut bombed = Bombed::default();
    game.apply_offered(rules, action, &mut bombed);
    game.let_stand(rules, &mut bombed);
    bombed.0.contains(partner) && partner != table.mover()
}

/// Notes whose pieces a bomb reaches.
#[derive(Default)]
struct Bombed(ColourSet);

impl EventSink for Bombed {
    const LISTENS: bool = false;

    fn emit(&mut self, event: Event) {
        if let Event::Hit { colour, cause: Cause::Bombed, .. } = event {
            self.0 = self.0.with(colour);
        }
    }
}
