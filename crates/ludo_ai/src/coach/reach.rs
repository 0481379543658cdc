//! Who can hit whom with one roll, as the engine itself plays it.

use ludo_rules::{Action, Colour, Event, Face, Game, Phase, Piece, Place, RuleSet};

/// How many faces, or of two dice how many of the 36 rolls, let `hunter`, throwing next and without cards, hit
/// `victim`'s pieces on `place`. It throws forward or back, whichever has more. None if the engine cannot stage that throw.
pub(super) fn faces_that_hit(rules: &RuleSet, game: &Game, hunter: Colour, victim: Colour, place: Place) -> Option<u8> {
    let mut position = game.position();
    // The victim's pieces are freed. That changes no hit, and their counts might not be valid on the hunter's turn.
    position.pieces[victim] = position.pieces[victim].iter().map(|piece| Piece::free(piece.place)).collect();
    position.turn = hunter;
    position.hands = Default::default();
    position.discard = Default::default();
    if !rules.options().sixes_carry_over {
        position.sixes = Default::default();
    }
    let staged = Game::from_position(rules, &position).ok()?;
    let is_hit = |colour, at| (colour, at) == (victim, place);
    let faces = |roll| hitting_faces(rules, &after(rules, &staged, roll, &mut Vec::new()), is_hit);
    staged.actions(rules).into_iter().map(faces).max()
}

/// `game` waits for a roll. This counts its outcomes that allow a hit on pieces that are `wanted`.
pub(super) fn hitting_faces(rules: &RuleSet, game: &Game, wanted: impl Fn(Colour, Place) -> bool + Copy) -> u8 {
    let hitting = |face| {
        let game = after(rules, game, Action::Die(face), &mut Vec::new());
        match game.table().phase() {
            Phase::Die => hitting_faces(rules, &game, wanted),
            Phase::BeforeAces => can_hit(rules, &after(rules, &game, Action::Pass, &mut Vec::new()), wanted).into(),
            _ => can_hit(rules, &game, wanted).into(),
        }
    };
    Face::ALL.into_iter().map(hitting).sum()
}

/// Whether the moves that are left of the roll on the table can hit pieces that are `wanted`.
pub(super) fn can_hit(rules: &RuleSet, game: &Game, wanted: impl Fn(Colour, Place) -> bool + Copy) -> bool {
    let hits = |action| {
        let mut events = Vec::new();
        let game = after(rules, game, action, &mut events);
        events.iter().any(|event| matches!(*event, Event::Hit { colour, place, .. } if wanted(colour, place)))
            || can_hit(rules, &game, wanted)
    };
    let is_move = |action: &Action| action.as_move().is_some();
    game.table().phase() == Phase::ChooseMove && game.actions(rules).into_iter().filter(is_move).any(hits)
}

/// The game after `action`, which it offers, if nobody answers.
pub(super) fn after(rules: &RuleSet, game: &Game, action: Action, events: &mut Vec<Event>) -> Game {
    let mut game = *game;
    game.apply_offered(rules, action, events);
    game.let_stand(rules, events);
    game
}
