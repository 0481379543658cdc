//! All the ways in which a roll can fall.

use ludo_rules::{Action, Face, Game, RuleSet};

/// `game`, which waits for a roll, after each that differs, and how likely that is: 6 of one die, or 21 of two.
pub(crate) fn rolls(rules: &RuleSet, game: &Game) -> impl Iterator<Item = (Game, f32)> {
    let after = move |mut game: Game, face| {
        game.apply_offered(rules, Action::Die(face), &mut ());
        game
    };
    let has_second = rules.options().dice > 1 && game.table().throw().face.is_none();
    Face::ALL.into_iter().flat_map(move |first| {
        let game = after(*game, first);
        let seconds = Face::ALL.into_iter().filter(move |&second| has_second && second <= first);
        let pairs = seconds.map(move |second| (after(game, second), if second == first { 1.0 } else { 2.0 } / 36.0));
        pairs.chain((!has_second).then_some((game, 1.0 / 6.0)))
    })
}
