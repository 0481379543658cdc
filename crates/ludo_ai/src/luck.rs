//! Taking the luck out of a game's result.
//!
//! A throw's luck is the chances after it, less their mean over all that could have come. That averages zero, however
//! badly the chances are judged. So a result less the luck on its way has the same mean, and far less noise.

use ludo_rules::{Action, Colour, Decider, Game, Phase};

use crate::{evaluator::Evaluator, lookahead::Lookahead, net::Viewer, shares::Shares};

/// What `action` has given each colour by chance in `game`, as the player whose throw or card it is would judge.
/// `viewer` tells how well that player is taken to play.
pub(crate) fn luck_of(evaluator: &dyn Evaluator, viewer: fn(Colour) -> Viewer, game: &Game, action: Action) -> Shares {
    let Decider::Chance(_) = game.decider() else { return Shares::default() };
    let table = game.table();
    Lookahead::new(evaluator, table, viewer(lucky_seat(game))).luck(game, action)
}

/// Whose throw or card chance is to decide.
pub(crate) fn lucky_seat(game: &Game) -> Colour {
    if let Phase::Deal { to } = game.table().phase() { to } else { game.table().turn() }
}
