//! Every file that passes can be played.

use std::hash::{DefaultHasher, Hash, Hasher};

use ludo_rules::{Action, Colour, ColourSet, Direction, Face, Game, Home, Move, Phase, Place, RuleSet};
use proptest::{prelude::*, sample::subsequence};

use crate::random;

const ACTIONS: u32 = 3000;

/// Plays at random. The game must always have an action, and stay a position that its rules can hold.
fn play(rules: &RuleSet, seats: ColourSet, seed: u64) {
    let mut game = Game::new(rules, seats).unwrap();
    for step in 0..ACTIONS {
        let actions = game.actions(rules);
        assert_eq!(actions.is_empty(), game.result().is_some(), "{game:?}");
        if actions.is_empty() {
            return;
        }
        let mut hasher = DefaultHasher::new();
        (seed, step).hash(&mut hasher);
        let turn = game.table().turn();
        game.apply(rules, actions[hasher.finish() as usize % actions.len()], &mut Vec::new()).unwrap();
        if game.table().turn() != turn && game.table().phase() == Phase::BeforeThrow {
            let position = game.position();
            assert_eq!(Game::from_position(rules, &position).err(), None, "{}", position.notation(rules));
        }
    }
}

/// Where one die of the engine lets a lone piece go from `place` once its lane is open, if the rules can hold it there.
fn moves_from(rules: &RuleSet, colour: Colour, place: Place) -> Option<Vec<Place>> {
    let home = if rules.options().home == Home::Yard { ["yard"; 4] } else { ["rear", "front", "left", "right"] };
    let home = &home[..rules.options().pieces.into()];
    let rest = home[1..].join(" ");
    let all = home.join(" ");
    let captured = if rules.options().capture_before_lane { "captured" } else { "" };
    let others: String =
        rules.board().colours().without(colour).iter().map(|other| format!("{other} {all} / ")).collect();
    let mut game = Game::parse(&format!("{colour} {place} {rest} {captured} / {others}turn {colour}"), rules).ok()?;
    game.apply(rules, Action::Roll(Direction::Forward), &mut ()).unwrap();
    let mut ends = Vec::new();
    for face in Face::ALL {
        let mut game = game;
        while game.table().phase() != Phase::ChooseMove {
            let action = if game.table().phase() == Phase::Die { Action::Die(face) } else { Action::Pass };
            game.apply(rules, action, &mut ()).unwrap();
        }
        // A duty only puts a move off, so it is what the board allows that counts.
        let is_open = |&to: &Place| game.table().route(rules, Move { from: place, to, all: false }).is_some();
        ends.extend(rules.board().places().filter(is_open));
    }
    Some(ends)
}

/// The places from which the engine's own moves never lead a piece of `colour` to the finish.
fn dead_ends(rules: &RuleSet, colour: Colour) -> Vec<Place> {
    let board = rules.board();
    let (mut cleared, places): (Vec<_>, Vec<_>) = board.places().partition(|&place| board.has_arrived(place));
    let mut open: Vec<_> =
        places.iter().filter_map(|&place| Some((place, moves_from(rules, colour, place)?))).collect();
    assert!(
        open.len() > usize::from(board.gate_progress()) + 1,
        "the rules hold a piece on only {} places",
        open.len()
    );
    while let Some(index) = open.iter().position(|(_, ends)| ends.iter().any(|end| cleared.contains(end))) {
        cleared.push(open.swap_remove(index).0);
    }
    open.into_iter().map(|(place, _)| place).collect()
}

proptest! {
    #![proptest_config(random::config(200))]

    #[test]
    fn games_never_panic_lack_an_action_or_strand_a_piece(
        rules in random::rules(),
        empty_seats in subsequence(Colour::ALL.to_vec(), 0..=4),
        seed: u64,
    ) {
        let Ok(rules) = RuleSet::parse(&rules.in_full()) else { return Err(TestCaseError::reject("refused")) };
        let colours = rules.board().colours();
        let seats = colours.minus(empty_seats.into_iter().collect());
        play(&rules, if seats.len() < rules.fewest_players() { colours } else { seats }, seed);
        // The board must lead to the goal with no help from events.
        let mut plain = rules.rules().clone();
        plain.options.events.clear();
        let plain = RuleSet::new(plain).unwrap();
        for colour in colours.iter() {
            prop_assert_eq!(dead_ends(&plain, colour), [], "{}", colour);
        }
    }
}
