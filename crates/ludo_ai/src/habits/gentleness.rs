//! Which choices do harm. A gentle computer avoids them.

use ludo_rules::{Action, Colour, Direction, Effect, Game, Phase, RuleSet};

use crate::sides::rivals;

/// Whether `action`, which `game` offers `seat`, does a rival harm or is meant to.
pub(super) fn harms(rules: &RuleSet, game: &Game, seat: Colour, action: Action) -> bool {
    match (game.table().phase(), action) {
        (Phase::Answers(_), _) => return action != Action::Pass,
        (_, Action::Roll(direction)) => return direction == Direction::Backward,
        _ => {}
    }
    let mut after = *game;
    after.apply_offered(rules, action, &mut ());
    after.let_stand(rules, &mut ());
    let old = game.table();
    let new = after.table();
    // The capture that opens its lane is allowed, since it could never finish without it.
    if new.is_lane_open(rules, old.mover()) && !old.is_lane_open(rules, old.mover()) {
        return false;
    }
    let lays_a_cup = matches!((action, new.throw().effect), (Action::Play(_), Some(Effect::Suction { .. })));
    // Places and not pieces, since those that are stuck come free as turns pass.
    let suffers = |rival| {
        !old.pieces(rival).places().eq(new.pieces(rival).places())
            || new.victims().any(|(victim, _)| victim == rival)
            || new.coins(rival) < old.coins(rival)
            || new.skips(rival) > old.skips(rival)
            || after.hand(rival).len() < game.hand(rival).len()
    };
    lays_a_cup || matches!(new.phase(), Phase::Theft { .. }) || rivals(old, seat).iter().any(suffers)
}
