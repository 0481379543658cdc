//! Every file that passes can be played.

use std::hash::{DefaultHasher, Hash, Hasher};

use ludo_rules::{Action, Colour, ColourSet, Direction, Face, Game, Home, Phase, Place, RuleSet};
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

/// Where the engine lets a lone piece go from `place`, if the rules can hold it there.
fn moves_from(rules: &RuleSet, colour: Colour, place: Place) -> Option<Vec<Place>> {
    let home = if rules.options().home == Home::Yard { ["yard"; 4] } else { ["rear", "front", "left", "right"] };
    let (rest, all) = (home[1..].join(" "), home.join(" "));
    let mut game =
        Game::parse(&format!("{colour} {place} {rest} / {} {all} / turn {colour}", colour.next()), rules).ok()?;
    game.apply(rules, Action::Roll(Direction::Forward), &mut ()).unwrap();
    let mut ends = Vec::new();
    for face in Face::ALL {
        let mut game = game;
        game.apply(rules, Action::Die(face), &mut ()).unwrap();
        while game.table().phase() != Phase::ChooseMove {
            game.apply(rules, Action::Pass, &mut ()).unwrap();
        }
        for action in &game.actions(rules) {
            if let Action::Move(step) = action
                && step.from == place
            {
                ends.push(step.to);
            }
        }
    }
    Some(ends)
}

/// The places from which the engine's own moves never lead a piece of `colour` to the goal.
fn dead_ends(rules: &RuleSet, colour: Colour) -> Vec<Place> {
    let places = Place::all().filter(|&place| place != Place::GOAL);
    let mut open: Vec<_> = places.filter_map(|place| Some((place, moves_from(rules, colour, place)?))).collect();
    assert!(open.len() > 56, "the rules hold a piece on only {} places", open.len());
    let mut cleared = vec![Place::GOAL];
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
        seats in subsequence(Colour::ALL.to_vec(), 2..=4),
        seed: u64,
    ) {
        let Ok(rules) = RuleSet::parse(&rules.in_full()) else { return Err(TestCaseError::reject("refused")) };
        play(&rules, seats.into_iter().collect(), seed);
        for colour in Colour::ALL {
            prop_assert_eq!(dead_ends(&rules, colour), [], "{}", colour);
        }
    }
}
